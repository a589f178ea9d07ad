import type { Call } from '../../calls/schema.ts'
import type { CallAction } from '../../judge/action.ts'
import { actionsInSteps, withPrevious } from '../../judge/actions.ts'
import { judge } from '../../judge/judge.ts'
import { denialOf, type Judged, reportVerdict } from '../../judge/report.ts'
import { rewrittenArguments } from '../../judge/rewrite.ts'
import { SEND_IT_CLEAN } from '../../messages/endings.ts'
import { say } from '../../messages/turns.ts'
import { TextBuffer } from '../../text/buffer.ts'
import { paced } from '../../text/steps.ts'
import { DISCARDED } from '../calls/advice.ts'
import { askAgain, sampleFrom } from '../decisions.ts'
import { type BlockEnd, type CallDelta, type Finish, type StreamEvent, wholeCall } from '../events.ts'
import type { ResponseContext } from '../response.ts'
import { type BlockReader, ownEnd } from '../stage.ts'

/** Track B for a tool call. Where a verdict can change the call its deltas wait, as a host may log all that it is given. */
export class LeaksInCall implements BlockReader<CallDelta> {
  private readonly response: ResponseContext
  private readonly index: number
  private held: CallDelta[] = []
  private id = ''
  private name = ''
  private readonly spelled = new TextBuffer()

  constructor(response: ResponseContext, index: number) {
    this.response = response
    this.index = index
  }

  push(delta: CallDelta): StreamEvent[] {
    this.id = delta.id || this.id
    this.name = delta.name || this.name
    this.spelled.append(delta.text)
    // A delta before the arguments begin tells the user which tool is coming.
    if (this.response.mode === 'audit' || this.spelled.length === 0) return [delta]
    this.held.push(delta)
    return []
  }

  async end(by: BlockEnd | Finish): Promise<StreamEvent[]> {
    const { index, response } = this
    const spelled = { id: this.id, name: this.name, arguments: this.spelled.toString() }
    const call = by.type === 'end' && by.call ? { ...by.call, name: by.call.name || this.name } : spelled
    const judged = await this.judge(call, response.nextNumber)
    const { actions, verdict } = judged
    reportVerdict(response.reporter, judged, { callId: call.id, toolName: call.name })
    if (verdict.do === 'deny' && response.host.cannotDeny) {
      const advice = `${DISCARDED} A tool call in it was rejected. ${verdict.reason.en} ${SEND_IT_CLEAN}`
      const cause = say('rejected', { rules: denialOf(judged, verdict.reason).facts?.rules ?? '' })
      return [
        askAgain(response, { code: 'rejections', cause, advice, toolName: call.name, ...sampleFrom(response, '') }),
      ]
    }
    if (verdict.do === 'deny') return [{ type: 'deny', index, call, denial: denialOf(judged, verdict.reason) }]
    if (verdict.do === 'rewrite') {
      return wholeCall(index, { ...call, arguments: rewrittenArguments(call.arguments, actions, verdict.edits) })
    }
    // Deltas that differ from the final call are still logged, so they must be clean too.
    const isSame = this.held.length === 0 || spelled.arguments === call.arguments
    if (!isSame && (await this.judge(spelled)).verdict.do !== 'pass') return wholeCall(index, call)
    return [...this.flush(), ...ownEnd(by)]
  }

  flush(): StreamEvent[] {
    return this.held.splice(0)
  }

  private async judge(call: Call, nextNumber?: () => number): Promise<Judged<CallAction>> {
    const { conversation, mode, host } = this.response
    // Track A has had its own stage.
    const policy = { ...this.response.policy, gate: undefined }
    const actions = await withPrevious(await paced(actionsInSteps(call), host.pause), policy, host.readFile)
    return { actions, conversation, policy, verdict: judge(actions, conversation, policy, { mode, nextNumber }) }
  }
}
