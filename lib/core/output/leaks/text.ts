import { situationOf } from '../../judge/judge.ts'
import { leakReason, nameOfText } from '../../judge/reasons.ts'
import { placeholder } from '../../judge/rewrite.ts'
import { type Group, Scanner, scanWhole } from '../../detect/scanner/scanner.ts'
import { chief, rulesOf, scoreOf } from '../../detect/scanner/score.ts'
import type { Situation } from '../../detect/rule.ts'
import type { Queue } from '../../text/queue.ts'
import { sampleAround, type Sliceable } from '../../text/sample.ts'
import { replaceSpans, type Span } from '../../text/span.ts'
import { type Tape, TapePrefix } from '../../text/tape.ts'
import type { TextReader } from '../block-stage.ts'
import type { Chunk, TextDelta, TextEnd, TextKind } from '../chunks.ts'
import type { Response } from '../response.ts'
import type { Waiver } from '../stage.ts'
import { HeldText } from './held-text.ts'

/** A small integer, which is quicker to count with than `Infinity`. No string is this long. */
const NO_LIMIT = 2 ** 30 - 1

/** Track B for a block of text or reasoning. It feeds the judge's scanner piece by piece, to the same verdict. */
export class LeaksInText implements TextReader {
  readonly kind: TextKind
  private readonly response: Response
  private readonly out: Queue<Chunk>
  private readonly index: number
  private readonly situation: Situation
  private readonly scanner: Scanner
  /** The text that has come this far. */
  private readonly tape: Tape
  /** Absent where findings are only logged, and so nothing is held. */
  private readonly held: HeldText | undefined
  /** How many more characters are read; 0 once the scanner has ended. */
  private budget: number
  /** The hits reported from the deltas, so that a `block-end` that differs does not report them again. */
  private readonly reported = new Set<string>()

  constructor(response: Response, kind: TextKind, out: Queue<Chunk>, index: number) {
    const { settings, rules } = response.policy
    this.kind = kind
    this.response = response
    this.out = out
    this.index = index
    this.situation = situationOf({ kind: 'say', channel: 'reply', text: '' }, response.conversation)
    this.scanner = new Scanner(
      rules,
      this.situation,
      settings.minScore,
      group => {
        this.reported.add(identity(group, this.tape))
        this.report(group, this.tape)
      },
      new TapePrefix(response.tapeOf(index)),
    )
    this.budget = settings.maxScanLen || NO_LIMIT
    // A provider is sent its reasoning back as it wrote it, so a rewrite would remove nothing.
    const strips = kind === 'text' && response.mode !== 'audit'
    this.tape = new TapePrefix(response.tapeOf(index))
    this.held = strips ? new HeldText(out, this.tape, this.scanner.cuts.spans, response.nextNumber) : undefined
  }

  push(delta: TextDelta): boolean {
    const { tape, held } = this
    const { text } = delta
    const start = tape.length
    tape.length += text.length
    if (!held) return true
    if (text.length < this.budget) {
      this.scanner.feed(text)
      this.budget -= text.length
    } else this.endScan()
    return held.push(delta, start, this.budget > 0 ? this.scanner.settled : tape.length)
  }

  waiver(): Waiver | undefined {
    return this.held ? undefined : this
  }

  skip(length: number): void {
    this.tape.length += length
  }

  end(chunk: TextEnd | undefined): void {
    this.endScan()
    if (chunk && !this.tape.equals(chunk.block.text)) return this.endDifferently(chunk)
    this.flush()
    if (chunk) this.yieldEnd(chunk, this.scanner.cuts.spans)
  }

  flush(): void {
    this.held?.release(this.tape.length)
  }

  abandon(): void {
    this.endScan()
    // The page shows a block as its `block-end` has it.
    const block = { type: this.kind, text: '' }
    if (this.response.ending?.discards) this.out.push({ type: 'block-end', index: this.index, block })
  }

  /** Text that is only logged is all scanned here, in one go, which costs less than a delta at a time. */
  private endScan(): void {
    if (this.budget === 0) return
    const { length } = this.scanner.tape
    this.scanner.feed(this.tape.slice(length, length + this.budget))
    this.scanner.end()
    this.budget = 0
  }

  /** A `block-end` that is not the sum of its deltas is judged by itself. */
  private endDifferently(chunk: TextEnd): void {
    const { rules, settings } = this.response.policy
    const read = chunk.block.text.slice(0, settings.maxScanLen || Infinity)
    const { groups, cuts } = scanWhole(rules, this.situation, settings.minScore, read)
    for (const group of groups) if (!this.reported.has(identity(group, read))) this.report(group, read)
    // What is held may be the start of a hit that only the block-end completes.
    if (cuts.spans.length <= this.scanner.cuts.spans.length) this.flush()
    this.yieldEnd(chunk, cuts.spans)
  }

  private yieldEnd(chunk: TextEnd, cuts: readonly Span[]): void {
    const { held, out, response } = this
    if (!held || cuts.length === 0) return out.push(chunk)
    const text = replaceSpans(chunk.block.text, cuts, (_, at) => placeholder(held.numbers[at] ?? response.nextNumber()))
    out.push({ ...chunk, block: { ...chunk.block, text } })
  }

  private report({ hits, horizon, weak }: Group, text: Sliceable): void {
    const { reporter, policy, request } = this.response
    const { maxSampleLen, maxScanLen } = policy.settings
    const rules = rulesOf(hits)
    const score = scoreOf(rules, 'text')
    const sample = sampleAround(text, chief(hits), maxSampleLen, Math.min(horizon, maxScanLen || Infinity))
    const reason = leakReason(rules, score, nameOfText(this.kind, request.purpose))
    reporter.scored({ action: this.held && !weak ? 'stripped' : 'logged', score, rules, reason, ...sample })
  }
}

function identity({ hits }: Group, text: Sliceable): string {
  const { rule, start, end } = chief(hits)
  return `${rule.id} ${text.slice(start, end)}`
}
