// Adds up the hits that are close together into findings.
import { TextBuffer } from '../../text/buffer.ts'
import type { Span } from '../../text/span.ts'
import type { Finding, Hit, Passage, Rule, TextContext } from '../rule.ts'
import type { CompiledRules } from './compile.ts'
import { Cuts, RunCuts } from './cuts.ts'
import { Detector } from './detector.ts'
import { counting, findingOf, rulesOf, scoreOf } from './score.ts'

/** Reads one text as it arrives, adds up the hits that are close together, and says what to cut. */
export class Scanner {
  readonly cuts: Cuts
  readonly buffer = new TextBuffer()
  private readonly reach: number
  private readonly detector: Detector
  private readonly threshold: number
  private readonly report: (hits: Hit[], horizon: number, weak?: true) => void
  /** Recent hits that are not enough yet. */
  private undecided: Hit[] = []
  /** The group that the next hit may still join. */
  private open: { hits: Hit[]; rules: Set<Rule> } | undefined

  /** When `onFinding` is called, the text is known up to the offset `horizon`, or to its end. */
  constructor(
    rules: CompiledRules,
    context: TextContext,
    threshold: number,
    onFinding: (finding: Finding, horizon: number) => void,
  ) {
    this.reach = rules.set.reach
    this.detector = new Detector(rules, { context, buffer: this.buffer }, hit => this.add(hit))
    this.cuts = rules.set.findsRuns ? new RunCuts(this.buffer) : new Cuts()
    this.threshold = threshold
    this.report = (hits, horizon, weak) => onFinding({ ...findingOf(hits, context.surface), weak }, horizon)
  }

  /** Before this offset, the cuts are final. */
  get settled(): number {
    let { settled } = this.detector
    if (this.undecided.length > 0) settled = Math.min(settled, ...this.undecided.map(hit => hit.start))
    // The text between an open group and its next hit may be removed too.
    return this.open ? Math.min(settled, this.cuts.end) : settled
  }

  feed(text: string): void {
    this.buffer.append(text)
    this.detector.feed(text)
    if (this.open || this.undecided.length > 0) this.passTo(this.detector.frontier)
  }

  end(): void {
    this.detector.end()
    this.passTo(Infinity)
  }

  /** Closes the open group, and drops undecided hits, once no hit from `frontier` on could be near them. */
  private passTo(frontier: number): void {
    const { reach, open, cuts } = this
    const near = (hit: Hit): boolean => frontier <= hit.at + reach
    if (!this.undecided.every(near)) {
      // A weak hit that found no other is logged, if its rule's full weight would have been enough.
      const lone = this.undecided.filter(hit => hit.weak && !near(hit) && 2 * hit.rule.weight >= this.threshold)
      for (const hit of lone) this.report([hit], hit.at + reach, true)
      this.undecided = this.undecided.filter(near)
    }
    cuts.grow()
    if (!open || frontier <= cuts.end + reach) return
    this.open = undefined
    cuts.seal()
    this.report(open.hits, cuts.end + reach)
  }

  /** Takes the next hit. */
  add(hit: Hit): void {
    this.passTo(hit.at)
    this.undecided.push(hit)
    const hits = counting(this.undecided, this.open?.rules)
    if (hits.length === 0 || (!this.open && scoreOf(rulesOf(hits), 'text') < this.threshold)) return
    this.open ??= { hits: [], rules: new Set() }
    this.undecided = this.undecided.filter(other => !hits.includes(other))
    for (const counted of hits) {
      this.open.hits.push(counted)
      this.open.rules.add(counted.rule)
      this.cuts.add(counted)
    }
  }
}

/** Groups the hits that were found in a whole text, and says what to cut from it. */
export function groupHits(
  rules: CompiledRules,
  { text, context }: Passage,
  threshold: number,
  hits: readonly Hit[],
): { findings: Finding[]; cuts: Span[] } {
  const findings: Finding[] = []
  if (hits.length === 0) return { findings, cuts: [] }
  const scanner = new Scanner(rules, context, threshold, finding => findings.push(finding))
  scanner.buffer.append(text)
  for (const hit of hits) scanner.add(hit)
  scanner.end()
  return { findings, cuts: scanner.cuts.spans }
}
