import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { spliced } from '../../lib/cli/fix/splice.ts'
import { contentOf } from '../../lib/cli/scan/content.ts'
import { utf16be, utf16le } from '../support/folders.ts'

const latin1 = text => Buffer.from(text, 'latin1')
const textOf = bytes => contentOf(bytes).text

test('a line break that a repair writes is that of its line, in a file that mixes them', () => {
  const bytes = latin1('a\\nb\r\nc\\nd\n')
  const edits = [1, 6].map(start => ({ start, end: start + 2, text: '\n' }))
  expect(spliced(bytes, textOf(bytes), edits).toString()).toBe('a\r\nb\r\nc\nd\n')
})

test('in an older encoding, a repair that would have to write back unknown bytes is refused', () => {
  const bytes = latin1('x \xa7\xe9 x\n')
  const text = textOf(bytes)
  expect(spliced(bytes, text, [{ start: 0, end: 6, text: `y${text.slice(1, 5)}y` }])).toBeUndefined()
  expect(spliced(bytes, text, [{ start: 0, end: 6, text: `y${text.slice(1, 6)}` }])).toEqual(latin1('y \xa7\xe9 x\n'))
})

test('any edits of Unicode text give the bytes of the edited text', async () => {
  const piece = fc.array(fc.constantFrom('a', ' ', '\n', '彩', '😀', '😁', 'é')).map(parts => parts.join(''))
  const encoding = fc.constantFrom(text => Buffer.from(text), utf16le, utf16be)
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(piece, piece, piece)),
      encoding,
      fc.constantFrom('\n', '\r\n', '\r'),
      (parts, encode, end) => {
        const saved = text => encode(`\ufeff${text}\n`.replaceAll('\n', end))
        let before = ''
        const edits = parts.map(([kept, old, text]) => ({
          start: (before += kept).length,
          end: (before += old).length,
          text,
        }))
        const after = parts.map(([kept, , text]) => kept + text).join('')
        expect(spliced(saved(before), `${before}\n`, edits)).toEqual(saved(after))
      },
    ),
  )
})
