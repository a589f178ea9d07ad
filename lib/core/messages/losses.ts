// What a write would lose. The model reads these, so they say how to do it right. They never quote a value.
import { catalog } from './message.ts'

export const say = catalog({
  'lost.code': {
    en: 'The placeholder stands where {count} {count|line|lines} of the file would be lost{place}{names}. Write that text out in full, or change only the lines that differ with an edit.',
    zh: '占位注释所在之处，文件原有的 {count} 行内容将会丢失{place}{names}。请完整写出这些内容，或改用编辑操作只修改有变化的行。',
  },
  'lost.file': {
    en: 'The file has {size} bytes, and nearly all of them would be lost where the placeholder stands. Change only the lines that differ with an edit.',
    zh: '该文件现有 {size} 字节，其中绝大部分将被占位注释顶替而丢失。请改用编辑操作，只修改有变化的行。',
  },
  'lost.truncated': {
    en: 'A tool shortened its output at this place, so the text there is missing. Read that part again, or change only the lines that differ with an edit.',
    zh: '工具在此处截断了输出，这部分内容是缺失的。请重新读取该部分，或改用编辑操作只修改有变化的行。',
  },
  'lost.characters': {
    en: 'Question marks would replace characters that the file has. Write the file as UTF-8, with those characters as they were.',
    zh: '文件中原有的字符将被问号取代。请以 UTF-8 编码写入，并保留这些字符。',
  },
  'lost.screened': {
    en: 'The filter changed this text when it showed you the file, and the file on disk does not have it. Leave these lines as they are, and change only the other lines with an edit.',
    zh: '这段文本是过滤器在展示文件时改写的，磁盘上的文件中并没有它。请保持这些行不变，改用编辑操作只修改其他行。',
  },
  'lost.place': { en: ' (from line {first} to line {last})', zh: '（第 {first} 行到第 {last} 行）' },
  'lost.names': { en: ', including {names}', zh: '，其中包括 {names}' },
  'lost.value': {
    en: 'A mask would overwrite the real value of {key}. Leave that line as it is, and change only the other lines with an edit.',
    zh: '掩码将覆盖 {key} 的真实值。请保持该行不变，改用编辑操作只修改其他行。',
  },
})
