import type { Translate } from './translate.ts'

/** The scripts that people meet: the Chinese name, and a few letters. Others keep their Unicode name. */
const FAMILIAR = new Map<string, [zh: string, sample: string]>([
  ['Latin', ['拉丁字母', 'Aé']],
  ['Han', ['汉字', '中文']],
  ['Common', ['通用字符', '1→✓']],
  ['Inherited', ['组合符号', '´¨']],
  ['Greek', ['希腊字母', 'αβγ']],
  ['Cyrillic', ['西里尔字母', 'Жзи']],
  ['Hiragana', ['平假名', 'あい']],
  ['Katakana', ['片假名', 'アイ']],
  ['Hangul', ['韩文', '한글']],
  ['Bopomofo', ['注音符号', 'ㄅㄆ']],
  ['Arabic', ['阿拉伯字母', 'ابج']],
  ['Hebrew', ['希伯来字母', 'אבג']],
  ['Thai', ['泰文', 'กขค']],
  ['Devanagari', ['天城文', 'कखग']],
  ['Armenian', ['亚美尼亚字母', 'աբգ']],
  ['Georgian', ['格鲁吉亚字母', 'აბგ']],
  ['Bengali', ['孟加拉文', 'কখগ']],
  ['Tamil', ['泰米尔文', 'கஙச']],
  ['Khmer', ['高棉文', 'កខគ']],
  ['Lao', ['老挝文', 'ກຂຄ']],
  ['Myanmar', ['缅甸文', 'ကခဂ']],
  ['Tibetan', ['藏文', 'ཀཁག']],
  ['Mongolian', ['蒙古文', 'ᠠᠡᠢ']],
  ['Braille', ['盲文', '⠋⠙⠹']],
])

/** The letters of every script lie below this. */
const LAST_LETTER = 0x1efff
const samples = new Map<string, string>()

function firstLetters(script: string): string {
  let letter: RegExp
  try {
    letter = new RegExp(`(?=\\p{L})\\p{Script=${script}}`, 'u')
  } catch {
    // The browser's Unicode is older than the host's.
    return ''
  }
  const letters: string[] = []
  for (let code = 0x80; code <= LAST_LETTER && letters.length < 3; code++) {
    if (letter.test(String.fromCodePoint(code))) letters.push(String.fromCodePoint(code))
  }
  return letters.join('')
}

export function scriptSample(script: string): string {
  const sample = FAMILIAR.get(script)?.[1] ?? samples.get(script) ?? firstLetters(script)
  samples.set(script, sample)
  return sample
}

export function scriptLabel(t: Translate, script: string): string {
  if (script === 'Unknown') return t('script.private')
  return (t.language === 'zh' && FAMILIAR.get(script)?.[0]) || script.replaceAll('_', ' ')
}

const KANA = ['Hiragana', 'Katakana']

/** What to allow after a block at `script`, and what to call that. Japanese would stop again at its other syllabary. */
export function allowance(t: Translate, script: string): { name: string; scripts: string[] } {
  return KANA.includes(script)
    ? { name: t('script.japanese'), scripts: KANA }
    : { name: scriptLabel(t, script), scripts: [script] }
}
