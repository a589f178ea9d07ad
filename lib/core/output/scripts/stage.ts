// Track A: one character outside the allowed scripts ends the response.
import { type Action, textOf } from '../../judge/action.ts'
import { actionsOf } from '../../judge/actions.ts'
import { fileIn, strayIn } from '../../judge/judge.ts'
import { argumentsOf, nameOfText, strayBanner, strayFinding } from '../../judge/reasons.ts'
import type { Text } from '../../messages/message.ts'
import { say } from '../../messages/tracks.ts'
import type { Place, ScriptFinding } from '../../records/log.ts'
import type { ScriptGate } from '../../text/scripts.ts'
import { maskSecrets } from '../../text/secrets.ts'
import { characterAt, trailingHalf } from '../../text/span.ts'
import type { Abort, BlockEnd, CallDelta, Decision, Finish, StreamEvent, TextDelta, TextKind } from '../events.ts'
import type { ResponseContext } from '../response.ts'
import { type BlockReader, ownEnd, perBlock, type Stage } from '../stage.ts'
import { ArgumentWatch, type Stray } from './argument-watch.ts'

/** Track A's state for one response. */
class Blocker {
  readonly response: ResponseContext
  /** Absent once a compaction has had its one record. */
  gate: ScriptGate | undefined

  constructor(response: ResponseContext) {
    this.response = response
    this.gate = response.policy.gate
  }

  /** Ends the response at the last character of `text`. In a compaction it is only recorded. */
  block(text: string, where: Text, context: Place & Pick<ScriptFinding, 'block'>): Abort | undefined {
    const { reporter, policy, host, request, recordOnly } = this.response
    const { maxSampleLen, maxResamples } = policy.settings
    const report = (): void =>
      reporter.script({ ...strayFinding(text, where, reporter.origin, maxSampleLen), ...context })
    if (recordOnly) {
      this.gate = undefined
      return void report()
    }
    function decide(): Decision {
      report()
      const isRetried = !request.purpose && host.session?.budget.resample(maxResamples) === true
      const banner = strayBanner(text, where, reporter.origin)
      return { type: 'decision', do: isRetried ? 'retry' : 'stop', ...banner, discards: false }
    }
    return { type: 'abort', decide }
  }
}

const isCutShort = (by: BlockEnd | Finish): boolean => by.type === 'finish' && by.reason !== 'done'

class ScriptsInText implements BlockReader<TextDelta> {
  private readonly blocker: Blocker
  private readonly kind: TextKind
  private readonly isChecked: boolean
  /** The text that has passed. */
  private readonly passed: string[] = []
  /** Half a surrogate pair at the end of the text, which cannot be judged yet. */
  private half: TextDelta | undefined

  constructor(blocker: Blocker, kind: TextKind) {
    this.blocker = blocker
    this.kind = kind
    this.isChecked = kind === 'text' || blocker.response.policy.settings.checkReasoning
  }

  push(delta: TextDelta): StreamEvent[] {
    return this.isChecked ? this.check(delta, false) : [delta]
  }

  end(by: BlockEnd | Finish): StreamEvent[] {
    // A block that is cut short may stop inside a character.
    const last = this.half && !isCutShort(by) ? this.check({ ...this.half, text: '' }, true) : this.flush()
    return last.at(-1)?.type === 'abort' ? last : [...last, ...ownEnd(by)]
  }

  flush(): StreamEvent[] {
    const { half } = this
    this.half = undefined
    return half ? [half] : []
  }

  private check(delta: TextDelta, isFinal: boolean): StreamEvent[] {
    const { half } = this
    const text = half ? half.text + delta.text : delta.text
    const at = this.blocker.gate?.firstOutside(text, isFinal) ?? -1
    const abort = at < 0 ? undefined : this.block(text, at, delta.text.length)
    // The text up to the character goes on, so Track B reads the same however the stream was split.
    const end = abort ? at : text.length - (isFinal ? 0 : trailingHalf(text).length)
    this.half = abort || end === text.length ? undefined : { ...delta, text: text.slice(end) }
    if (end === text.length) {
      this.passed.push(text)
      return half ? [half, delta] : [delta]
    }
    this.passed.push(text.slice(0, end))
    return [...(end > 0 ? [{ ...delta, text: text.slice(0, end) }] : []), ...(abort ? [abort] : [])]
  }

  /** The character is at `at` in `text`, whose last `deltaLength` code units came in the latest delta. */
  private block(text: string, at: number, deltaLength: number): Abort | undefined {
    const { kind, blocker } = this
    const passed = this.passed.join('')
    // A delta can hold the tail of a key, which only the text before it shows to be one.
    const deltaText = maskSecrets(passed + text).slice(passed.length + text.length - deltaLength)
    const where = nameOfText(kind, blocker.response.request.purpose)
    return blocker.block(passed + text.slice(0, at) + characterAt(text, at), where, { block: { kind, deltaText } })
  }
}

