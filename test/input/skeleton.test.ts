import { expect, it } from 'vitest'
import { skeleton } from '../../lib/core/input/skeleton.ts'

it('keeps the length of every character, so that a match in a skeleton is a span of the text', () => {
  const planes = [0, 1, 2, 14].flatMap(plane => Array.from({ length: 0x10000 }, (_, low) => plane * 0x10000 + low))
  const characters = planes.map(codePoint => String.fromCodePoint(codePoint))
  expect(characters.filter(character => skeleton(character).length !== character.length)).toEqual([])
})

it('takes each disguise off, and leaves other characters', () => {
  expect(skeleton('\u{1d404}\u0415é＜\u2500\u2800\u200b\r中😀\ud800')).toBe('E\0Ee<- \0\n中😀\ud800')
})
