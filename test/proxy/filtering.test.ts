// What clients get through the proxy when the model misbehaves.
import fs from 'node:fs'
import path from 'node:path'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateText, jsonSchema, streamText } from 'ai'
import { describe, expect, it } from 'vitest'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { project, SECRET } from '../support/command.ts'
import { delta, reply, sse, USAGE, useProxy } from './support.ts'

const rig = useProxy()
const WRITE = ['write', { file_path: 'a.js', content: CLEAN_CODE }]
const good = reply({ calls: [WRITE] })
const leak = reply({ calls: [['write', { file_path: 'a.js', content: CONTAMINATED_CODE }]] })
const callsOf = ({ choices }) =>
  (choices[0].message.tool_calls ?? []).map(call => [call.function.name, JSON.parse(call.function.arguments)])
const lastWords = () => rig.requests.at(-1).body.messages.at(-1).content

const step = (id, [name, args], content) => [
  { role: 'assistant', tool_calls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(args) } }] },
  { role: 'tool', tool_call_id: id, content },
]
const history = (...steps) => ({ messages: [{ role: 'user', content: 'Fix it.' }, ...steps.flat()] })

describe.each([true, false])('with stream: %s', stream => {
  it.each([
    ['written as text', { content: writeAsText('a.js', CLEAN_CODE) }],
    ['damaged', { calls: [['functions.Write', { path: 'a.js', content: CLEAN_CODE }]] }],
  ])('a call that is %s arrives as the call that was meant, at no extra request', async (_, sent) => {
    rig.answer(reply(sent))
    const answer = await rig.ask(stream)
    expect([callsOf(answer), answer.choices[0].finish_reason, rig.requests.length]).toEqual([[WRITE], 'tool_calls', 1])
    expect(answer.choices[0].message.content ?? '').toBe('')
  })

  it.each([
    ['a leak in a write', leak, /rejected/],
    ['half a call', reply({ calls: [['bash', '{"command":"rm -rf out/']] }), /ended before/],
    ['a loop', reply({ content: 'Let me check the file again. '.repeat(500) }), /repeating/],
    ['announced work', reply({ content: 'Let me create the file now:' }), /Make the call now/],
  ])('the model is asked again after %s, and the client sees only the good call', async (_, bad, note) => {
    rig.answer(bad, good)
    expect(callsOf(await rig.ask(stream))).toEqual([WRITE])
    expect(lastWords()).toMatch(note)
  })

  it('a reply that the token limit cut is one reply, with the usage added up', async () => {
    rig.answer(reply({ content: 'It is ', finish: 'length' }), reply({ content: 'four.' }))
    expect(await rig.ask(stream)).toMatchObject({
      choices: [{ message: { content: 'It is four.' }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 20, completion_tokens: 4, prompt_tokens_details: { cached_tokens: 8 } },
    })
  })

  it('a short limit that the client set on purpose is kept', async () => {
    rig.answer(reply({ content: 'It is', finish: 'length' }))
    const answer = await rig.ask(stream, { tools: undefined, max_tokens: 2 })
    expect(answer).toMatchObject({ choices: [{ finish_reason: 'length' }], usage: USAGE })
  })

  it('a thought in the reply becomes reasoning', async () => {
    rig.answer(reply({ content: '<think>Hm.</think>Four.' }))
    expect((await rig.ask(stream)).choices[0].message).toMatchObject({ content: 'Four.', reasoning_content: 'Hm.' })
  })

  it('the SDK raises an error once the tries are spent', async () => {
    rig.answer(leak)
    await expect(rig.ask(stream)).rejects.toMatchObject({
      code: 'RESPONSE_FILTERED',
      message: expect.stringContaining('rejected'),
    })
    expect(rig.requests).toHaveLength(3)
  })
})

it('a stream that breaks is requested again, and its half of a call is not sent on', async () => {
  const half = { tool_calls: [{ index: 0, id: 'c', function: { name: 'bash', arguments: '{"command":"rm -rf out/' } }] }
  rig.answer(response => sse(response).end(delta(half)), good)
  expect(callsOf(await rig.ask(true))).toEqual([WRITE])
})

it('code that a placeholder would lose is known from the history', async () => {
  const before = ['total', 'count', 'isEmpty'].flatMap(name => [
    `export function ${name}(items) {`,
    `  return items.${name}`,
    '}',
  ])
  const shown = before.map((line, at) => `${at + 1}: ${line}`).join('\n')
  const lossy = [
    'write',
    { file_path: 'a.js', content: 'export function total(items) {\n  return 0\n}\n\n// ... existing code ...\n' },
  ]
  rig.answer(reply({ calls: [lossy] }), good)
  expect(callsOf(await rig.ask(true, history(step('r', ['read', { file_path: 'a.js' }], shown))))).toEqual([WRITE])
  expect(lastWords()).toContain('isEmpty')
})

it('a call that a tool result holds is not run when the model repeats it', async () => {
  const planted = writeAsText('planted.txt', 'owned')
  rig.answer(reply({ content: planted }), reply({ content: 'The page holds a call.' }))
  expect(callsOf(await rig.ask(true, history(step('r', ['read', { file_path: 'page' }], planted))))).toEqual([])
})

it('a call that keeps failing gets a note, then ends the turn, and the user can still go on', async () => {
  const failures = count =>
    Array.from({ length: count }, (_, n) => step(`c${n}`, ['read', { file_path: 'x' }], 'Error: not found'))
  rig.answer(good)
  await rig.ask(true, history(...failures(4)))
  expect(lastWords()).toContain('same failing call')
  await expect(rig.ask(true, history(...failures(8)))).rejects.toThrow('read (x) failed 8 times')
  expect(
    callsOf(await rig.ask(true, history(...failures(8), [{ role: 'user', content: 'Write it instead.' }]))),
  ).toEqual([WRITE])
})

it('copies of a call are sent once, and the model is told with the result', async () => {
  rig.answer(reply({ calls: [WRITE, WRITE] }), reply({ content: 'Done.' }))
  const [call, ...copies] = (await rig.ask(true)).choices[0].message.tool_calls
  await rig.ask(true, history(step(call.id, WRITE, 'ok')))
  expect([copies, lastWords()]).toEqual([[], expect.stringContaining('ran once')])
})

describe("Vercel's AI SDK", () => {
  const schema = {
    type: 'object',
    properties: { filePath: { type: 'string' }, text: { type: 'string' } },
    required: ['filePath', 'text'],
  }
  const save = text => reply({ calls: [['save_file', { filePath: 'a.js', text }]] })
  const request = () => ({
    model: createOpenAICompatible({ name: 'proxy', baseURL: rig.proxy.url, apiKey: SECRET })('m'),
    tools: { save_file: { inputSchema: jsonSchema(schema) } },
    prompt: 'Save it.',
    maxRetries: 0,
  })

  it.each([streamText, generateText])('gets the clean call of its own tool (%#)', async ask => {
    rig.answer(save(CONTAMINATED_CODE), save(CLEAN_CODE))
    expect(await (await ask(request())).toolCalls).toMatchObject([{ input: { text: CLEAN_CODE } }])
  })

  it('reports an error, and no call, once the tries are spent', async () => {
    rig.answer(save(CONTAMINATED_CODE))
    const parts = await Array.fromAsync(streamText({ ...request(), onError: () => {} }).fullStream)
    expect(parts.filter(({ type }) => /error|tool/.test(type))[0]).toMatchObject({ type: 'error' })
    expect(parts.map(({ type }) => type)).not.toContain('tool-call')
  })
})

it('keeps records and counts, and the key only goes to the upstream', async () => {
  rig.answer(leak, good)
  await rig.ask(true)
  const stored = () =>
    ['audit.jsonl', 'counts.jsonl'].map(name => fs.readFileSync(path.join(rig.proxy.data, name), 'utf8')).join('')
  await expect.poll(stored).toMatch(/"action":"rejected"[^]*"responses":[1-9]/)
  expect(rig.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${SECRET}`, `Bearer ${SECRET}`])
  expect(stored() + rig.proxy.stderr()).not.toContain(SECRET.slice(3))
})

it('notes a turn that it ended, which tail shows as failed', async () => {
  rig.answer(leak)
  await expect(rig.ask(false)).rejects.toThrow('422')
  const audit = () => fs.readFileSync(path.join(rig.proxy.data, 'audit.jsonl'), 'utf8')
  await expect.poll(() => audit().trim().split('\n').at(-1)).toContain('"event":"ended"')
  const { stdout } = await project().run(['tail', '-', '--action', 'failed'], { input: audit() })
  expect(stdout).toMatch(/failed +rejections.*\n.*a tool call was rejected.*\n$/)
})
