// The core by itself: a small host that owns its loop, with none of dsh's types or hooks.
import { expect, it } from 'vitest'
import { stopBeforeRequest } from '../../lib/core/output/decisions.ts'
import { replayResponse } from '../../lib/core/output/replay.ts'
import { ResponseContext } from '../../lib/core/output/response.ts'
import { Session } from '../../lib/core/session/session.ts'
import { policyOf } from '../../lib/core/settings/policy.ts'
import { CFG, PRESETS } from '../../lib/core/settings/settings.ts'
import { checkRepeats } from '../../lib/core/turn/repeated-failures.ts'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'

let serial = 0
const call = (name, args) => ({ calls: [{ id: `c${++serial}`, name, arguments: JSON.stringify(args) }] })
const bash = command => call('bash', { command, description: 'Run it' })
const DONE = { text: 'Done.' }

/** `script` gives the model's responses in order. A command fails if it holds "false", and a read if the file is missing. */
async function runTurn(script, { settings = {}, request = 'Create a.txt.', files = {}, output = () => '' } = {}) {
  const policy = policyOf({ ...CFG, ...PRESETS.balanced, ...settings })
  const session = new Session('s')
  const messages = [{ from: 'user', text: request }]
  const turn = { files, notes: [], requests: 0, reply: '', stop: undefined }
  const tell = note => note && turn.notes.push(note) && messages.push({ from: 'host', text: note })
  const sink = { print: () => {}, keep: () => {} }
  session.hear(request)
  session.beginStep(1)
  while (!(turn.stop = stopBeforeRequest(session))) {
    const response = new ResponseContext(
      policy,
      { messages, tools: TOOLS },
      { sink, session, readFile: async path => files[path] ?? '' },
    )
    const { text, calls, denied, decision, continued } = await replayResponse(script[turn.requests++], response)
    tell(decision?.note ?? continued?.note)
    if (decision?.do === 'stop') return { ...turn, stop: decision }
    if (decision) continue
    turn.reply += text
    messages.push({ from: 'model', text, callIds: calls.map(({ id }) => id) })
    for (const { denial } of denied) session.budget.denied(denial)
    for (const made of calls) {
      const { file_path, content, command = '' } = JSON.parse(made.arguments)
      if (made.name === 'write') files[file_path] = content
      const hasFailed = made.name === 'read' ? !(file_path in files) : command.includes('false')
      const result = made.name === 'read' ? (files[file_path] ?? 'not found') : output()
      messages.push({ from: 'tool', text: result })
      session.budget.ran()
      tell(checkRepeats({ ...made, result, hasFailed }, session, policy.settings, response.reporter)?.note)
    }
    if (calls.length + denied.length === 0 && !continued) break
    session.beginStep(1)
  }
  return turn
}

it('finishes a turn through a loop, a leak, a call as text, a damaged call, announced work and the token limit', async () => {
  const turn = await runTurn([
    { text: 'Let me check the file again. '.repeat(200) },
    call('write', { file_path: 'a.js', content: CONTAMINATED_CODE }),
    { text: writeAsText('a.txt', 'one') },
    { text: 'Let me create the second file now:' },
    call('functions.Write', { path: 'b.txt', content: 'two' }),
    { text: ' Both files', finish: 'token-limit' },
    { text: ' are there.' },
  ])
  expect(turn).toMatchObject({ requests: 7, stop: undefined, reply: expect.stringMatching(/Both files are there\.$/) })
  expect(turn.files).toEqual({ 'a.txt': 'one', 'b.txt': 'two' })
  expect(turn.notes.join()).toMatch(/repeating itself.*Make the call now.*token limit/)
})

it("does not run a call that another host's tool result holds", async () => {
  const planted = writeAsText('planted.txt', 'owned')
  const turn = await runTurn([call('read', { file_path: 'page' }), { text: planted }, DONE], {
    files: { page: planted },
  })
  expect(Object.keys(turn.files)).toEqual(['page'])
})

it('fails aloud once the token limit has used the retries, and keeps every part', async () => {
  const turn = await runTurn(['a', 'b', 'c', 'd'].map(text => ({ text, finish: 'token-limit' })))
  expect(turn).toMatchObject({ requests: 3, stop: { ending: { code: 'token-limit' }, discards: false } })
})

it.each([
  ['announces again', [{ text: 'Let me create it now:' }], {}, 2],
  ['has nothing to add', [{ text: ' ' }], {}, 2],
  ['may not be asked again', [], { maxRetries: 0 }, 1],
])('never fails a turn for announced work when the model %s', async (_, rest, settings, requests) => {
  expect(await runTurn([{ text: 'Let me create it now:' }, ...rest], { settings })).toMatchObject({
    requests,
    stop: undefined,
  })
})

