import { afterEach, expect, it, vi } from 'vitest'
import { call } from '../../../client/data/api.ts'

afterEach(() => void vi.unstubAllGlobals())

function answerWith(answer, baseURI = 'http://127.0.0.1:1/') {
  const fetch = vi.fn(answer)
  vi.stubGlobal('fetch', fetch)
  vi.stubGlobal('document', { baseURI })
  return fetch
}

const html = status => async () => new Response('<!doctype html>', { status, headers: { 'content-type': 'text/html' } })

it('finds its routes under the path where the host is mounted', async () => {
  const fetch = answerWith(async () => Response.json({ records: [] }), 'http://127.0.0.1:1/tools/dsh/?token=x')
  expect(await call('records', { query: { sessionId: 'a&b' } })).toEqual({ value: { records: [] } })
  expect(String(fetch.mock.calls[0][0])).toBe(
    'http://127.0.0.1:1/tools/dsh/api-llm-injection-filter/records?sessionId=a%26b',
  )
})

it.each([
  ['the page that dsh serves for any unknown path', html(200), { kind: 'absent' }],
  ['the 405 that it gives a POST there', html(405), { kind: 'absent' }],
  ['JSON that is not the state', async () => Response.json({}), { kind: 'absent' }],
  ['a proxy’s error page', html(502), { kind: 'refused', status: 502 }],
  ['a login', async () => Response.json(null, { status: 401 }), { kind: 'refused', status: 401 }],
  ['no answer', () => Promise.reject(new TypeError('Failed to fetch')), { kind: 'unreachable' }],
])('gives a fault and no value for %s', async (_, answer, fault) => {
  answerWith(answer)
  expect(await call('state')).toEqual({ fault })
})
