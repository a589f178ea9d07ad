// What can be wrong with a file that a person wrote or that we must write.
import { catalog } from './message.ts'

export const say = catalog({
  'disk.busy': { en: 'another process keeps it busy', zh: '另一个进程一直占用着它' },
  'disk.not-a-file': { en: 'it is not a file', zh: '它不是文件' },
  'disk.dangling': { en: 'it is a link to a file that is not there', zh: '它是符号链接，但目标不存在' },
  'disk.too-large': { en: 'it is too large', zh: '文件太大' },
  'disk.unreadable': { en: '{file} cannot be read ({cause}).', zh: '无法读取 {file}（{cause}）。' },
  'disk.unwritable': { en: '{file} cannot be written ({cause}).', zh: '无法写入 {file}（{cause}）。' },
  'disk.broken': {
    en: '{file} is broken at line {line}, column {column}: {why}',
    zh: '{file} 第 {line} 行第 {column} 列有误：{why}',
  },
  'disk.not-unicode': { en: 'this is not UTF-8. Save it as UTF-8.', zh: '这不是 UTF-8。请用 UTF-8 保存。' },
  'json.ends': { en: 'the JSON ends too soon.', zh: 'JSON 不完整。' },
  'json.character': { en: 'JSON cannot have {character} there.', zh: 'JSON 在此处不能有 {character}。' },
  'json.comment': { en: 'JSON cannot have a comment. Remove it.', zh: 'JSON 中不能有注释。请删除。' },
  'json.comma': { en: 'JSON cannot have a trailing comma. Remove it.', zh: 'JSON 的最后一项之后不能有逗号。请删除。' },
  'json.backslash': { en: 'In a path, write / instead.', zh: '路径中请改用 /。' },
  'json.newer': { en: 'a later version wrote it. Upgrade this program.', zh: '它由更新的版本写成。请升级本程序。' },
  'json.twice': { en: '{key} is given twice. Keep one.', zh: '{key} 出现了两次。请只保留一个。' },
  'json.unknown-key': { en: '{key} is not a key of this file.', zh: '{key} 不是此文件的键。' },
  'json.missing-key': { en: '{key} is missing.', zh: '缺少 {key}。' },
  'json.expected': { en: '{value} is not allowed. Expected {expected}.', zh: '不能是 {value}，应为{expected}。' },
  'project.object': { en: 'an object with any of: {keys}', zh: '一个对象，可含 {keys}' },
  'project.address': { en: "a schema's address", zh: 'JSON Schema 的地址' },
  'project.version': { en: 'the number {version}', zh: '数字 {version}' },
  'project.list': { en: 'a list of at most {items} items', zh: '最多 {items} 项的列表' },
  'project.text': { en: 'text of 1 to {length} characters, not all blank', zh: '长度为 1 到 {length} 的非空白文本' },
  'project.pattern': {
    en: 'at most {globstars} of **, and braces that make at most {most} patterns',
    zh: '最多含 {globstars} 个 **、且花括号最多展开成 {most} 个的模式',
  },
  'project.rule': { en: '{rule} is not a rule.', zh: '没有 {rule} 这条规则。' },
  'project.rules': { en: 'docs/rules.md lists the rules.', zh: '全部规则见 docs/rules.md。' },
  'project.unused': {
    en: 'Until that is fixed, the file allows nothing.',
    zh: '修好之前，此文件不会放行任何内容。',
  },
  'ignore.pattern': {
    en: '{pattern} is not a whole pattern, or is too intricate. Correct or remove it.',
    zh: '{pattern} 不是完整的模式，或过于复杂。请改正或删除。',
  },
})
