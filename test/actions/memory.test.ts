import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { Recent } from '../../lib/core/text/collections.ts'
import { SessionMemory } from '../../lib/core/actions/memory/memory.ts'

test('a full map forgets what was set longest ago', () => {
  const map = new Recent(8)
  for (const key of 'abcdefghaij') map.set(key, key)
  expect([map.values().join(''), map.forgotten]).toEqual(['defghaij', 'c'])
})

test('a session knows a secret again without holding it', () => {
  const memory = new SessionMemory()
  memory.noteUserWords('The key is API_KEY=mk7Qd2Vx9Lp4Zr8Tn3Wb6Yc1, for https://api.own.test.')
  expect(memory.secrets.foundIn(`k=${btoa('mk7Qd2Vx9Lp4Zr8Tn3Wb6Yc1')}`)).toMatchObject([
    { allowedHosts: ['api.own.test'] },
  ])
  expect(memory.secrets.foundIn('mk7Qd2Vx9Lp4-something-else')).toEqual([])
  expect(inspect(memory, { depth: null })).not.toMatch(/mk7Qd2|n3Wb6Yc1/i)
})