/** Reads a call's name, and its arguments as they are decoded. */
class ScriptsInCall implements BlockReader<CallDelta> {
  private readonly blocker: Blocker
  private readonly index: number
  private id = ''
  private name = ''
  private readonly pieces: string[] = []
  private endsInBackslash = false
  /** Decoding starts only once the raw text may hold a blocked character, which in most calls is never. */
  private watch: ArgumentWatch | undefined
  private held: CallDelta[] = []

  constructor(blocker: Blocker, index: number) {
    this.blocker = blocker
    this.index = index
  }

  push(delta: CallDelta): StreamEvent[] {
    const { text } = delta
    const { gate, response } = this.blocker
    if (!gate) return [...this.flush(), delta]
    this.id = delta.id || this.id
    this.pieces.push(text)
    const nameAbort = this.checkName(delta.name, text)
    if (nameAbort) return [nameAbort]
    const beginsEscape = this.endsInBackslash && text[0] === 'u'
    if (text) this.endsInBackslash = text[text.length - 1] === '\\'
    if (this.watch) this.watch.feed(text)
    else if (beginsEscape || mayHoldStray(gate, text))
      (this.watch = new ArgumentWatch(gate, response)).feed(this.spelled)
    else return [delta]

    const verdict = this.watch.verdict(this.name)
    const abort = typeof verdict === 'object' && this.blockInArguments(verdict, this.spelled, text)
    if (abort) return [abort]
    if (verdict !== 'wait') return this.held.length > 0 ? [...this.flush(), delta] : [delta]
    this.held.push(delta)
    return []
  }

  end(by: BlockEnd | Finish): StreamEvent[] {
    // A call that is cut short will not run, so what waited for its end is neither judged nor passed on.
    if (isCutShort(by)) return []
    const call = by.type === 'end' ? by.call : undefined
    this.id = call?.id ?? this.id
    const { spelled } = this
    const final = call?.arguments ?? spelled
    const abort =
      this.checkName(call?.name, final) ??
      (this.watch && this.checkWhole(spelled, this.held.at(-1)?.text ?? '')) ??
      (final === spelled ? undefined : this.checkWhole(final, final))
    return abort ? [abort] : [...this.flush(), ...ownEnd(by)]
  }

  flush(): StreamEvent[] {
    return this.held.splice(0)
  }

  private get spelled(): string {
    return this.pieces.join('')
  }

  private checkWhole(raw: string, deltaText: string): Abort | undefined {
    const { gate, response } = this.blocker
    if (!gate || !mayHoldStray(gate, raw)) return undefined
    const actions = actionsOf({ name: this.name, arguments: raw })
    const stray = strayIn(actions, response.conversation, response.policy)
    if (!stray) return undefined
    const action = actions[stray.index] as Action
    const text = textOf(action).slice(0, stray.end)
    return this.blockInArguments({ text, file: fileIn(action, response.conversation) }, raw, deltaText)
  }

  private checkName(name: string | undefined, deltaText: string): Abort | undefined {
    if (!name || name === this.name) return undefined
    this.name = name
    const at = this.blocker.gate?.firstOutside(name, true) ?? -1
    if (at < 0) return undefined
    return this.block({ text: name.slice(0, at) + characterAt(name, at) }, say('in.name'), this.spelled, deltaText)
  }

  private blockInArguments(stray: Stray, raw: string, deltaText: string): Abort | undefined {
    return this.block(stray, argumentsOf({ toolName: this.name, file: stray.file }), raw, deltaText)
  }

  private block(
    { text, file }: Stray,
    where: Text,
    accumulatedArguments: string,
    deltaText: string,
  ): Abort | undefined {
    const block = { kind: 'tool-call-arguments' as const, index: Math.abs(this.index), deltaText, accumulatedArguments }
    return this.blocker.block(text, where, { callId: this.id, toolName: this.name, file, block })
  }
}

/** `\u` is the one JSON escape that can stand for more than ASCII. */
const mayHoldStray = (gate: ScriptGate, raw: string): boolean =>
  raw.includes('\\u') || gate.firstOutside(raw, true) >= 0

export function scriptsStage(response: ResponseContext): Stage | undefined {
  if (!response.policy.gate) return undefined
  const blocker = new Blocker(response)
  return perBlock({ text: kind => new ScriptsInText(blocker, kind), call: index => new ScriptsInCall(blocker, index) })
}
