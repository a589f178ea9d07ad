import { type Group, Scanner, scanWhole } from '../rules/engine/scanner.ts'
import { chief, rulesOf, scoreOf } from '../rules/engine/score.ts'
import { sampleAround, type Sliceable } from '../text/sample.ts'
import { characterAt, replaceSpans, trailingHalf } from '../text/span.ts'
import { Tape } from '../text/tape.ts'
import type { TextDelta, TextEnd } from './chunks.ts'
import { HeldText } from './held-text.ts'
import { leakReason } from '../judge/reasons.ts'
import type { Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { Response } from './response.ts'
import { placeholder } from '../judge/rewrite.ts'

const MAX_HELD = 256

/** Both tracks for one block of text or reasoning. */
export class TextBlock {
  readonly kind: 'text' | 'reasoning'
  private readonly response: Response
  private readonly scanner: Scanner
  /** The scanner's own, where that reads all of the text as it arrives. */
  private readonly tape: Tape
  private readonly held: HeldText
  private readonly checksScripts: boolean
  private readonly strips: boolean
  /** How many more characters Track B reads; 0 once the scanner has ended. */
  private budget: number
  /** Half a surrogate pair at the end of the text, which Track A cannot judge yet. */
  private half = ''
  /** The hits reported from the deltas, so that a `block-end` that differs does not report them again. */
  private readonly reported = new Set<string>()

  constructor(response: Response, kind: 'text' | 'reasoning') {
    const { settings, rules } = response.policy
    this.kind = kind
    this.response = response
    this.scanner = new Scanner(rules, response.source, settings.minScore, group => {
      this.reported.add(this.identity(group, this.tape))
      this.report(group, this.tape)
    })
    this.budget = settings.maxScanLen || Infinity
    this.checksScripts = kind === 'text' || settings.checkReasoning
    // A provider is sent its reasoning back as it wrote it, so a rewrite would remove nothing.
    this.strips = kind === 'text' && response.mode !== 'audit'
    this.tape = this.strips && !settings.maxScanLen ? this.scanner.tape : new Tape()
    this.held = new HeldText(
      response,
      this.tape,
      this.strips ? this.scanner.cuts.spans : [],
      this.strips ? MAX_HELD : 0,
    )
  }

  /** Returns true for a delta that is to be yielded as it is, and was not put in `out`. */
  push(delta: TextDelta): boolean {
    const { text } = delta
    const { tape, strips } = this
    const gate = this.checksScripts ? this.response.gate : undefined
    if (!strips && this.half === '' && tape.appendPlain(text, gate?.passes)) return true
    const start = tape.length
    if (gate && !this.passes(text, false)) return false
    this.read(text)
    const judged = tape.length - Number(this.half !== '')
    return this.held.push(delta, start, strips && this.budget > 0 ? Math.min(judged, this.scanner.settled) : judged)
  }

  /** Ends the block, with its `block-end` if it has one. A block that is `cutShort` may stop inside a character. */
  end(chunk: TextEnd | undefined, cutShort: boolean): void {
    if (!cutShort && !this.passes('', true)) return
    this.endScan()
    if (chunk && !this.tape.equals(chunk.block.text)) return this.endDifferently(chunk)
    this.flush()
    if (chunk) this.yieldEnd(chunk, this.scanner)
  }

  /** Reports what was found in a block that will yield nothing more. */
  abandon(): void {
    this.endScan()
  }

  /** Yields all that is held, less what was found in it. */
  flush(): void {
    this.held.release(this.tape.length)
  }

  private read(text: string): void {
    if (this.tape === this.scanner.tape) return this.scanner.feed(text)
    this.tape.append(text)
    if (!this.strips || this.budget === 0) return
    this.scanner.feed(text.slice(0, this.budget))
    if (text.length < this.budget) this.budget -= text.length
    else this.endScan()
  }

  private endScan(): void {
    if (this.budget === 0) return
    // Text that is only logged is scanned in one go, which costs less than a delta at a time.
    if (!this.strips) this.scanner.feed(this.tape.slice(0, this.budget))
    this.scanner.end()
    this.budget = 0
  }

  /** Track A for the next piece of text. */
  private passes(piece: string, final: boolean): boolean {
    const { gate, policy } = this.response
    const { half } = this
    this.half = ''
    if (!gate || !this.checksScripts) return true
    const text = half + piece
    const at = gate.firstOutside(text, final)
    if (at < 0) {
      this.half = trailingHalf(text)
      return true
    }
    const start = this.tape.length - half.length
    const before = this.tape.slice(Math.max(0, start - policy.settings.maxSampleLen - MAX_HELD), start)
    const char = characterAt(text, at)
    if (!this.response.recordOnly) {
      // Track B reads as far as the character and reports first, wherever the cut fell.
      this.read(text.slice(half.length, at + char.length))
      this.endScan()
    }
    return !this.offend(before + text.slice(0, at), char, piece)
  }

  private offend(before: string, char: string, deltaText: string): boolean {
    return this.response.offend({ char, text: before + char }, this.where, { kind: this.kind, deltaText })
  }

  /** A `block-end` that is not the sum of its deltas is judged by itself. */
  private endDifferently(chunk: TextEnd): void {
    const { text } = chunk.block
    const { gate, policy, source } = this.response
    const { minScore, maxScanLen } = policy.settings
    const at = gate && this.checksScripts ? gate.firstOutside(text, true) : -1
    const blocked = at >= 0 && this.offend(text.slice(0, at), characterAt(text, at), text)
    const read = text.slice(0, Math.min(blocked ? at : Infinity, maxScanLen || Infinity))
    const scan = scanWhole(policy.rules, source, minScore, read)
    for (const group of scan.groups) if (!this.reported.has(this.identity(group, read))) this.report(group, read)
    if (blocked) return
    // What is held may be the start of a hit that only the block-end completes.
    if (!this.strips || scan.cuts.spans.length <= this.scanner.cuts.spans.length) this.flush()
    this.yieldEnd(chunk, scan)
  }

  private yieldEnd(chunk: TextEnd, { cuts }: Pick<Scanner, 'cuts'>): void {
    const { out, nextNumber } = this.response
    if (!this.strips || cuts.spans.length === 0) return out.push(chunk)
    const text = replaceSpans(chunk.block.text, cuts.spans, (_, index) =>
      placeholder(this.held.numbers[index] ?? nextNumber()),
    )
    out.push({ ...chunk, block: { ...chunk.block, text } })
  }

  private get where(): Text {
    return say(this.kind === 'text' ? 'in.reply' : 'in.reasoning')
  }

  private identity({ hits }: Group, text: Sliceable): string {
    const { rule, start, end } = chief(hits)
    return `${rule.id} ${text.slice(start, end)}`
  }

  private report({ hits, horizon, weak }: Group, text: Sliceable): void {
    const { reporter, policy } = this.response
    const { maxSampleLen, maxScanLen } = policy.settings
    const rules = rulesOf(hits)
    const score = scoreOf(rules, 'text')
    const sample = sampleAround(text, chief(hits), maxSampleLen, Math.min(horizon, maxScanLen || Infinity))
    const action = this.strips && !weak ? 'stripped' : 'logged'
    reporter.scored({ action, score, rules, reason: leakReason(rules, score, this.where), ...sample })
  }
}
