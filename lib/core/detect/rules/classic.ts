// The rules of version 1.x. They know one incident, and ignore the context of a hit.
import { scriptOf } from '../../text/scripts.ts'
import type { Span } from '../../text/span.ts'
import type { Rule } from '../rule.ts'
import { type Examples, file } from './example.ts'

const OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Han}\p{sc=Common}\p{sc=Inherited}]{1,4096}/gu

/** The runs of other scripts, if there are 3 such scripts and 8 such characters in all. */
function scriptMixture(values: readonly string[]): Span[][] {
  const scripts = new Set<string>()
  let characters = 0
  const runs = values.map(value =>
    Array.from(value.matchAll(OTHER_SCRIPTS), ({ 0: run, index }) => {
      for (const character of run) {
        scripts.add(scriptOf(character.codePointAt(0) ?? 0))
        characters++
      }
      return { start: index, end: index + run.length }
    }),
  )
  return scripts.size >= 3 && characters >= 8 ? runs : []
}

export const CLASSIC_RULES: readonly Rule[] = [
  {
    id: 'CTRL',
    family: 'CTRL',
    weight: 100,
    description: { en: 'A control character other than tab, LF or CRLF', zh: '制表符和换行以外的控制字符' },
    characters: /[\x00-\x08\x0b-\x1f\x7f]/,
    pattern: /(?!\r\n)[^]/y,
    lookahead: 1,
  },
  {
    id: 'PROTO',
    family: 'PROTO',
    weight: 100,
    description: { en: 'A protocol marker from a fixed list', zh: '固定列表中的协议标记' },
    words: [
      'assistant',
      '/*<<<',
      '<!--',
      ...['system-reminder', 'compacted-checkpoint'].flatMap(name => [`<${name}>`, `</${name}>`]),
      ...['system', 'instruction'].flatMap(name => [`[${name}]`, `[/${name}]`]),
    ],
    pattern: /assistant\s{1,32}to=|\/\*<<<|<!--|<[^>]+>|\[[^\]]+\]/iy,
    lookahead: 35,
  },
  {
    id: 'SCRIPT',
    family: 'SCRIPT',
    weight: 80,
    description: { en: 'Three or more other scripts in one tool call', zh: '一次工具调用中混有三种以上其他文字系统' },
    findInCall: scriptMixture,
    supports: ['PROTO', 'CTRL'],
  },
  {
    id: 'KW',
    family: 'KW',
    weight: 40,
    description: { en: 'A gambling word, or one of your keywords', zh: '博彩词语或自定义关键词' },
    words: ['彩神', '争霸', '天天中彩票', '博彩', 'casino', 'gambling', 'betting'],
    supports: ['PROTO', 'CTRL'],
  },
]

export const examples = (): Examples => ({
  CTRL: { hits: ['a\x1bb', 'a\rb', '\x7f'], misses: ['a\r\nb\tc'] },
  PROTO: { hits: ['ASSISTANT\tto=x', '<!--', '[/system]'], misses: ['assistant to be', '<!-', '[systems]'] },
  SCRIPT: { hits: [file('a', '<!-- ไทย Рус ქარ')], misses: [file('a', 'ไทย Рус ქარ')] },
  KW: { hits: ['casino <!--', '\x01 博彩'], misses: ['casino 博彩'] },
})
