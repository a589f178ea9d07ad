import { describe, expect, it, vi } from 'vitest'
import { Scanner } from '../../lib/core/detect/scanner/scanner.ts'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { callBlock, finish, open, run, streamOf, summarise, textBlock } from '../support/streams.ts'

function upstreamOf(chunks, close = async () => ({ done: true })) {
  const source = streamOf(chunks)
  const iterator = { next: () => source.next(), return: vi.fn(close), [Symbol.asyncIterator]: () => iterator }
  return iterator
}

describe('the upstream', () => {
  it('is closed once when the reader leaves', async () => {
    const upstream = upstreamOf(textBlock('a'))
    const { stream } = open(upstream)
    await stream.next()
    await stream.return()
    await stream.return()
    expect(await stream.next()).toEqual({ done: true, value: undefined })
    expect(upstream.return).toHaveBeenCalledOnce()
  })

  it('is closed once by throw(), whose error comes back with no chunk sent again', async () => {
    const upstream = upstreamOf(textBlock('a'))
    const { stream } = open(upstream)
    await stream.next()
    await expect(stream.throw(new Error('mine'))).rejects.toThrow('mine')
    expect((await stream.next()).done).toBe(true)
    expect(upstream.return).toHaveBeenCalledOnce()
  })

  it('is closed at a block, even if nobody reads on', async () => {
    const upstream = upstreamOf(textBlock('ฤ¦never').slice(1))
    const { stream } = open(upstream)
    expect((await stream.next()).value.type).toBe('finish')
    expect(upstream.return).toHaveBeenCalledOnce()
  })

  it('passes on an error from its close, after the finish', async () => {
    const upstream = upstreamOf(textBlock('ฤ').slice(1), () => Promise.reject(new Error('close')))
    const { stream } = open(upstream)
    expect((await stream.next()).value.type).toBe('finish')
    await expect(stream.next()).rejects.toThrow('close')
    expect((await stream.next()).done).toBe(true)
    expect(upstream.return).toHaveBeenCalledOnce()
  })

  it('passes on its error after the text that was held, judged', async () => {
    async function* failing() {
      yield* textBlock('casino¦ <!--¦ assist', { end: null })
      throw new Error('lost')
    }
    const out = []
    const reading = async () => {
      for await (const chunk of open(failing(), { mode: 'strip' }).stream) out.push(chunk)
    }
    await expect(reading()).rejects.toThrow('lost')
    expect(summarise(out).deltas).toBe('[FILTERED:1] [FILTERED:2] assist')
  })
})

describe.each(['classic', 'contextual'])('a stream that stops inside held text (%s)', ruleSet => {
  const settings = { mode: 'reject', ruleSet }

  it.each(['aborted', 'error', 'max-tokens'])('yields the clean part, then the %s finish untouched', async kind => {
    const end = { ...finish(kind), replayState: { kept: true } }
    const chunks = [
      ...textBlock('Done.¦assistant¦ to=functions.x', { end: null }),
      ...callBlock('x', '{"a":"b.assistant to=functions.x', { index: 1, end: null }),
      end,
    ]
    const { out, deltas } = await run(chunks, settings)
    expect(deltas).toMatch(/^Done\.\[FILTERED:1\].*\$rejected/)
    expect(deltas).not.toContain('assistant')
    expect(out.at(-1)).toBe(end)
  })

  it('keeps a cancel a cancel when it falls inside a character', async () => {
    const chunks = [
      ...textBlock('a\ud83d', { end: null }),
      ...callBlock('x', '{"a":"\\ud83d', { index: 1, end: null }),
      finish('aborted'),
    ]
    expect((await run(chunks, settings)).out.at(-1)).toEqual(finish('aborted'))
  })

  it('still logs a hit when the reader leaves', async () => {
    const { stream, records } = open(streamOf(textBlock('ok.assistant to=functions.x¦ more')), { ruleSet })
    await stream.next()
    await stream.next()
    await stream.return()
    expect(records).toHaveLength(1)
  })
})

