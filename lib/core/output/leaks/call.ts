import { actionsOf } from '../../judge/actions.ts'
import { judge } from '../../judge/judge.ts'
import { withPast } from '../../judge/past.ts'
import { rejectedArguments } from '../../judge/rejection.ts'
import { denialOf, type Judged, reportVerdict } from '../../judge/report.ts'
import { rewrittenArguments } from '../../judge/rewrite.ts'
import type { CallAction } from '../../judge/action.ts'
import type { Queue } from '../../text/queue.ts'
import type { Tape } from '../../text/tape.ts'
import type { CallReader } from '../block-stage.ts'
import type { CallDelta, CallEnd, Chunk } from '../chunks.ts'
import type { Response } from '../response.ts'
import type { Waiver } from '../stage.ts'

/** Track B for a tool call. Where a verdict can change the call, its deltas wait, as the host logs all that is yielded. */
export class LeaksInCall implements CallReader {
  readonly kind = 'tool-call'
  private readonly response: Response
  private readonly out: Queue<Chunk>
  private readonly holds: boolean
  private readonly tape: Tape
  /** How much of the tape has come this far. */
  private length = 0
  private held: CallDelta[] = []
  private id = ''
  private name = ''

  constructor(response: Response, out: Queue<Chunk>, index: number) {
    this.tape = response.tapeOf(index)
    this.response = response
    this.out = out
    this.holds = response.mode !== 'audit'
  }

  push(delta: CallDelta): boolean {
    this.id = delta.id || this.id
    this.name = delta.name || this.name
    this.length += delta.argumentsDelta.length
    // A delta before the arguments begin tells the user which tool is coming.
    if (!this.holds || this.length === 0) return true
    this.held.push(delta)
    return false
  }

  waiver(): Waiver | undefined {
    return this.holds ? undefined : this
  }

  skip(length: number): void {
    this.length += length
  }

  async end(chunk: CallEnd | undefined): Promise<void> {
    const raw = chunk?.block.arguments ?? this.tape.slice(0, this.length)
    this.id = chunk?.block.id ?? this.id
    this.name = chunk?.block.name || this.name
    const final = this.enforce(raw, await this.judge(raw, this.response.nextNumber))
    const [first] = this.held
    if (first && (final !== raw || (await this.hasOtherLeak(raw)))) {
      this.held = [{ ...first, id: this.id, ...(this.name ? { name: this.name } : {}), argumentsDelta: final }]
    }
    this.flush()
    if (chunk) this.out.push(final === raw ? chunk : { ...chunk, block: { ...chunk.block, arguments: final } })
  }

  flush(): void {
    for (const delta of this.held) this.out.push(delta)
    this.held = []
  }

  /** Deltas that the `block-end` overrules are still logged by the host, so they must be clean too. */
  private async hasOtherLeak(raw: string): Promise<boolean> {
    return !this.tape.equals(raw) && (await this.judge(this.tape.slice(0, this.length))).verdict.do !== 'pass'
  }

  private async judge(raw: string, nextNumber?: () => number): Promise<Judged<CallAction>> {
    const { conversation, mode, around } = this.response
    // Track A has been an earlier stage's work.
    const policy = { ...this.response.policy, gate: undefined }
    const actions = await withPast(actionsOf({ name: this.name, arguments: raw }), policy, around.readFile)
    return { actions, conversation, policy, verdict: judge(actions, conversation, policy, { mode, nextNumber }) }
  }

  /** Reports the verdict, and gives the arguments that the call goes on with. */
  private enforce(raw: string, judged: Judged<CallAction>): string {
    const { actions, verdict } = judged
    const { reporter, around } = this.response
    reportVerdict(reporter, judged, { callId: this.id, toolName: this.name })
    if (verdict.do === 'rewrite') return rewrittenArguments(raw, actions, verdict.edits)
    if (verdict.do !== 'deny') return raw
    around.session?.budget.expectDenial(denialOf(judged, verdict.reason))
    return rejectedArguments(verdict.reason.en)
  }
}
