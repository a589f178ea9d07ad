import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { fieldsOf, JsonStrings } from '../../lib/core/text/json-strings.ts'
import { cutter, speller } from '../support/arbitraries.ts'

function stringsOf(value) {
  if (typeof value === 'string') return [['value', value]]
  if (Array.isArray(value)) return value.flatMap(stringsOf)
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [['key', key], ...stringsOf(inner)])
}

function fieldsInPieces(pieces) {
  const fields = []
  const decoder = new JsonStrings(field => field.closed && fields.push(field))
  for (const piece of pieces) decoder.feed(piece)
  decoder.end()
  return fields
}

it('decodes what JSON.parse decodes, however it is escaped and cut', () =>
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), speller, cutter, (value, spell, cut) => {
      const raw = JSON.stringify(value, null, 1).replaceAll(/"(?:[^"\\]|\\.)*"/gs, literal =>
        spell(JSON.parse(literal)),
      )
      const fields = fieldsInPieces(cut(raw))
      expect(fields.map(({ kind, text }) => [kind, text])).toEqual(stringsOf(JSON.parse(raw)))
      for (const { start, end, text } of fields) expect(JSON.parse(raw.slice(start - 1, end + 1))).toBe(text)
    }),
  ))

it('reads malformed text the same however it is cut', () =>
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'{}[]",:\\u0e24 xฤ\n', '\ud83d'), size: 'medium' }),
      cutter,
      (raw, cut) => {
        expect(fieldsInPieces(cut(raw))).toEqual(fieldsOf(raw))
      },
    ),
  ))

it.each([
  [String.raw`"a\x41\u12"`, ['value', String.raw`a\x41\u12`]],
  [String.raw`"open\u0e`, ['value', String.raw`open\u0e`]],
  ['{} to=x', ['stray', '{} to=x']],
])('loses nothing of %s', (raw, field) => {
  expect(fieldsOf(raw).map(({ kind, text }) => [kind, text])).toEqual([field])
})

it('knows the member that a string belongs to', () => {
  const values = fieldsOf('{"a":"1","b":{"a":["2"]},"c":"3"}').filter(field => field.kind === 'value')
  expect(values.map(({ member, direct }) => [member, direct])).toEqual([
    ['a', true],
    ['b', false],
    ['c', true],
  ])
})