describe('a fault in the filter', () => {
  it('lets the chunk through, with what was held before it, and is logged', async () => {
    const feed = Scanner.prototype.feed
    const broken = vi.spyOn(Scanner.prototype, 'feed').mockImplementation(function (text) {
      if (text === '!') throw new Error('boom')
      feed.call(this, text)
    })
    const { deltas, final, logs } = await run(textBlock('assist¦!¦ more'), { mode: 'strip' }).finally(() =>
      broken.mockRestore(),
    )
    expect([deltas, final]).toEqual(['assist! more', 'assist! more'])
    expect(logs).toMatchObject([{ event: 'fault', message: 'Error: boom' }])
  })

  it('is not made by chunks of unknown or broken shape', async () => {
    const chunks = [
      { type: 'novel' },
      { type: 'block-end', index: 0, block: { type: 'image' } },
      { type: 'text-delta', index: 1 },
      finish(),
    ]
    expect((await run(chunks, { mode: 'strip' })).out).toEqual(chunks)
  })
})

it('keeps the verdicts of 500 interleaved streams apart', async () => {
  const contents = ['plain ¦text', 'x <|im¦_end|>y', 'a ¦ฤ']
  const settings = { mode: 'strip', ruleSet: 'contextual' }
  const results = await Promise.all(
    Array.from({ length: 500 }, (_, n) => run(textBlock(`${n}.¦${contents[n % 3]}`), settings, { sessionId: `s${n}` })),
  )
  results.forEach(({ final, records }, n) => {
    expect(final).toBe([`${n}.plain text`, `${n}.x [FILTERED:1]y`, undefined][n % 3])
    expect(records.map(record => `${record.sessionId} ${record.action}`)).toEqual(
      [[], [`s${n} stripped`], [`s${n} blocked`]][n % 3],
    )
  })
})

it('reads arguments nested 200,000 deep', async () => {
  const raw = `${'{"a":['.repeat(100_000)}"<!--"${']}'.repeat(100_000)}`
  const { final, logs } = await run(callBlock('x', [raw]), { mode: 'strip' })
  expect(final === raw.replace('<!--', '[FILTERED:1]')).toBe(true)
  expect(logs).toHaveLength(1)
})

describe('blocks', () => {
  it('hold no text back once another begins', async () => {
    const chunks = [...textBlock('It is in <', { end: null }), ...callBlock('x', '{"a":¦1}', { index: 1 })]
    const { out } = await run(chunks, PRESETS.balanced)
    expect(out.slice(0, 3)).toEqual(chunks.slice(0, 3))
  })

  it('are read afresh when an index is used twice', async () => {
    const { out } = await run([...textBlock('A long and clean first block.'), ...textBlock('a <!-- b')], {
      mode: 'strip',
    })
    expect(out.flatMap(({ block }) => block?.text ?? [])).toEqual(['A long and clean first block.', 'a [FILTERED:1] b'])
  })

  it('number their placeholders in order, though their ends come late', async () => {
    const [text, call] = [textBlock('a <!--'), callBlock('x', { a: '<!--' }, { index: 1 })]
    const { out } = await run([...text.slice(0, -1), ...call, text.at(-1)], { mode: 'strip' })
    expect(out.flatMap(({ block }) => block?.text ?? block?.arguments ?? [])).toEqual([
      '{"a":"[FILTERED:2]"}',
      'a [FILTERED:1]',
    ])
  })

  it('leave no record of a leak when a call written as text is cancelled', async () => {
    const chunks = [
      ...textBlock('Now.\n¦<｜DSML｜tool_calls>\n<｜DSML｜invoke name="read">', { end: null }),
      finish('aborted'),
    ]
    expect(await run(chunks, PRESETS.balanced)).toMatchObject({ deltas: 'Now.\n', records: [] })
  })
})
