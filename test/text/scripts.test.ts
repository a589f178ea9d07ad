import aliases from 'unicode-property-value-aliases-ecmascript'
import { expect, it } from 'vitest'
import { canonicalScript } from '../../lib/core/text/languages.ts'
import { SCRIPT_NAMES } from '../../lib/core/text/script-names.ts'
import { scriptOf } from '../../lib/core/text/scripts.ts'

// No character has this script, and engines refuse the name.
const standard = [...aliases.get('Script')].filter(([, name]) => name !== 'Katakana_Or_Hiragana')

it("has the standard's names and aliases, in any letter case", () => {
  expect(new Set(SCRIPT_NAMES)).toEqual(new Set(standard.map(([, name]) => name)))
  for (const [alias, name] of standard) {
    expect([canonicalScript(alias.toUpperCase()), canonicalScript(name.toLowerCase())]).toEqual([name, name])
  }
  expect(canonicalScript('Cyrilic')).toBeUndefined()
})

it.each([
  ['a', 'Latin'],
  ['ฤ', 'Thai'],
  ['𠀀', 'Han'],
  ['😀', 'Common'],
  ['\u0301', 'Inherited'],
  ['⠋', 'Braille'],
  ['𐌰', 'Gothic'],
  ['\ue200', 'Unknown'],
  ['\ud800', 'Unknown'],
])('gives %j the script %s', (character, script) => expect(scriptOf(character.codePointAt(0))).toBe(script))
