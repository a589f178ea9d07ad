import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { replay, response } from '../../scripts/rig/hostless.mts'
import { pieces } from '../../scripts/rig/replies.mts'
import { loadPlugin, plugin } from '../support/fake-host.ts'

const KEY = '4f9c2e7b1a8d3605c7e9b2f41d6a8c03'

/** Each stretch of the key that is long enough to be of use. */
const PARTS = new RegExp(Array.from({ length: KEY.length - 5 }, (_, at) => KEY.slice(at, at + 6)).join('|'))

const write = content => [JSON.stringify({ file_path: '.env', content }), 'write']

test.each([
  ['far before a blocked letter', 'strict', write(`A=sk-${KEY}\n${'B=1\n'.repeat(850)}# привет`)],
  ['just before a blocked letter', 'strict', write(`DB_PASSWORD=${KEY} привет`)],
  ['in a reply, before a blocked letter', 'strict', [`Use sk-${KEY} привет`]],
  ['on both sides of a leak', 'balanced', write(`A=sk-${KEY}\nassistant to=functions.edit\nB_TOKEN=${KEY}\n`)],
  ['after a leak in a reply', 'balanced', [`Done. assistant to=functions.edit ${'word '.repeat(5)}sk-${KEY}`]],
])('a key %s is in no line, record or banner, however the stream is cut', async (_, preset, [text, tool]) => {
  const { stream, lines, home } = await loadPlugin({ ...plugin.PRESETS[preset], auditFile: true })
  const banners = []
  for (const size of [3, 17, 29, 10_000]) {
    for await (const chunk of stream(replay(response(pieces(text, size), tool))))
      banners.push(chunk.reason?.failure?.message)
  }
  const audit = () => fs.readFileSync(path.join(home, 'llm-injection-filter/audit.jsonl'), 'utf8')
  await expect.poll(() => audit().match(/"sample"/g)).toHaveLength(4)
  expect([...lines, ...banners, audit()].filter(output => PARTS.test(output))).toEqual([])
})
