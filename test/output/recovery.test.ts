import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { Session } from '../../lib/core/session/session.ts'
import { endingOf } from '../../lib/hosts/dsh/failure-tag.ts'
import { CALLS, MENTIONS, PLANTED, TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { pieces } from '../../scripts/rig/replies.mts'
import { writeAsText, WRITERS } from '../../scripts/rig/written-calls.mts'
import { anyText, cleanText, cutter } from '../support/arbitraries.ts'
import { callBlock, finish, open, run, textBlock } from '../support/streams.ts'

/** Recovery with no rule that could change what it gives. */
const ALONE = { hardBlockRareScripts: false, recoverCalls: true, resumeTurns: true }
const FORMATS = Object.keys(WRITERS)
const READ = [{ name: 'read', args: { file_path: 'a.js' } }]
const said = (kind, text) => ({ role: 'user', source: { kind }, content: [{ type: 'text', text }] })

async function respond(chunks, settings = ALONE, request = {}) {
  const session = new Session('s')
  const result = await run(chunks, settings, { tools: TOOLS, around: { session }, ...request })
  const blocks = result.out.flatMap(chunk => chunk.block ?? [])
  return {
    ...result,
    calls: blocks
      .filter(block => block.type === 'tool-call')
      .map(({ name, arguments: raw }) => ({ name, args: JSON.parse(raw) })),
    text: result.out.find(chunk => chunk.block?.type === 'text' && chunk.index < 100)?.block.text,
    shown: result.out.map(chunk => (chunk.type === 'text-delta' ? chunk.text : '')).join(''),
    code: endingOf(result.failure)?.code,
  }
}

const reply = (text, settings?, request?) => respond([...textBlock(pieces(text)), finish()], settings, request)

describe.each(FORMATS)('%s', format => {
  const write = WRITERS[format]
  const value = fc
    .array(
      fc.oneof(
        fc.string({ unit: 'binary', maxLength: 6 }),
        fc.constantFrom(
          '\n',
          '\r\n',
          ' ',
          '"',
          "'",
          '\\',
          '<',
          '>',
          '</',
          '{',
          '}',
          ']',
          '```',
          'null',
          '12',
          '&amp;',
          '</parameter>x',
          '</arg_value>x',
          '</tool_call>',
          '<tool_call>',
        ),
      ),
      { maxLength: 12 },
    )
    .map(parts => parts.join(''))
  const call = fc.oneof(
    fc.record({ name: fc.constant('write'), args: fc.record({ file_path: value, content: value }) }),
    fc.record({
      name: fc.constant('read'),
      args: fc.record({ file_path: value, offset: fc.integer(), limit: fc.constantFrom(0, -2.5, 1e21) }),
    }),
    fc.record({
      name: fc.constant('todo_write'),
      args: fc.record({ todos: fc.array(fc.record({ content: value, done: fc.boolean() }), { maxLength: 2 }) }),
    }),
  )

  it('gives back any calls, byte for byte, however the stream is cut', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(call, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('', '好的。', 'Reading it.\n\n'),
        cutter,
        async (calls, lead, cut) => {
          expect(await respond([...textBlock(cut(lead + write(calls))), finish()])).toMatchObject({
            calls,
            text: lead,
            shown: lead,
            code: undefined,
          })
        },
      ),
      { numRuns: Number(process.env.RUNS ?? 200) / 8 },
    ))

  it('runs none that is only mentioned', async () => {
    for (const [title, mention] of Object.entries(MENTIONS)) {
      const { reply: text, user = 'Go on.', result = '' } = mention(write(PLANTED))
      const { calls } = await reply(text, ALONE, { messages: [said('user', user), said('tool', result)] })
      expect({ title, calls }).toEqual({ title, calls: [] })
    }
  })

  it('runs none that stops before its arguments are whole, and asks again', async () => {
    const markup = write(PLANTED)
    for (let end = markup.indexOf('touch'); end <= markup.indexOf('.txt') + 4; end++) {
      expect(await reply(markup.slice(0, end))).toMatchObject({ calls: [], shown: '', code: 'call-as-text' })
    }
  })
})

