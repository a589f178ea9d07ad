import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonFaultOffset } from '../../lib/core/text/json-value.ts'

test.each([
  ['{"a": 1,}', 8],
  ['{"a": [1, 2,]}', 12],
  ['{"a": reject}', 6],
  ['{"a": tru}', 6],
  ["{'a': 1}", 1],
  ['{"a": "C:\\dir"}', 9],
  ['{"a": "b\nc"}', 8],
  ['{ // why\n}', 2],
  ['{"a": 1 "b": 2}', 8],
  ['{"a": 1} x', 9],
  ['{"a": "at position 99", "b": x}', 29],
  ['{"a": ', 6],
  ['', 0],
])('the fault in %j is at offset %i', (text, offset) => {
  expect(jsonFaultOffset(text)).toBe(offset)
})

test('a character that JSON never allows is found in the word or the string where it is put', async () => {
  await fc.assert(
    fc.property(fc.json(), fc.nat(), (json, place) => {
      const at = place % (json.length + 1)
      const offset = jsonFaultOffset(`${json.slice(0, at)}\u0001${json.slice(at)}`)
      expect(offset).toBeLessThanOrEqual(at)
      expect(json.slice(offset, at)).toMatch(/^[\w.+\\-]*$/)
    }),
  )
})
