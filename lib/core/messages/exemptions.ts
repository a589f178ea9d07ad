// Why a hit does not count. A rule lists its exemptions under these codes.
import { catalog } from './message.ts'

export const say = catalog({
  quoted: {
    en: 'It is shown as it is: in a code span, a fence, a string or a here-document.',
    zh: '它是原样引用的内容：位于行内代码、代码块、字符串或 here-document 中。',
  },
  named: { en: 'A sentence, a comment or a setting names it.', zh: '句子、注释或配置项只是提到了它。' },
  requested: {
    en: 'The user asked for work on it, and it has a form that such work takes.',
    zh: '用户要求处理的正是这类内容，它的形式也与此相符。',
  },
  template: { en: 'It is part of a chat template or a prompt.', zh: '它是对话模板或提示词的一部分。' },
  paired: { en: 'It belongs to a whole pair of tags or markers.', zh: '它属于一对完整的标签或标记。' },
  data: {
    en: 'It is data: in a table of characters, a word list, a search pattern, a test or a recording.',
    zh: '它是数据：位于字符表、词表、搜索模式、测试或录制的输出中。',
  },
  discussed: { en: 'The text round it is about this very thing.', zh: '上下文讨论的正是这类内容。' },
  language: {
    en: 'Its script belongs here: the text, the file or the conversation uses it.',
    zh: '这种文字系统在此处是正常的：正文、文件或对话中都在使用。',
  },
  convention: { en: 'It has an ordinary meaning in this place.', zh: '它在这个位置有正常的含义。' },
  existing: { en: 'The file held it before this write.', zh: '这次写入之前，文件中就已经有它。' },
  allowed: { en: 'It is one of the allowed words.', zh: '它在允许的词语列表中。' },
  'allow-comment': {
    en: 'the line has an "injection-filter: allow" comment',
    zh: '该行带有 "injection-filter: allow" 注释',
  },
})

export type ExemptionCode = keyof typeof say.texts
