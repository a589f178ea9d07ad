// Track B for text and reasoning, which the judge's scanner reads as they arrive.
import type { Finding } from '../../detect/rule.ts'
import { Scanner } from '../../detect/scanner/scanner.ts'
import { contextOf } from '../../judge/judge.ts'
import { leakReason, nameOfText } from '../../judge/reasons.ts'
import { TextBuffer } from '../../text/buffer.ts'
import { sampleAround } from '../../text/sample.ts'
import type { BlockEnd, Finish, StreamEvent, TextDelta, TextKind } from '../events.ts'
import { HeldText } from '../held-text.ts'
import type { ResponseContext } from '../response.ts'
import { type BlockReader, ownEnd, perBlock, type Stage } from '../stage.ts'
import { LeaksInCall } from './call.ts'
import { Placeholders } from './placeholders.ts'

/** The most clean text that may be held back. */
const MAX_HELD = 256

/** A scanner that reports its findings with `action`. */
function scannerFor(response: ResponseContext, kind: TextKind, action: 'stripped' | 'logged'): Scanner {
  const { reporter, policy, request, conversation } = response
  const { minScore, maxSampleLen } = policy.settings
  function report({ rules, score, weak, start, end }: Finding, horizon: number): void {
    const sample = sampleAround(scanner.buffer, { start, end }, maxSampleLen, horizon)
    const reason = leakReason(rules, score, nameOfText(kind, request.purpose))
    reporter.scored({ action: weak ? 'logged' : action, score, rules, reason, ...sample })
  }
  const situation = contextOf({ kind: 'say', channel: 'reply', text: '' }, conversation)
  const scanner: Scanner = new Scanner(policy.rules, situation, minScore, report)
  return scanner
}

/** Holds nothing back. The text is scanned in one piece at its end, which is cheaper than a delta at a time. */
function loggedText(response: ResponseContext, kind: TextKind): BlockReader<TextDelta> {
  const text = new TextBuffer()
  function flush(): StreamEvent[] {
    const scanner = scannerFor(response, kind, 'logged')
    scanner.feed(text.slice(0, response.policy.settings.maxScanLen || text.length))
    scanner.end()
    return []
  }
  return {
    push(delta) {
      text.append(delta.text)
      return [delta]
    },
    end: by => [...flush(), ...ownEnd(by)],
    flush,
  }
}

/** Holds text until the scanner has settled it, and replaces each leak with a placeholder. */
class StrippedText implements BlockReader<TextDelta> {
  private readonly response: ResponseContext
  private readonly scanner: Scanner
  private readonly held = new HeldText()
  private readonly placeholders: Placeholders
  /** How many of the scanner's cuts have been given a placeholder. */
  private replaced = 0
  private isScanning = true

  constructor(response: ResponseContext) {
    this.response = response
    this.scanner = scannerFor(response, 'text', 'stripped')
    this.placeholders = new Placeholders(response)
  }

  push(delta: TextDelta): StreamEvent[] {
    const { scanner, held } = this
    const { maxScanLen } = this.response.policy.settings
    const end = held.end + delta.text.length
    if (this.isScanning) scanner.feed(maxScanLen ? delta.text.slice(0, maxScanLen - held.end) : delta.text)
    if (maxScanLen && end >= maxScanLen) this.endScan()
    const settled = this.isScanning ? scanner.settled : end
    const split = end - held.start > MAX_HELD
    if (scanner.cuts.spans.length === 0) return this.placeholders.text(held.push(delta, settled, split))
    return [...held.push(delta, -1, false), ...this.release(settled, split)]
  }

  end(by: BlockEnd | Finish): StreamEvent[] {
    return [...this.flush(), ...ownEnd(by)]
  }

  flush(): StreamEvent[] {
    this.endScan()
    return [...this.release(this.held.end, true), ...this.placeholders.end()]
  }

  private endScan(): void {
    if (!this.isScanning) return
    this.isScanning = false
    this.scanner.end()
  }

  /** The text before `limit`, with a placeholder for each cut. The last cut that was replaced may have grown since. */
  private release(limit: number, split: boolean): TextDelta[] {
    const { held, placeholders } = this
    const { cuts, buffer } = this.scanner
    const released: TextDelta[][] = []
    for (let at = Math.max(0, this.replaced - 1), cut; (cut = cuts.spans[at]) && cut.start < limit; at++) {
      released.push(placeholders.text(held.take(cut.start)))
      const [first] = held.take(Math.min(cut.end, limit))
      if (!first || at < this.replaced) continue
      const { start } = cut
      released.push(placeholders.gap({ at: first, removed: () => buffer.slice(start, cuts.spans[at]?.end ?? start) }))
      this.replaced++
    }
    return [...released.flat(), ...placeholders.text(held.take(limit, split))]
  }
}

export function leaksStage(response: ResponseContext): Stage {
  const strips = response.mode !== 'audit'
  return perBlock({
    // A provider is sent its reasoning back as it wrote it, so stripping reasoning would remove nothing.
    text: kind => (kind === 'text' && strips ? new StrippedText(response) : loggedText(response, kind)),
    call: index => new LeaksInCall(response, index),
    flushesText: strips,
  })
}
