// `stopLoops` within one response: a block that repeats itself ends the response. Nothing is held back.
import { CallFinder } from '../calls/finder.ts'
import { argumentsOf, nameOfText } from '../judge/reasons.ts'
import { isAskedFor, type Stretch, wasRead } from '../loops/allowance.ts'
import { LoopDetector } from '../loops/detector.ts'
import { cycleAtLimit, loopIn } from '../loops/verdict.ts'
import { say } from '../messages/turns.ts'
import { TextBuffer } from '../text/buffer.ts'
import { askAgain, sampleFrom } from './decisions.ts'
import type { Abort, BlockEnd, CallDelta, Finish, StreamEvent, TextDelta, TextKind } from './events.ts'
import type { ResponseContext } from './response.ts'
import { type BlockReader, ownEnd, perBlock, type Stage } from './stage.ts'

const ADVICE =
  'Your last response kept repeating itself, so it was discarded and nothing ran. Do not go over the same ground again: ' +
  'take the next step, or answer now. If a file really needs much repeated content, generate it with a command.'

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' }

/** Decodes the escapes in a piece from the middle of JSON text. */
function unescaped(raw: string): string {
  return raw.replace(/\\(?:u([\da-f]{4})|(.))|\\[u\da-f]{0,4}$/gi, (_, digits?: string, letter = '') =>
    digits ? String.fromCharCode(parseInt(digits, 16)) : (ESCAPES[letter as string] ?? (letter as string)),
  )
}

class LoopsInBlock implements BlockReader<TextDelta | CallDelta> {
  private readonly response: ResponseContext
  private readonly kind: TextKind | 'call'
  private readonly text = new TextBuffer()
  private readonly detector = new LoopDetector((text, length) => this.examine(text, length))
  private toolName = ''
  /** Follows the reply only as far as a loop was suspected, which in most replies is never. */
  private markup: { finder: CallFinder; read: number } | undefined

  constructor(response: ResponseContext, kind: TextKind | 'call') {
    this.response = response
    this.kind = kind
  }

  push(delta: TextDelta | CallDelta): StreamEvent[] {
    const { text, detector } = this
    if (delta.type === 'call') this.toolName = delta.name || this.toolName
    const start = text.length
    // The detector reads up to fixed offsets, so a loop is cut at the same place however the stream was split.
    while (start + delta.text.length >= detector.due) {
      text.append(delta.text.slice(text.length - start, detector.due - start))
      const loop = detector.read(text)
      if (loop)
        return [
          { ...delta, text: delta.text.slice(0, text.length - start) },
          cut(this.response, loop, this.kind, this.toolName),
        ]
    }
    text.append(text.length === start ? delta.text : delta.text.slice(text.length - start))
    return [delta]
  }

  end(by: BlockEnd | Finish): StreamEvent[] {
    const whole = by.type === 'end' && this.text.length === 0 && by.call
    const last = whole
      ? this.push({ ...whole, type: 'call', index: by.index, text: whole.arguments }).at(-1)
      : undefined
    this.flush()
    return last?.type === 'abort' ? [last] : ownEnd(by)
  }

  flush(): StreamEvent[] {
    this.detector.close()
    return []
  }

  private examine(raw: string, length: number): Stretch | undefined {
    // A call written as text is judged as the call that it will become.
    const isCall = this.kind === 'call' || (this.kind === 'text' && this.isInCallMarkup())
    const text = isCall && !raw.includes('\n') ? unescaped(raw) : raw
    const channel = isCall ? 'arguments' : this.kind === 'text' ? 'reply' : 'reasoning'
    const stretch = loopIn(text, (length * text.length) / raw.length, channel)
    return stretch && (this.kind === 'reasoning' || !isHonest(this.response, stretch)) ? stretch : undefined
  }

  private isInCallMarkup(): boolean {
    const markup = (this.markup ??= { finder: new CallFinder(), read: 0 })
    markup.finder.feed(this.text.slice(markup.read, this.text.length))
    markup.read = this.text.length
    return markup.finder.isInMarkup
  }
}

/** Whether the user asked for this much repetition, or the model is copying it from something that it read. */
function isHonest({ conversation }: ResponseContext, stretch: Stretch): boolean {
  const { user = '', earlier, history } = conversation
  const requests = [user, ...(earlier?.().slice(0, 2) ?? [])]
  return (
    requests.some(request => isAskedFor(stretch, request)) ||
    wasRead(stretch, `${history?.('user')}${history?.('tool')}`)
  )
}

function cut(response: ResponseContext, { sample }: Stretch, kind: TextKind | 'call', toolName = ''): Abort {
  const cause = say('loop', { where: kind === 'call' ? argumentsOf({ toolName }) : nameOfText(kind) })
  // The start of the sample is sure to have been passed on, and its end is not.
  if (kind === 'text') response.host.session?.looped(sample.slice(0, 200))
  const shown = sampleFrom(response, sample, Math.max(0, sample.length - response.policy.settings.maxSampleLen))
  return askAgain(response, { code: 'loop', cause, advice: ADVICE, toolName, ...shown })
}

/** Discards a reply that reached the token limit in a cycle. To continue it would only continue the loop. */
export function loopAtLimit(response: ResponseContext, reply: string): Abort | undefined {
  const stretch = response.policy.settings.stopLoops ? cycleAtLimit(reply) : undefined
  return stretch && !isHonest(response, stretch) ? cut(response, stretch, 'text') : undefined
}

/** A title or a compaction is left alone, as nothing would bound the host's tries at it. */
export function loopsStage(response: ResponseContext): Stage | undefined {
  if (!response.policy.settings.stopLoops || response.request.purpose) return undefined
  return perBlock({ text: kind => new LoopsInBlock(response, kind), call: () => new LoopsInBlock(response, 'call') })
}
