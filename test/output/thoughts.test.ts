import { describe, expect, it } from 'vitest'
import { Session } from '../../lib/core/session/session.ts'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { pieces } from '../../scripts/rig/replies.mts'
import { asking, callBlock, finish, run, textBlock } from '../support/streams.ts'

const blocksOf = ({ out }) => out.flatMap(({ block }) => (block ? [[block.type, block.text]] : []))
const reply = (text, settings = PRESETS.balanced, request = {}) =>
  run([...textBlock(pieces(text, 3)), finish()], settings, request)

describe('a thought at the start of a reply', () => {
  it.each([
    '<think>\nTwo and two.</think>\n\nIt is 4.',
    '\n<thinking>Two and two.</thinking>It is 4.',
    '<seed:think>Two and two.</seed:think>It is 4.',
    '◁think▷Two and two.◁/think▷It is 4.',
    '[THINK]Two and two.[/THINK]It is 4.',
    '<|channel>thought\nTwo and two.<channel|>It is 4.',
    '<|channel|>analysis<|message|>Two and two.<|end|><|start|>assistant<|channel|>final<|message|>It is 4.<|return|>',
    '<think>\n\n</think><think>Two and two.</think>It is 4.',
  ])('becomes reasoning: %j', async text => {
    const result = await reply(text)
    expect(blocksOf(result)).toEqual([
      ['reasoning', 'Two and two.'],
      ['text', 'It is 4.'],
    ])
    expect(result.records[0]).toMatchObject({ action: 'stripped', code: 'thought' })
  })

  it('does not end at a closer in a code span', async () => {
    expect(blocksOf(await reply('<think>Is `</think>` the end?</think>No.'))).toEqual([
      ['reasoning', 'Is `</think>` the end?'],
      ['text', 'No.'],
    ])
  })

  it('is asked for again if it is all that there is', async () => {
    const { note } = await reply('<think>I still have to', PRESETS.balanced, { around: { session: new Session('s') } })
    expect(note).toMatch(/no reply/)
  })

  it.each([
    ['deepseek-gateway', { type: 'reasoning', thinkingSignature: 'reasoning_content' }],
    ['strict-gateway', { type: 'reasoning' }],
  ])('takes the place of its block in the replay state for %s', async (provider, entry) => {
    const replayState = {
      response: { api: 'openai-completions' },
      blocks: [{ type: 'text' }, { type: 'tool-call', thoughtSignature: 's' }],
    }
    const chunks = [
      ...textBlock('<think>Hm.</think>\n'),
      ...callBlock('x', {}, { index: 1 }),
      { ...finish(), replayState },
    ]
    const { out } = await run(chunks, PRESETS.balanced, { provider })
    expect(out.flatMap(({ type, blockType, index }) => (type === 'block-start' ? [[index, blockType]] : []))).toEqual([
      [0, 'reasoning'],
      [1, 'tool-call'],
    ])
    expect(out.at(-1).replayState.blocks).toEqual([entry, replayState.blocks[1]])
  })

  it.each([
    ['the user asked for it', PRESETS.balanced, asking('Reason in <thinking> tags.')],
    ['its rule is off', { ...PRESETS.balanced, disabledRules: ['think-tag'] }, {}],
    ['findings are only logged', { ...PRESETS.balanced, mode: 'audit' }, {}],
  ])('stays in the reply if %s', async (_, settings, request) => {
    const text = '<thinking>Hm</thinking>Yes.'
    expect(blocksOf(await reply(text, settings, request))).toEqual([['text', text]])
  })

  it('is not a sentence about the tag', async () => {
    expect(blocksOf(await reply('<think> is the tag that opens the reasoning.')).map(([type]) => type)).toEqual([
      'text',
    ])
  })
})

describe('a bare marker', () => {
  it.each([
    '</think>\nThe port is 8080.',
    'The port is 8080.<|im_end|>\n',
    '<|im_start|>assistant\nThe port is 8080.<｜end▁of▁sentence｜>',
  ])('is dropped at the start or end of a reply, with a record: %j', async text => {
    const result = await reply(text)
    expect([result.deltas, result.final, result.records[0].action]).toEqual([
      'The port is 8080.',
      'The port is 8080.',
      'stripped',
    ])
  })

  it.each([
    ['between words', 'It is<|im_end|> 8080.', 'It is[FILTERED:1] 8080.'],
    ['when more than markers went', 'Done.assistant to=functions.edit 彩神争霸', 'Done.[FILTERED:1]'],
  ])('leaves a placeholder %s', async (_, text, shown) => expect((await reply(text)).final).toBe(shown))
})
