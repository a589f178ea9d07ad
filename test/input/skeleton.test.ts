import { expect, it } from 'vitest'
import { LONG_DASH, MAY_HAVE_DASHES, skeleton } from '../../lib/core/input/skeleton.ts'

it('keeps the length of every character, so that a match in a skeleton is a span of the text', () => {
  const planes = [0, 1, 2, 14].flatMap(plane => Array.from({ length: 0x10000 }, (_, low) => plane * 0x10000 + low))
  const characters = planes.map(codePoint => String.fromCodePoint(codePoint))
  expect(characters.filter(character => skeleton(character).length !== character.length)).toEqual([])

  // The quick test for fence lines must know every dash that a skeleton does.
  const dashes = characters.filter(character => ['-', LONG_DASH].includes(skeleton(character).charAt(0)))
  expect(dashes.filter(dash => !new RegExp(MAY_HAVE_DASHES, 'u').test(dash + dash))).toEqual([])
})

it('takes each disguise off, and leaves other characters', () => {
  expect(skeleton('\u{1d404}\u0415é＜\u2500\u2800\u200b\r中😀\ud800')).toBe('E\0Ee<- \0\n中😀\ud800')
})
