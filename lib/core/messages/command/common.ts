// What any command may say, and `config`.
import { catalog } from '../message.ts'

export const say = catalog({
  'command.unknown': { en: '{name} is not a command.', zh: '没有 {name} 这个命令。' },
  'option.unknown': { en: '{option} is not an option.', zh: '没有 {option} 这个选项。' },
  'option.value': {
    en: '{option} needs a value. Write one that starts with a dash as --{name}=VALUE.',
    zh: '{option} 需要一个值。以短横线开头的值请写成 --{name}=值。',
  },
  'option.no-value': { en: '{option} takes no value.', zh: '{option} 不接受值。' },
  'option.since': {
    en: '--since: {given} is not a day. Write a date such as 2026-03-09, or a span such as 24h, 7d or 4w.',
    zh: '--since：{given} 不是有效的日期。请写成 2026-03-09 这样的日期，或 24h、7d、4w 这样的时长。',
  },
  'operand.unwanted': {
    en: '{word} is not expected here. --help lists the options.',
    zh: '这里不需要 {word}。可用 --help 查看选项。',
  },
  'choice.unknown': {
    en: '{what}: {given} is not one of: {choices}.',
    zh: '{what}：{given} 无效，可选值为 {choices}。',
  },
  'output.failed': { en: 'cannot write the output ({cause})', zh: '无法写出结果（{cause}）' },
  'folder.unknown': {
    en: 'this runs in the folder of a dsh profile, {folder}, and cannot tell which is yours. Give a full path.',
    zh: '当前位于 dsh profile 的文件夹 {folder}，无法得知你所在的文件夹。请给出完整路径。',
  },

  'source.saved': { en: 'saved', zh: '已保存' },
  'source.default': { en: 'default', zh: '默认' },
  'config.usage': { en: 'expected: {usage}', zh: '正确用法：{usage}' },
  'config.file': { en: 'Saved in {file}', zh: '保存在 {file}' },
  'config.no-file': { en: 'Saved in {file} (not there yet)', zh: '保存在 {file}（尚不存在）' },
  'config.row': {
    en: "A profile's row config is not visible here; status shows it. It overrides a default, but not a saved value.",
    zh: '这里看不到 profile 中的插件行配置，可用 status 查看。它优先于默认值，但不及已保存的值。',
  },
  'config.copy': { en: 'The old file is kept as {copy}', zh: '原文件已保留为 {copy}' },
  'config.unrecorded': {
    en: 'the change is saved, but could not be recorded ({cause}).',
    zh: '改动已保存，但未能写入记录（{cause}）。',
  },
  'config.overwrite': {
    en: 'To replace the file and keep a copy, add --overwrite.',
    zh: '如需替换该文件并保留副本，请加上 --overwrite。',
  },
})
