import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Queue } from '../../lib/core/text/collections.ts'
import { TextBuffer } from '../../lib/core/text/buffer.ts'

it('a buffer reads as the string that was appended to it', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(3000)), fc.nat(9000), fc.nat(5000), (sizes, start, length) => {
      const buffer = new TextBuffer()
      const pieces = sizes.map((size, n) => `${n}-abcdefg`.repeat(400).slice(0, size))
      for (const piece of pieces) buffer.append(piece)
      const text = pieces.join('')
      expect(buffer.slice(start, start + length)).toBe(text.slice(start, start + length))
      expect(`${buffer}`).toBe(text)
    }),
  ))

it('a queue that never empties keeps its order', () => {
  const queue = new Queue()
  const taken = []
  for (let n = 0; n < 9000; n++) {
    queue.push(n)
    if (n % 3 > 0) taken.push(queue.shift())
  }
  expect(taken).toEqual(Array.from({ length: 6000 }, (_, n) => n))
})
