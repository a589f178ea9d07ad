import { expect, test } from 'vitest'
import { scriptsNamed } from '../../lib/core/text/languages.ts'
import { SCRIPT_NAMES } from '../../lib/core/text/script-names.ts'

test.each([
  ['简体中文 繁體中文 Kanji', 'Han'],
  ['俄罗斯语', 'Cyrillic'],
  ['Japanese japanese 日文 日语 日語', 'Han Hiragana Katakana'],
  ['Korean 韩文 韩语 朝鲜语', 'Hangul Han'],
  ['Russian Ukrainian 俄语 俄文 乌克兰语 西里尔字母', 'Cyrillic'],
  ['Persian Farsi Urdu 阿拉伯语 维吾尔文', 'Arabic'],
  ['Hindi 印地语 天城文', 'Devanagari'],
  ['Chinese Cantonese 中文 汉字', 'Han'],
  ['平假名', 'Hiragana'],
  ['藏文 藏语', 'Tibetan'],
])('%s are written in %s', (names, scripts) => {
  for (const name of names.split(' ')) expect(scriptsNamed(name)?.join(' '), name).toBe(scripts)
})

test('a script’s own name means that script, though a language shares it', () => {
  expect(SCRIPT_NAMES.flatMap(scriptsNamed)).toEqual(SCRIPT_NAMES)
})

test.each(['Klingon', '文', '', 'constructor'])('%j names nothing', name => {
  expect(scriptsNamed(name)).toBeUndefined()
})