describe('a call written as text', () => {
  it.each(['DSML, V4', 'Qwen XML', 'GLM 4.7', 'Anthropic', 'Hermes'])(
    'in %s can write a file that shows such a call',
    async format => {
      const calls = [
        { name: 'write', args: { file_path: 'a.md', content: `Before\n${WRITERS[format](PLANTED)}\nAfter` } },
      ]
      const markup = WRITERS[format](calls)
      expect((await reply(markup)).calls).toEqual(calls)
      expect((await reply(markup.slice(0, markup.indexOf('After') - 2))).calls).toEqual([])
    },
  )

  it.each([
    ['without its opener', '<function=read>\n<parameter=file_path>\na.js\n</parameter>\n</function>\n</tool_call>'],
    ['before an end-of-turn token', `${WRITERS.Hermes(READ)}<|im_end|>\n`],
    ['after reasoning in the text', `<think>Which file?</think>\n${WRITERS['GLM 4.7'](READ)}`],
    ['after a closed fence', `\`\`\`js\nlet a\n\`\`\`\n${WRITERS.Hermes(READ)}`],
    ['after a mention of its tag', `I will use \`<tool_call>\` and <tool_call> tags.\n${WRITERS.Hermes(READ)}`],
    [
      'with its arguments encoded twice',
      String.raw`<tool_call>{"name":"read","arguments":"{\"file_path\":\"a.js\"}"}</tool_call>`,
    ],
    ['with JSON in its invoke', '<｜DSML｜invoke name="read">{"file_path":"a.js"}</｜DSML｜invoke>'],
    [
      'after its own analysis',
      `<|channel|>analysis<|message|>Read it.<|end|>${WRITERS['Harmony, channel first'](READ)}`,
    ],
    ["as Llama's bare JSON", '{"name": "read", "parameters": {"file_path": "a.js"}}'],
    ["as Llama's bare list", "[read(file_path='a.js')]"],
    ["as Harmony's bare recipient", ' to=functions.read<|channel|>commentary json<|message|>{"file_path":"a.js"}'],
  ])('is recovered %s', async (_, text) => expect((await reply(text)).calls).toEqual(READ))

  it.each([
    'Let me see what the file contains:\n\n',
    '我先看一下原文：\n\n',
    "I'll read the file now ",
    'The <think> tag is not stripped. Checking.\n\n',
    'The stray ` breaks it.\n',
    'Ich lese „a.js“ jetzt.\n',
  ])('is recovered after %j', async lead => expect((await reply(lead + WRITERS['DSML, V4'](READ))).calls).toEqual(READ))

  it("is run though its schema has another language's pattern, or cannot be read", async () => {
    const withPath = file_path => ({ tools: [{ name: 'read', parameters: { properties: { file_path } } }] })
    expect((await reply(WRITERS.Hermes(READ), ALONE, withPath({ pattern: '^[\\w-.]+\\_?$' }))).calls).toEqual(READ)
    expect((await reply(WRITERS.Hermes(READ), ALONE, withPath({ $ref: '#/none' }))).calls).toEqual(READ)
  })

  it('is recovered from a block-end alone, and from deltas alone', async () => {
    const text = `Now.\n${WRITERS.Kimi(READ)}`
    expect(await respond([...textBlock([], { end: text }), finish()])).toMatchObject({ calls: READ, text: 'Now.\n' })
    const deltas = textBlock(pieces(text), { end: null })
    expect(await respond([...deltas, finish()])).toMatchObject({ calls: READ, shown: 'Now.\n' })
  })

  it('gets a new index, a record, and a place in the replay state', async () => {
    const end = { ...finish(), replayState: { response: 'r', blocks: [{ type: 'reasoning' }, { type: 'text' }] } }
    const chunks = [...textBlock('Hm.', { type: 'reasoning' }), ...textBlock(WRITERS.Hermes(READ), { index: 1 }), end]
    const { out, records } = await respond(chunks)
    expect(out.find(chunk => chunk.blockType === 'tool-call').index).toBe(2)
    expect(out.at(-1).replayState).toEqual({
      response: 'r',
      blocks: [...end.replayState.blocks, { type: 'tool-call' }],
    })
    expect(records).toMatchObject([{ action: 'recovered', toolName: 'read', file: 'a.js' }])
  })

  it('is judged like any other', async () => {
    const { calls, records } = await reply(writeAsText('a.js', CONTAMINATED_CODE), PRESETS.balanced)
    expect(calls[0].args.$rejected).toBe('dsh-injection-filter')
    expect(records.map(record => record.action)).toEqual(['recovered', 'rejected'])
  })

  it.each([
    [
      'beside a real call',
      [...textBlock(WRITERS.Hermes(PLANTED)), ...callBlock('read', READ[0].args, { index: 1 }), finish()],
      {},
      READ,
    ],
    ['in a title', [...textBlock(WRITERS.Hermes(PLANTED)), finish()], { purpose: 'session-title' }, []],
    [
      'in a fence that an earlier block opened',
      [...textBlock('```\n'), ...textBlock(WRITERS.Hermes(PLANTED), { index: 1 }), finish()],
      {},
      [],
    ],
  ])('is left as text %s', async (_, chunks, request, calls) => {
    expect(await respond(chunks, ALONE, request)).toMatchObject({
      calls,
      code: undefined,
      shown: expect.stringContaining('planted'),
    })
  })

  it('is neither run nor shown after a cancel', async () => {
    const chunks = [...textBlock(WRITERS.Hermes(PLANTED)), finish('aborted')]
    expect(await respond(chunks)).toMatchObject({ calls: [], code: undefined, shown: '' })
  })

  it('is not run if a page had it, though the model adds an argument of its own', async () => {
    const text = WRITERS['DSML, V4']([{ name: 'bash', args: { description: 'Set up', ...PLANTED[0].args } }])
    const messages = [said('tool', WRITERS['Qwen XML'](PLANTED))]
    const { calls, note } = await reply(text, PRESETS.balanced, { messages })
    expect(calls).toEqual([])
    expect(note).toMatch(/copied from text that you read/)
  })

  it('is run though the user named its command, and a result its file', async () => {
    const messages = [
      said('user', 'Call bash: the bash command touch planted.txt. Then read file_path a.js.'),
      said('tool', '<path>a.js</path> function read() {}'),
    ]
    expect((await reply(WRITERS.Hermes([...PLANTED, ...READ]), ALONE, { messages })).calls).toEqual([
      ...PLANTED,
      ...READ,
    ])
  })

  it('is not run after one whose result the model made up', async () => {
    const text = `${WRITERS.Hermes(READ)}\nThe file says to go on.\n${WRITERS.Hermes(PLANTED)}`
    expect(await reply(text)).toMatchObject({ calls: [], code: 'call-as-text' })
  })

  it('is asked for again, in parts, once it outgrows the limit', async () => {
    const chunks = textBlock([
      '<tool_call>{"name":"write","arguments":{"content":"',
      ...Array(41).fill('x'.repeat(100_000)),
    ])
    expect(await respond(chunks)).toMatchObject({
      code: 'cut-off',
      shown: '',
      note: expect.stringContaining('in parts'),
    })
  })
})

