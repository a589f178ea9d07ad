import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { BoundedMap } from '../../lib/core/actions/bounded-map.ts'
import { Seen } from '../../lib/core/actions/seen.ts'

test('a full map forgets what was set longest ago', () => {
  const map = new BoundedMap(8)
  for (const key of 'abcdefghaij') map.set(key, key)
  expect([[...map.keys()].join(''), map.forgotten]).toEqual(['defghaij', 'c'])
})

test('a session knows a secret again without holding it', () => {
  const seen = new Seen()
  seen.hear('The key is API_KEY=mk7Qd2Vx9Lp4Zr8Tn3Wb6Yc1, for https://api.own.test.')
  expect(seen.secrets.foundIn(`k=${btoa('mk7Qd2Vx9Lp4Zr8Tn3Wb6Yc1')}`)).toMatchObject([{ homes: ['api.own.test'] }])
  expect(seen.secrets.foundIn('mk7Qd2Vx9Lp4-something-else')).toEqual([])
  expect(inspect(seen, { depth: null })).not.toMatch(/mk7Qd2|n3Wb6Yc1/i)
})
