// The fence round the routes, on the real host. node:http, because fetch will not send a Host of our choosing.
import { once } from 'node:events'
import http from 'node:http'
import { json } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createWebSandbox, startWeb } from '../../../scripts/rig/web.mts'

let sandbox
let host

beforeAll(async () => {
  sandbox = await createWebSandbox()
  host = await startWeb(sandbox, { args: ['--trusted-host', 'proxy.test'] })
})

afterAll(async () => {
  await host?.kill()
  sandbox?.cleanup()
})

async function ask(route, { method = 'POST', headers = {}, body = method === 'POST' ? '{}' : undefined } = {}) {
  const options = { method, agent: false, headers: { 'content-type': 'application/json', ...headers } }
  const [response] = await once(
    http.request(`${host.url}api-llm-injection-filter/${route}`, options).end(body),
    'response',
  )
  expect(response.headers['content-type']).toContain('application/json')
  return { status: response.statusCode, answer: await json(response) }
}

const OFF = '{"enabled":false}'

it.each([
  [403, 'a foreign Host', { body: OFF, headers: { host: 'other.test' } }],
  [403, 'a foreign Origin', { body: OFF, headers: { origin: 'http://other.test' } }],
  [403, 'an Origin on another port', { body: OFF, headers: { origin: 'http://127.0.0.1:1' } }],
  [403, 'the Origin null', { body: OFF, headers: { origin: 'null' } }],
  [403, 'a cross-site request', { body: OFF, headers: { 'sec-fetch-site': 'cross-site' } }],
  [415, 'a write that is not JSON', { body: OFF, headers: { 'content-type': 'text/plain' } }],
  [413, 'a body above 256 KiB', { body: OFF.padEnd(256 * 1024 + 1) }],
  [405, 'a GET', { method: 'GET' }],
  [405, 'a PUT', { method: 'PUT', body: OFF }],
  [400, 'broken JSON', { body: '{"enabled":' }],
])('answers %i to %s, and changes nothing', async (status, _, request) => {
  expect(await ask('set', request)).toMatchObject({ status, answer: { error: { message: expect.any(String) } } })
  expect((await ask('state')).answer.config.enabled).toBe(true)
})

it('refuses bad settings whole with 400, and names the key', async () => {
  const { status, answer } = await ask('set', { body: '{"enabled":false,"mode":"loud"}' })
  expect([status, answer.error.issues.map(issue => issue.key)]).toEqual([400, ['mode']])
  expect((await ask('state')).answer.config.enabled).toBe(true)
})

it.each(['state', 'records', 'clear-records', 'scan', 'preview'])('fences %s too', async route => {
  expect((await ask(route, { headers: { origin: 'http://other.test' } })).status).toBe(403)
})

it('answers 200 to its own origin and to a trusted host, and logs a change', async () => {
  const headers = { origin: new URL(host.url).origin }
  expect(await ask('set', { headers, body: '{"minScore":50}' })).toMatchObject({
    status: 200,
    answer: { config: { minScore: 50 } },
  })
  expect((await ask('state', { method: 'GET', headers: { host: 'proxy.test' } })).status).toBe(200)
  expect(await ask('records', { method: 'GET' })).toEqual({ status: 200, answer: { records: [] } })
  await expect.poll(host.output, { timeout: 60_000 }).toMatch(/\[llm-injection-filter\].*minScore/)
})

it('answers 404 in JSON to a route that does not exist', async () => {
  expect((await ask('nothing', { method: 'GET' })).status).toBe(404)
})