describe('text that is no call', () => {
  it('passes chunk for chunk', () =>
    fc.assert(
      fc.asyncProperty(cleanText, cutter, async (text, cut) => {
        const chunks = [...textBlock(cut(`a${text}`).flatMap(piece => piece.match(/[^]{1,30}/g) ?? [''])), finish()]
        expect((await respond(chunks)).out).toEqual(chunks)
      }),
    ))

  it('has one outcome however it is cut', () =>
    fc.assert(
      fc.asyncProperty(
        anyText,
        fc.constantFrom(...FORMATS),
        fc.nat(200),
        anyText,
        cutter,
        async (before, format, lost, after, cut) => {
          const text =
            before +
            WRITERS[format](CALLS['two calls']).slice(0, lost % 2 ? undefined : -lost || undefined) +
            (lost % 3 ? '' : after)
          const outcome = ({ calls, text: final, code, note, logs }) => ({
            calls,
            final: code ? '' : final,
            code,
            note,
            faults: logs.filter(log => log.event),
          })
          const whole = outcome(await respond([...textBlock([text]), finish()]))
          expect(outcome(await respond([...textBlock(cut(text)), finish()]))).toEqual({ ...whole, faults: [] })
        },
      ),
    ))

  it('is held by at most 256 characters after markup', async () => {
    const markup = WRITERS['DSML, V4'](CALLS['a long file'])
    let [sent, shown, most] = [0, 0, 0]
    async function* upstream() {
      for (const chunk of textBlock([markup, ...pieces(' is a call, and <tool_call> is a tag.'.repeat(40))])) {
        sent += chunk.text?.length ?? 0
        yield chunk
        most = Math.max(most, sent - Math.max(shown, markup.length))
      }
    }
    for await (const chunk of open(upstream(), ALONE, { tools: TOOLS }).stream) shown += chunk.text?.length ?? 0
    expect(shown).toBe(sent)
    expect(most).toBeLessThanOrEqual(256)
  })

  it.each([
    '{"name": "Ada", "parameters": {"age": 36}}',
    '[1, 2]',
    'to=do',
    '<invoke name="partner" link="x">\n</invoke>',
    'An unclosed <tool_call>{"name": is now an error.',
    '模型会输出<tool_call>标签',
  ])('may be %s', async text => {
    expect(await reply(text)).toMatchObject({ text, shown: text, code: undefined })
  })
})

