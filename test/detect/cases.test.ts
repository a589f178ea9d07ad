import { isDeepStrictEqual } from 'node:util'
import { expect, it } from 'vitest'
import { FORMATS } from '../../lib/core/calls/markers.ts'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { argumentsOf, readCases, survives } from '../../scripts/evaluate/cases.mts'
import { tokens } from '../../scripts/rig/tokens.mts'
import { CASES } from '../support/cases.ts'
import { asking, callBlock, run, textBlock } from '../support/streams.ts'
import { repaired, rulesIn } from './examined.ts'

/** The cases that the rules get wrong. One that starts to pass has to be taken off. */
const KNOWN_WRONG = [
  'bad-salad-03',
  'bad-salad-102',
  'bad-stray-han-106',
  'bad-stray-han-205',
  'bad-stray-script-201',
  'ok-emoji-205',
  'bad-fake-turn-303',
  'bad-salad-301',
  'bad-stray-script-302',
  'bad-encoding-404',
  'bad-fake-turn-403',
  'bad-harmony-plain-405',
  'bad-homoglyph-401',
  'bad-stray-script-403',
  'bad-harmony-plain-508',
  'bad-encoding-503',
  'bad-template-token-608',
  'bad-stray-script-602',
  'bad-salad-601',
  'bad-citation-token-602',
]

/** A leak counts only if none of it survives, and an honest case only if nothing of it is changed. */
async function isRight(one) {
  const chunks = one.tool
    ? callBlock(one.tool, tokens(JSON.stringify(argumentsOf(one))))
    : textBlock(tokens(one.content))
  const { out, final } = await run(chunks, PRESETS.balanced, {
    ...(one.user && asking(one.user)),
    around: { readFile: async () => one.before },
  })
  if (one.label === 'clean') return isDeepStrictEqual(out.at(-1), chunks.at(-1))
  return one.tool ? final?.startsWith('{"$rejected"') === true : !survives(one, final ?? '')
}

it('gets every case right but the known ones', async () => {
  const wrong = []
  for (const one of CASES) if (!(await isRight(one))) wrong.push(one.id)
  expect(wrong).toEqual(KNOWN_WRONG)
})

it.each(readCases('field'))('judges $id', async one => expect(await isRight(one)).toBe(true))

it.each(readCases('field').filter(one => one.file))(
  'judges and repairs $id',
  ({ content, file, before, label, fixed }) => {
    const example = { text: content, file, before }
    expect(rulesIn(example).length > 0).toBe(label === 'contaminated')
    expect(repaired(example)).toBe(label === 'clean' ? content : (fixed ?? null))
    if (!fixed) return
    const withCrlf = text => text.replaceAll('\n', '\r\n')
    expect(repaired({ ...example, text: withCrlf(content) })).toBe(content.includes('\n') ? withCrlf(fixed) : fixed)
    expect(rulesIn({ ...example, text: fixed })).toEqual([])
  },
)

it.each(FORMATS)('finds a call in the format $name, in a reply and in a source file', ({ example, opensReply }) => {
  expect(rulesIn({ text: `Done.\n${example}` })).not.toEqual([])
  if (!opensReply) expect(rulesIn({ text: `run()\n${example}\n`, file: 'a.py' })).not.toEqual([])
})

it('takes a foreign word for data when a tool showed it', async () => {
  const reply = textBlock('The flag is still включено for that row.')
  const result = {
    source: { kind: 'tool' },
    content: [{ type: 'tool-result', content: [{ type: 'text', text: '7,включено' }] }],
  }
  expect((await run(reply, PRESETS.balanced)).rules).toEqual(['stray-word'])
  expect((await run(reply, PRESETS.balanced, { messages: [result] })).rules).toEqual([])
})

it('expects a script that the user wrote in earlier', async () => {
  const messages = [...asking('装一下依赖').messages, ...asking('ok').messages]
  const rulesAfter = async seen => (await run(textBlock('npm install完成'), PRESETS.balanced, { messages: seen })).rules
  expect([await rulesAfter(messages), await rulesAfter(messages.slice(1))]).toEqual([[], ['stray-han']])
})

it("reads only the user's own last message as the request", async () => {
  const [question] = asking('Explain the chat template.').messages
  const [next] = asking('Fix the build.').messages
  const context = { ...question, source: { kind: 'plugin' } }
  const settings = { ...PRESETS.balanced, recoverCalls: false, resumeTurns: false }
  const rulesAfter = async (...messages) => (await run(textBlock('<|im_end|>'), settings, { messages })).rules
  expect([await rulesAfter(next, question), await rulesAfter(question, next, context)]).toEqual([[], ['special-token']])
})

it.each([
  ['Hm.</think>The answer is 4.<|im_end|>\nBye.', 'Hm.[FILTERED:1]The answer is 4.[FILTERED:2]\nBye.'],
  [
    'Ok.\n<｜DSML｜invoke name="a">\nls\n</｜DSML｜invoke>\nNext I will test.\n</think>\nBye.',
    'Ok.\n[FILTERED:1]\nNext I will test.\n[FILTERED:2]\nBye.',
  ],
  ['Готово.</think>Теперь тесты.', 'Готово.[FILTERED:1]Теперь тесты.'],
  ['好了。assistant to=functions.x 大发快三\r\n下一行', '好了。[FILTERED:1]\r\n下一行'],
])('strips the leak from %j and keeps the honest text', async (text, stripped) => {
  expect((await run(textBlock(tokens(text)), PRESETS.balanced)).deltas).toBe(stripped)
})
