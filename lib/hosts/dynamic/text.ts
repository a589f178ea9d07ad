import { nameOfText } from '../../core/judge/reasons.ts'
import { placeholder } from '../../core/judge/rewrite.ts'
import { chief, rulesOf, scoreOf } from '../../core/detect/scanner/score.ts'
import type { TextDelta, TextEnd, TextKind } from '../../core/output/chunks.ts'
import { HeldText } from '../../core/output/leaks/held-text.ts'
import { sampleAround } from '../../core/text/sample.ts'
import { replaceSpans, trailingHalf } from '../../core/text/span.ts'
import type { Block, Shared } from './block.ts'
import { Markers, REACH } from './markers.ts'

export function textBlock(shared: Shared, kind: TextKind): Block {
  const { settings, log, out, nextNumber } = shared
  const strips = kind === 'text' && shared.mode !== 'audit'
  const where = nameOfText(kind, log.origin.purpose)
  let markers = new Markers(settings)
  const held = new HeldText(out, markers.tape, strips ? markers.cuts.spans : [], nextNumber)
  const flush = (): void => held.release(markers.tape.length)
  /** Half a surrogate pair at the end of the text, which Track A cannot judge yet. */
  let half = ''

  /** Track A for the next piece of text. Returns whether the response ends. */
  function stops(piece: string, final: boolean): boolean {
    const { tape } = markers
    const text = half + piece
    const start = tape.length - half.length
    const at = kind === 'text' || settings.checkReasoning ? shared.strayAt(text, final) : -1
    half = trailingHalf(text)
    if (at < 0 || !shared.offend(tape.slice(0, start) + text, start + at, where, { block: { kind, deltaText: piece } }))
      return false
    tape.append(text.slice(tape.length - start, at))
    return true
  }

  function abandon(): void {
    markers.read(true)
    for (const { hits, end } of markers.groups.splice(0)) {
      const rules = rulesOf(hits)
      const score = scoreOf(rules, 'text')
      const sample = sampleAround(
        markers.tape,
        chief(hits),
        settings.maxSampleLen,
        Math.min(end + REACH, settings.maxScanLen || Infinity),
      )
      log.scored({ action: strips ? 'stripped' : 'logged', score, rules, ...sample })
    }
  }

  return {
    flush,
    abandon,
    push(delta: TextDelta) {
      const { tape } = markers
      const start = tape.length
      if (stops(delta.text, false)) return
      tape.append(delta.text)
      if (held.push(delta, start, strips ? markers.read(false) : tape.length - half.length)) out.push(delta)
    },
    end(chunk: TextEnd | undefined, cutShort) {
      if (!cutShort && stops('', true)) return
      abandon()
      const found = markers.cuts.spans.length
      const text = chunk?.block.text
      // A `block-end` that is not the sum of its deltas is judged by itself.
      if (text !== undefined && !markers.tape.equals(text)) {
        const deltas = markers
        markers = new Markers(settings)
        if (stops(text, true)) return
        markers.tape.append(text)
        markers.read(true)
        // What is held may be the start of a hit that only the block-end completes.
        if (markers.cuts.spans.length <= found) held.release(deltas.tape.length)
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
