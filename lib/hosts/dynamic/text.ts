import { heaviestHit, rulesOf, scoreOf } from '../../core/detect/scanner/score.ts'
import { nameOfText } from '../../core/judge/reasons.ts'
import { placeholder } from '../../core/judge/rewrite.ts'
import type { TextKind } from '../../core/output/events.ts'
import { sampleAround } from '../../core/text/sample.ts'
import { replaceSpans, trailingHalf } from '../../core/text/span.ts'
import type { TextChunk, TextEndChunk } from '../dsh/stream/chunks.ts'
import type { Block, Shared } from './filter.ts'
import { HeldChunks } from './held-text.ts'
import { Markers, REACH } from './markers.ts'

export function textBlock(shared: Shared, kind: TextKind): Block {
  const { settings, log, out, nextNumber } = shared
  const strips = kind === 'text' && shared.mode !== 'audit'
  const where = nameOfText(kind, log.origin.purpose)
  let markers = new Markers(settings)
  const held = new HeldChunks(out, markers.buffer, strips ? markers.cuts.spans : [], nextNumber)
  const flush = (): void => held.release(markers.buffer.length)
  /** Half a surrogate pair at the end of the text, which Track A cannot judge yet. */
  let half = ''

  /** Track A for the next piece of text. Returns whether the response ends. */
  function stops(piece: string, final: boolean): boolean {
    const { buffer } = markers
    const text = half + piece
    const start = buffer.length - half.length
    const at = kind === 'text' || settings.checkReasoning ? shared.strayAt(text, final) : -1
    half = trailingHalf(text)
    if (
      at < 0 ||
      !shared.offend(buffer.slice(0, start) + text, start + at, where, { block: { kind, deltaText: piece } })
    )
      return false
    buffer.append(text.slice(buffer.length - start, at))
    return true
  }

  function abandon(): void {
    markers.read(true)
    for (const { hits, end } of markers.groups.splice(0)) {
      const rules = rulesOf(hits)
      const score = scoreOf(rules, 'text')
      const sample = sampleAround(
        markers.buffer,
        heaviestHit(hits),
        settings.maxSampleLen,
        Math.min(end + REACH, settings.maxScanLen || Infinity),
      )
      log.scored({ action: strips ? 'stripped' : 'logged', score, rules, ...sample })
    }
  }

  return {
    flush,
    abandon,
    push(delta: TextChunk) {
      const { buffer } = markers
      const start = buffer.length
      if (stops(delta.text, false)) return
      buffer.append(delta.text)
      if (held.push(delta, start, strips ? markers.read(false) : buffer.length - half.length)) out.push(delta)
    },
    end(chunk: TextEndChunk | undefined, cutShort) {
      if (!cutShort && stops('', true)) return
      abandon()
      const found = markers.cuts.spans.length
      const text = chunk?.block.text
      // A `block-end` that is not the sum of its deltas is judged by itself.
      if (text !== undefined && markers.buffer.toString() !== text) {
        const deltas = markers
        markers = new Markers(settings)
        if (stops(text, true)) return
        markers.buffer.append(text)
        markers.read(true)
        // What is held may be the start of a hit that only the block-end completes.
        if (markers.cuts.spans.length <= found) held.release(deltas.buffer.length)
        else abandon()
      } else flush()
      if (!chunk) return
      const clean = replaceSpans(chunk.block.text, strips ? markers.cuts.spans : [], (_, at) =>
        placeholder(held.numbers[at] ?? nextNumber()),
      )
      out.push({ ...chunk, block: { ...chunk.block, text: clean } })
    },
  }
}
