import type { Ending } from '../messages/endings.ts'
import type { Text } from '../messages/message.ts'

const MAX_DENIED_IN_A_ROW = 3
const MAX_DENIED_IN_A_TURN = 8
const MAX_RETRIES_IN_A_TURN = 10

/** Why a call did not run. */
export interface Denial {
  readonly reason: Text
  readonly facts?: Ending['facts']
}

/** What has been spent in one turn. Each way in which the filter makes the model try again has its bound here. */
export class RetryBudget {
  /** How many steps have followed the turn's first. */
  steps = 0
  retriesInARow = 0
  /** Why the turn must end, once the same call has failed too often. */
  stuckOn: Text | undefined
  private readonly retries: { kind: string; step: number }[] = []
  private resamples = 0
  private readonly denials: Denial[] = []
  private deniedInARow = 0
  /** The longest run of denials that reached the limit. A parallel call that ran after it does not undo it. */
  private fatalRun = 0

  /** A new step begins, so the response before it was accepted. One that only continues a reply keeps the run going. */
  step(): void {
    this.steps++
    this.resamples = 0
    if (!this.follows('token-limit')) this.retriesInARow = 0
  }

  canRetry(maxRetries: number): boolean {
    return this.retriesInARow < maxRetries && this.retries.length < MAX_RETRIES_IN_A_TURN
  }

  /** Spends one retry, if one is left. */
  retry(maxRetries: number, kind: string): boolean {
    if (!this.canRetry(maxRetries)) return false
    this.retriesInARow++
    this.retries.push({ kind, step: this.steps })
    return true
  }

  hasRetried(kind: string): boolean {
    return this.retries.some(retry => retry.kind === kind)
  }

  /** Whether this step exists because the one before it ended in a retry of this kind. */
  follows(kind: string): boolean {
    return this.retries.some(retry => retry.kind === kind && retry.step === this.steps - 1)
  }

  /** Spends one of this step's tries after a Track A block, if one is left. */
  resample(maxResamples: number): boolean {
    return this.resamples++ < maxResamples
  }

  denied(denial: Denial): void {
    if (++this.deniedInARow >= MAX_DENIED_IN_A_ROW) this.fatalRun = Math.max(this.fatalRun, this.deniedInARow)
    // A program can make any number of calls in one step.
    if (this.denials.length < 1000) this.denials.push(denial)
  }

  /** A call ran. */
  ran(): void {
    this.deniedInARow = 0
  }

  /** Set once too many calls were denied, and the model is not to be asked again. The facts are those of them all. */
  get exhausted(): (Required<Denial> & { count: number; inARow: boolean }) | undefined {
    const { denials, fatalRun } = this
    const last = denials.at(-1)
    if (!last || (fatalRun === 0 && denials.length < MAX_DENIED_IN_A_TURN)) return undefined
    const rules = new Set(denials.flatMap(({ facts }) => facts?.rules?.split(',') ?? []))
    const isOneFile = denials.every(({ facts }) => facts?.file === last.facts?.file)
    const facts = { ...last.facts, rules: [...rules].join(), file: isOneFile ? last.facts?.file : undefined }
    return { reason: last.reason, facts, count: fatalRun || denials.length, inARow: fatalRun > 0 }
  }
}