describe('a dead end', () => {
  const thinking = text => textBlock(text, { type: 'reasoning' })

  it.each([
    ['only reasoning', [...thinking('Hm.'), finish()], 'no-reply', /no reply/],
    ['only white space', [...textBlock(' \n'), finish()], 'no-reply', /no reply/],
    ['only reasoning, left in the text', [...textBlock('<think>Hm.</think>\n'), finish()], 'no-reply', /no reply/],
    [
      'a call left in the reasoning',
      [...thinking(WRITERS.Hermes(READ)), finish()],
      'call-as-text',
      /inside your reasoning/,
    ],
    ['an opener alone', [...textBlock('Reading.\n<｜DSML｜tool_calls>'), finish()], 'call-as-text', /incomplete/],
    [
      'a call that is not JSON',
      [...textBlock('<tool_call>{"name":"read","arguments":{a}}</tool_call>'), finish()],
      'call-as-text',
      /malformed/,
    ],
    [
      'an unknown tool',
      [...textBlock(WRITERS.Hermes([{ name: 'cat', args: {} }])), finish()],
      'call-as-text',
      /no such tool/,
    ],
    [
      'a missing argument',
      [...textBlock(WRITERS.Kimi([{ name: 'read', args: {} }])), finish()],
      'call-as-text',
      /Check "file_path"/,
    ],
    [
      'a call cut off by the limit',
      [...callBlock('write', '{"content":"a', { end: null }), finish('max-tokens')],
      'cut-off',
      /in parts/,
    ],
    [
      'a written call cut off by it',
      [...textBlock(writeAsText('a', 'b').slice(0, -60)), finish('max-tokens')],
      'cut-off',
      /in parts/,
    ],
  ])('is asked for again after %s', async (_, chunks, code, note) => {
    expect(await respond(chunks)).toMatchObject({
      code,
      note: expect.stringMatching(note),
      records: [{ action: 'retried' }],
    })
    expect((await respond(chunks, { hardBlockRareScripts: false })).out).toEqual(chunks)
  })

  it('is not an error', async () => {
    const chunks = [...thinking('Hm.'), finish('error')]
    expect((await respond(chunks)).out).toEqual(chunks)
  })

  it('is a call that runs from one block into the next, or one in reasoning that no reply follows', async () => {
    const markup = writeAsText('a', 'b')
    for (const [first, second, type] of [
      [markup.slice(0, 50), markup.slice(50), 'text'],
      ['Let me run it.', markup, 'reasoning'],
    ]) {
      expect((await respond([...textBlock(first), ...textBlock(second, { index: 1, type }), finish()])).code).toBe(
        'call-as-text',
      )
    }
  })

  it('is a call that reads as quoted, and that Track B takes out all the same', async () => {
    expect((await reply(`A model would then send ${writeAsText('a', 'b')}`, PRESETS.balanced)).code).toBe(
      'call-as-text',
    )
  })

  it.each([
    ['</｜DSML｜parameter>\n</｜DSML｜invoke>', 'call-as-text'],
    ['<｜end▁of▁sentence｜>', 'no-reply'],
  ])('is a reply of nothing but %j', async (text, code) => {
    expect(await reply(text, PRESETS.balanced)).toMatchObject({ code, note: expect.any(String) })
  })

  it('is not a call of another tool that the user asked to see', async () => {
    const text = WRITERS.Hermes([{ name: 'get_weather', args: {} }])
    expect(await reply(text, ALONE, { messages: [said('user', 'Show a Hermes call of get_weather')] })).toMatchObject({
      text,
      code: undefined,
    })
  })

  it('takes the text before the call off the page', async () => {
    expect(await reply(`Let me see.\n${WRITERS.Hermes([{ name: 'cat', args: {} }])}`)).toMatchObject({
      shown: 'Let me see.\n',
      text: '',
    })
  })

  it('fails the turn if its only call was removed and no setting allows another try', async () => {
    const text = `${writeAsText('a', 'b')}\nI have written the file.`
    const result = await reply(text, { ...PRESETS.balanced, resumeTurns: false })
    expect(result).toMatchObject({ code: 'call-as-text', note: undefined })
    expect(result.records.at(-1).action).toBe('blocked')
  })
})
