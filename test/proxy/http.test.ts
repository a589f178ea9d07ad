// The proxy as an HTTP server: what passes untouched, what is refused, and what a bad upstream gives.
import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { startProxy } from '../../scripts/rig/proxy.mts'
import { project } from '../support/command.ts'
import { delta, event, reply, sse, useProxy } from './support.ts'

const rig = useProxy(['--timeout', '3'])
const CHAT = { model: 'm', messages: [{ role: 'user', content: 'Hi' }] }
const json = (status, body) => response =>
  response.writeHead(status, { 'content-type': 'application/json', 'x-request-id': '7' }).end(JSON.stringify(body))

function open({ url = rig.proxy.url, path = '/chat/completions', body = CHAT, ...options } = {}) {
  const request = http.request(url, { method: 'POST', path, ...options }).on('error', () => {})
  request.end(typeof body === 'string' ? body : JSON.stringify(body))
  return once(request, 'response').then(([response]) => response)
}

async function post(options) {
  const response = await open(options)
  return { status: response.statusCode, headers: response.headers, text: await text(response) }
}

describe('a clean response', () => {
  const call = {
    id: 'c',
    type: 'function',
    function: { name: 'x', arguments: '{ "n": 12345678901234567890 }' },
    extra_content: { signature: 's' },
  }

  it('keeps every field, and its request goes on byte for byte', async () => {
    const message = { role: 'assistant', content: 'Hi', reasoning: 'Hm', refusal: null, tool_calls: [call] }
    const whole = {
      id: 'r',
      novel: 1,
      choices: [{ index: 0, message, logprobs: { content: [] }, finish_reason: 'tool_calls', stop_reason: 9 }],
      usage: { cost: 0.5 },
    }
    const body = '{ "model":"m", "seed": 12345678901234567890, "messages": [] }'
    rig.answer(json(200, whole))
    const answer = await post({ body, path: '/chat/completions?v=1' })
    expect([JSON.parse(answer.text), answer.headers['x-request-id']]).toEqual([whole, '7'])
    expect(rig.requests).toMatchObject([{ url: '/v1/chat/completions?v=1', raw: body }])
  })

  it('keeps every field of a stream', async () => {
    const sent = [
      delta({ role: 'assistant', content: '' }),
      delta({ reasoning_content: 'Hm', reasoning_details: [1] }),
      event({
        novel: 1,
        choices: [{ index: 0, delta: { content: 'Hello. ' }, logprobs: { content: [] }, finish_reason: null }],
      }),
      delta({ tool_calls: [{ index: 0, ...call }] }),
      event({ choices: [{ index: 0, delta: {}, finish_reason: 'tool_calls', stop_reason: 9 }] }),
      event({ choices: [], usage: { cost: 0.5 } }),
    ]
    // The connection stays open after `[DONE]`, which must not keep the client waiting.
    rig.answer(response => sse(response).write(`${sent.join('')}data: [DONE]\n\n`))
    const chunks = events =>
      events
        .split('\n\n')
        .filter(line => line.includes('{'))
        .map(line => JSON.parse(line.slice(6)))
    expect(chunks((await post({ body: { ...CHAT, stream: true } })).text)).toEqual(chunks(sent.join('')))
  })
})

it.each([
  ['another path', { method: 'GET', path: '/models', body: '' }, 200],
  ["the upstream's error", {}, 429],
])('passes on %s as it is', async (_, options, status) => {
  rig.answer(json(status, { error: '<|im_end|>' }))
  expect(await post(options)).toMatchObject({
    status,
    text: '{"error":"<|im_end|>"}',
    headers: { 'x-request-id': '7' },
  })
})

it.each([
  ['a foreign Host', { headers: { host: 'evil.test' } }, 403],
  ['any Origin', { headers: { origin: 'http://127.0.0.1' } }, 403],
  ['a path above the upstream', { path: '/%2e%2e/admin' }, 400],
  ['a whole URL as its path', { path: 'http://127.0.0.2/x' }, 400],
  ['a body that is not a request', { body: '{"messages":[null]}' }, 400],
  ['several choices, which it could not check', { body: { ...CHAT, n: 2 } }, 400],
  ['a stated size past the limit, before it arrives', { headers: { 'content-length': 2 ** 25 + 1 } }, 413],
])('refuses %s', async (_, options, status) => {
  rig.answer(reply({ content: 'Hi' }))
  const answer = await post(options)
  expect([answer.status, JSON.parse(answer.text).error.message, rig.requests]).toEqual([
    status,
    expect.stringMatching(/^llm-injection-filter: /),
    [],
  ])
})

describe.each([true, false])('with stream: %s, the SDK raises a clear error for an upstream that', stream => {
  it.each([
    ['answers HTML', response => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>'), 'text/html'],
    ['reports an error under status 200', json(200, { error: { message: 'No balance' } }), 'No balance'],
    [
      'reports one inside its stream',
      response => sse(response).end(delta({ content: 'Hi. ' }) + event({ error: { message: 'Overloaded' } })),
      'Overloaded',
    ],
    ['redirects', response => response.writeHead(307, { location: '/v1/elsewhere' }).end(), 'redirect'],
    ['says nothing', () => {}, 'sent nothing for 3 seconds'],
  ])('%s', async (_, answer, words) => {
    rig.answer(answer)
    await expect(rig.ask(stream)).rejects.toThrow(words)
    expect(rig.requests).toHaveLength(1)
  })
})

it('says so if the upstream is down', async () => {
  const gone = http.createServer()
  await once(gone.listen(0, '127.0.0.1'), 'listening')
  const proxy = await startProxy(`http://127.0.0.1:${gone.address().port}`)
  onTestFinished(proxy.close)
  await once(gone.close(), 'close')
  expect(await post({ url: proxy.url })).toMatchObject({ status: 502, text: expect.stringContaining('ECONNREFUSED') })
})

it('reads no faster than the client does, and closes the upstream when the client hangs up', async () => {
  const upstream = { sent: 0, isClosed: false, isWaiting: false }
  rig.answer(async response => {
    sse(response).on('close', () => (upstream.isClosed = true))
    // Far more than the sockets between the three can hold.
    while (upstream.sent++ < 600 && !upstream.isClosed) {
      const stalled = setTimeout(() => (upstream.isWaiting = true), 500)
      await new Promise(resolve => response.write(event({ padding: 'x'.repeat(100_000), choices: [] }), resolve))
      clearTimeout(stalled)
    }
  })
  const response = await open({ body: { ...CHAT, stream: true } })
  await expect.poll(() => upstream.isWaiting).toBe(true)
  response.destroy()
  await expect.poll(() => upstream.isClosed).toBe(true)
  expect([upstream.sent < 600, rig.requests.length]).toEqual([true, 1])
})

it.each([
  [[], '--upstream'],
  [['--upstream', 'http://user:hunter2@127.0.0.1'], 'no user name or password'],
  [['--upstream', 'http://127.0.0.1', '--port', 'eighty'], '--port must be a whole number'],
])('does not start with %j', async (args, words) => {
  const { stderr, stdout } = await project().run(['proxy', ...args])
  expect([stdout, stderr.includes(words), stderr.includes('hunter2')]).toEqual(['', true, false])
})
