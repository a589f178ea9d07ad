import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ring } from '../../lib/core/records/ring.ts'

test('holds the latest items, newest first, through any adding, resizing and clearing', async () => {
  const step = fc.oneof({ arbitrary: fc.constant('add'), weight: 8 }, fc.constant('clear'), fc.nat(6))
  await fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), steps => {
      let size = 3
      let model = []
      const ring = new Ring(size)
      steps.forEach((action, item) => {
        if (action === 'add') ring.add(item)
        else if (action === 'clear') ring.clear()
        else ring.resize((size = action))
        model = action === 'clear' ? [] : (action === 'add' ? [item, ...model] : model).slice(0, size)
        expect(ring.newestFirst()).toEqual(model)
      })
    }),
  )
})

test('lets a busy group push out only its own items once it has half of the room', () => {
  const ring = new Ring(100)
  for (const item of ['a', 'b']) ring.add(item, 'quiet')
  for (let item = 0; item < 300; item++) ring.add(item, 'busy')
  const held = ring.newestFirst()
  expect([held.length, held[0], held.slice(-3)]).toEqual([100, 299, [202, 'b', 'a']])
})