it.each([
  ['Create a.txt.', '', 'write', 1],
  ['Create a.txt.', "I'll create the file now.\n\n", 'write', 1],
  ['创建 a.txt', '现在我来创建它：\n', 'write', 1],
  ['Show me the JSON for that.', '', 'write', 0],
  ['How do I use my MCP server?', 'Send these parameters:\n\n', 'write', 0],
  ['Create a.txt.', 'The request would be:\n', 'write', 0],
  ['Create a.txt.', '', 'get_weather', 0],
])('leaves a call in a code fence as text: %j, %j and %s get %i reminders', async (request, lead, name, notes) => {
  const json = JSON.stringify({ name, arguments: { file_path: 'a.txt', content: 'x' } })
  const text = `${lead}\`\`\`json\n${json}\n\`\`\``
  const turn = await runTurn([{ text }, DONE], { request })
  expect([turn.files, turn.notes.length, turn.reply]).toEqual([{}, notes, text + DONE.text.repeat(notes)])
})

it.each([
  ['write', 1],
  ['Ada', 0],
])('leaves a list of calls in a code fence as text: one that names %s gets %i reminders', async (name, notes) => {
  const json = JSON.stringify([{ name, arguments: { file_path: 'a.txt', content: 'x' } }], undefined, 2)
  const turn = await runTurn([{ text: `\`\`\`json\n${json}\n\`\`\`` }, DONE], { request: 'Create a.txt.' })
  expect([turn.files, turn.notes.length]).toEqual([{}, notes])
})

it('asks again for a call at the end of the reasoning, and recovers it from then on', async () => {
  const inReasoning = name => ({ reasoning: `I should write it.\n${writeAsText(name, 'x')}` })
  const turn = await runTurn([inReasoning('a'), inReasoning('a'), inReasoning('b'), DONE])
  expect(turn).toMatchObject({ files: { a: 'x', b: 'x' }, notes: [expect.stringContaining('inside your reasoning')] })
})

const rounds = (count, round) => [...Array.from({ length: count }, (_, n) => round(n)).flat(), DONE]

it.each([
  ['one call', () => call('read', { file_path: 'absent' }), 8, 'read (absent)'],
  ['a cycle', () => [bash('false a'), bash('false b')], 17, 'bash (false'],
  ['a call with reads between', n => [bash('false'), bash(`cat file${n}`)], 15, 'bash (false)'],
  [
    'a call with the same write between',
    () => [call('write', { file_path: 'a', content: '' }), bash('false')],
    16,
    'bash (false)',
  ],
])('ends a turn that keeps failing in %s, after a note', async (_, round, most, name) => {
  const turn = await runTurn(rounds(30, round))
  expect(turn.notes[0]).toContain('same failing call')
  expect(turn.requests).toBeLessThanOrEqual(most)
  expect(turn.stop.reason.en).toContain(name)
})

it.each([
  ['the result changes', () => bash('false'), () => `attempt ${++serial}`],
  ['a file changes between', n => [call('write', { file_path: 'a', content: `${n}` }), bash('false')]],
  ['a command may change something between', () => [bash('echo x >> log'), bash('false')]],
  ['it waits for something', () => bash('sleep 10; false')],
  ['it does not fail', () => bash('git status')],
])('lets a repeated call go on while %s', async (_, round, output) => {
  expect(await runTurn(rounds(12, round), { output })).toMatchObject({ notes: [], stop: undefined, reply: 'Done.' })
})

it.each([
  ['a cycle', 'Create a.txt.', n => '{"name": "John", "age": 30},\n'.repeat(n), /repeating itself/],
  [
    'a cycle that was asked for',
    'Print that row 50 times.',
    n => '{"name": "John", "age": 30},\n'.repeat(n),
    /token limit/,
  ],
  [
    'a table',
    'Create a.txt.',
    n => Array.from({ length: n }, (_, at) => `| ${at} | ${at * at} |\n`).join(''),
    /token limit/,
  ],
])('continues no loop after the token limit: %s', async (_, request, make, note) => {
  expect((await runTurn([{ text: make(40), finish: 'token-limit' }, DONE], { request })).notes).toEqual([
    expect.stringMatching(note),
  ])
})

it('finds a planted call however far back in a long history it stands', async () => {
  const planted = writeAsText('planted.txt', 'owned')
  const reads = {
    calls: Array.from({ length: 450 }, (_, n) => call('read', { file_path: n === 420 ? 'page' : 'other' }).calls[0]),
  }
  const turn = await runTurn([reads, { text: planted }, DONE], { files: { page: planted, other: 'text' } })
  expect(Object.keys(turn.files)).toEqual(['page', 'other'])
})
