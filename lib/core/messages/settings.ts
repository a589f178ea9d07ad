// Why settings were refused, and what is wrong with the files that hold settings and records.
import { catalog } from './message.ts'

export const say = catalog({
  at: { en: '{place}: {why}', zh: '{place}：{why}' },
  refused: { en: '{value} is not allowed. Expected {wanted}.', zh: '不能使用 {value}，应为{wanted}。' },
  'wanted.flag': { en: 'true or false', zh: ' true 或 false' },
  'wanted.choice': { en: 'one of: {choices}', zh: '以下之一：{choices}' },
  'wanted.count': { en: 'a whole number from {min} to {max}', zh: ' {min} 到 {max} 之间的整数' },
  'wanted.list': { en: 'a list', zh: '列表' },
  'wanted.text': { en: 'text of 1 to {length} characters, not all blank', zh: ' 1 到 {length} 个字符的非空白文本' },
  'wanted.glob': { en: 'braces that make at most {most} globs', zh: '花括号展开后不超过 {most} 项的模式' },
  'wanted.host': {
    en: 'a host, such as example.com or *.example.com',
    zh: '主机名，如 example.com 或 *.example.com',
  },
  'wanted.hooks': { en: 'an object with any of: {hooks}', zh: '对象，可包含：{hooks}' },
  'wanted.settings': { en: 'an object of settings', zh: '由设置项组成的对象' },
  'list.long': {
    en: 'a list of {count} items is not allowed. Expected at most {most}.',
    zh: '列表有 {count} 项，最多只能有 {most} 项。',
  },
  'unknown.script': { en: '{value} is not a Unicode script.', zh: '{value} 不是已知的语言或 Unicode 文字系统。' },
  'script.examples': {
    en: 'Use a name such as Cyrillic or Hangul, a language such as Japanese, or a code such as Cyrl.',
    zh: '请填写语言（如“日语”）、文字系统名称（如 Cyrillic）或代码（如 Cyrl）。',
  },
  'unknown.rule': { en: '{value} is not a rule.', zh: '没有 {value} 这条规则。' },
  'unknown.hook': { en: '{value} is not a hook.', zh: '没有 {value} 这个作用位置。' },
  'unknown.setting': { en: '{key} is not a setting.', zh: '没有 {key} 这项设置。' },
  'unknown.setting.given': {
    en: '{key} (given {value}) is not a setting.',
    zh: '没有 {key} 这项设置（给出的值是 {value}）。',
  },

  'file.shape': { en: 'expected {shape} and nothing else.', zh: '内容应为 {shape}，不能有其他字段。' },
  'file.newer': {
    en: '{path} has version {version}, and this plugin reads version {known}. Upgrade the plugin.',
    zh: '{path} 的版本是 {version}，而本插件只能读取版本 {known}。请升级插件。',
  },
  'file.changed': { en: '{path} has changed meanwhile. Try again.', zh: '{path} 刚刚被其他地方修改，请重试。' },
  notSaved: { en: 'Nothing was saved: {why}', zh: '未保存任何内容：{why}' },
  notCleared: { en: 'Nothing was cleared: {why}', zh: '未清空任何记录：{why}' },
  inMemory: { en: 'New records are kept in memory.', zh: '新的记录暂存在内存中。' },
})
