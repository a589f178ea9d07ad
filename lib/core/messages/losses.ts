// What a write would lose. The model reads these, so they say how to do it right. They never quote a value.
import { catalog } from './message.ts'

export const say = catalog({
  'lost.code': {
    en: 'The placeholder stands where {count} {count|line|lines} of the file would be lost{place}{names}. Write that text out in full, or change only the lines that differ with an edit.',
    zh: '占位注释所在之处，文件原有的 {count} 行内容将会丢失{place}{names}。请完整写出这些内容，或改用编辑操作只修改有变化的行。',
  },
  'lost.place': { en: ' (from line {first} to line {last})', zh: '（第 {first} 行到第 {last} 行）' },
  'lost.names': { en: ', including {names}', zh: '，其中包括 {names}' },
  'lost.value': {
    en: 'A mask would overwrite the real value of {key}. Leave that line as it is, and change only the other lines with an edit.',
    zh: '掩码将覆盖 {key} 的真实值。请保持该行不变，改用编辑操作只修改其他行。',
  },
})
