import { characterAt } from '../text/span.ts'
import { CallScripts } from './call-scripts.ts'
import { actionsOf } from '../judge/actions.ts'
import { judge } from '../judge/judge.ts'
import { rejectedArguments } from '../judge/rejection.ts'
import { reportVerdict } from '../judge/report.ts'
import { rewrittenArguments } from '../judge/rewrite.ts'
import { argumentsOf } from '../judge/stray.ts'
import type { Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { CallDelta, CallEnd } from './chunks.ts'
import type { Offence, Response } from './response.ts'

/** Both tracks for one tool call. */
export class CallBlock {
  readonly kind = 'tool-call'
  private readonly response: Response
  private readonly index: number
  private readonly scripts: CallScripts
  private readonly holdsWhole: boolean
  private held: CallDelta[] = []
  private id = ''
  private name = ''

  constructor(response: Response, index: number) {
    this.response = response
    this.index = index
    this.holdsWhole = response.mode !== 'audit'
    this.scripts = new CallScripts(response.policy)
  }

  /** Returns true for a delta that is to be yielded as it is, and was not put in `out`. */
  push(delta: CallDelta): boolean {
    const { argumentsDelta: piece } = delta
    const { scripts } = this
    this.id = delta.id || this.id
    scripts.feed(piece)
    if (!this.takeName(delta.name, piece)) return false
    const verdict = this.checkScripts(scripts, piece, false)
    if (verdict === 'blocked') return false
    // A delta before the arguments begin tells the user which tool is coming.
    const holds = verdict === 'wait' || (this.holdsWhole && scripts.raw.length > 0)
    if (!holds && this.held.length === 0) return true
    this.held.push(delta)
    if (!holds) this.flush()
    return false
  }

  /** Ends the call, with its `block-end` if it has one. A call that is `cutShort` will not run. */
  end(chunk: CallEnd | undefined, cutShort: boolean): void {
    const { raw: deltas } = this.scripts
    const raw = chunk?.block.arguments ?? deltas.toString()
    this.id = chunk?.block.id ?? this.id
    if (!this.takeName(chunk?.block.name, raw)) return
    const verdict = this.checkScripts(this.scripts, this.held.at(-1)?.argumentsDelta ?? '', !cutShort)
    if (verdict === 'blocked') return
    if (verdict === 'wait') this.held = []
    const differs = !deltas.equals(raw)
    if (differs) {
      const whole = new CallScripts(this.response.policy)
      whole.feed(raw)
      if (this.checkScripts(whole, raw, true) === 'blocked') return
    }
    const final = this.enforce(raw)
    const [first] = this.held
    // Deltas that the block-end overrules are still logged by the host, so they must be clean too.
    if (first && (final !== raw || (differs && this.holdsWhole && this.judge(deltas.toString())))) {
      this.held = [{ ...first, id: this.id, ...(this.name ? { name: this.name } : {}), argumentsDelta: final }]
    }
    this.flush()
    if (chunk) this.response.out.push(final === raw ? chunk : { ...chunk, block: { ...chunk.block, arguments: final } })
  }

  /** The call will never run, so there is nothing to report. */
  abandon(): void {
    this.held = []
  }

  flush(): void {
    for (const delta of this.held) this.response.out.push(delta)
    this.held = []
  }

  private judge(raw: string): boolean {
    const { policy, conversation } = this.response
    return (
      judge(actionsOf({ name: this.name, arguments: raw }), conversation, { ...policy, gate: undefined }).do !== 'pass'
    )
  }

  /** Track B: the arguments that the call goes on with. */
  private enforce(raw: string): string {
    const { mode, reporter, nextNumber, conversation, policy } = this.response
    const actions = actionsOf({ name: this.name, arguments: raw })
    const verdict = judge(actions, conversation, { ...policy, gate: undefined }, { mode, nextNumber })
    reportVerdict(reporter, { actions, conversation, policy, verdict }, { callId: this.id, toolName: this.name })
    if (verdict.do === 'deny') return rejectedArguments(verdict.reason.en)
    return verdict.do === 'rewrite' ? rewrittenArguments(raw, actions, verdict.edits) : raw
  }

  /** Track A for the tool's name. Returns whether the response goes on. */
  private takeName(name: string | undefined, piece: string): boolean {
    if (!name || name === this.name) return true
    this.name = name
    const at = this.response.gate?.firstOutside(name, true) ?? -1
    if (at < 0) return true
    const char = characterAt(name, at)
    return !this.offend({ char, text: name.slice(0, at) + char }, say('in.name'), this.scripts, piece)
  }

  private checkScripts(scripts: CallScripts, piece: string, final: boolean): 'blocked' | 'wait' | undefined {
    const verdict = this.response.gate && scripts.verdict(this.name, final)
    if (verdict === undefined || verdict === 'wait') return verdict
    const where = argumentsOf({ toolName: this.name, file: verdict.file })
    return this.offend(verdict, where, scripts, piece) ? 'blocked' : undefined
  }

  private offend(offence: Offence, where: Text, scripts: CallScripts, deltaText: string): boolean {
    const block = { index: this.index, deltaText, accumulatedArguments: scripts.raw.toString() }
    const place = { callId: this.id, toolName: this.name }
    return this.response.offend(offence, where, { kind: 'tool-call-arguments', ...block }, place)
  }
}
