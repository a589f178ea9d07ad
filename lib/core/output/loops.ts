import { nameOfText } from '../judge/reasons.ts'
import { argumentsOf } from '../judge/stray.ts'
import { isAskedFor, type Stretch, wasRead } from '../loops/allowance.ts'
import { LoopDetector } from '../loops/detector.ts'
import { loopIn } from '../loops/verdict.ts'
import { say } from '../messages/turns.ts'
import type { Queue } from '../text/queue.ts'
import { sampleAround, type Sliceable } from '../text/sample.ts'
import type { Tape } from '../text/tape.ts'
import { askAgain } from './again.ts'
import { type BlockReader, BlockStage } from './block-stage.ts'
import type { CallDelta, CallEnd, Chunk, TextDelta, TextEnd, TextKind } from './chunks.ts'
import type { Response } from './response.ts'
import type { StageMaker, Waiver } from './stage.ts'

const ADVICE =
  'Your last response kept repeating itself, so it was discarded and nothing ran. Do not go over the same ground again: ' +
  'take the next step, or answer now. If a file really needs much repeated content, generate it with a command.'

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r' }

/** A stretch from the middle of JSON text, as the strings in it read. */
function unescaped(raw: string): string {
  return raw.replace(/\\(?:u([\da-f]{4})|(.))|\\[u\da-f]{0,4}$/gi, (_, digits?: string, letter = '') =>
    digits ? String.fromCharCode(parseInt(digits, 16)) : (ESCAPES[letter as string] ?? (letter as string)),
  )
}

/** Watches one block. It holds nothing back. */
class LoopsInBlock implements BlockReader<TextDelta | CallDelta, TextEnd | CallEnd> {
  readonly kind: TextKind | 'tool-call'
  private readonly response: Response
  private readonly out: Queue<Chunk>
  private readonly detector = new LoopDetector((text, length) => this.look(text, length))
  private readonly tape: Tape
  private toolName = ''

  constructor(response: Response, kind: TextKind | 'tool-call', out: Queue<Chunk>, index: number) {
    this.tape = response.tapeOf(index)
    this.kind = kind
    this.response = response
    this.out = out
  }

  push(delta: TextDelta | CallDelta): boolean {
    if (delta.type === 'tool-call-delta') this.toolName = delta.name || this.toolName
    return this.read(this.tape)
  }

  waiver(): Waiver {
    return this
  }

  get until(): number {
    return this.detector.due
  }

  end(chunk: TextEnd | CallEnd | undefined): void {
    if (!chunk) return
    const { block } = chunk
    if (block.type === 'tool-call') this.toolName = block.name
    // A block can come whole, with no deltas.
    if (this.tape.length > 0 || this.read(block.type === 'tool-call' ? block.arguments : block.text))
      this.out.push(chunk)
    this.detector.close()
  }

  private read(text: Sliceable): boolean {
    const loop = this.detector.read(text)
    return loop === undefined || this.cut(loop)
  }

  private look(raw: string, length: number): Stretch | undefined {
    // A call written as text is judged as the call that it will become.
    const isCall = this.kind === 'tool-call' || (this.kind === 'text' && this.response.isHoldingCall)
    const text = isCall && !raw.includes('\n') ? unescaped(raw) : raw
    const channel = isCall ? 'arguments' : this.kind === 'text' ? 'reply' : 'reasoning'
    const stretch = loopIn(text, (length * text.length) / raw.length, channel)
    return stretch && !this.isExplained(stretch) ? stretch : undefined
  }

  /** Nobody asks for reasoning to repeat. */
  private isExplained(stretch: Stretch): boolean {
    if (this.kind === 'reasoning') return false
    const { user = '', earlier, history } = this.response.conversation
    const requests = [user, ...(earlier?.().slice(0, 2) ?? [])]
    return (
      requests.some(request => isAskedFor(stretch, request)) ||
      wasRead(stretch, `${history?.('user')}${history?.('tool')}`)
    )
  }

  private cut({ sample }: Stretch): false {
    const { response, kind, toolName } = this
    const where = kind === 'tool-call' ? argumentsOf({ toolName }) : nameOfText(kind)
    // From its start, as the end of the sample was never yielded.
    if (kind === 'text') response.around.session?.looped(sample.slice(0, 200))
    const length = response.policy.settings.maxSampleLen
    const shown = sampleAround(sample, { start: Math.max(0, sample.length - length), end: sample.length }, length)
    return askAgain(response, { code: 'loop', cause: say('loop', { where }), advice: ADVICE, toolName, ...shown })
  }
}

/** `stopLoops`. A title or a compaction is left alone, as nothing would bound the tries that the host makes at it. */
export const loopsStage: StageMaker = response => {
  if (!response.policy.settings.stopLoops || response.request.purpose) return undefined
  return new BlockStage(response, {
    text: (kind, out, index) => new LoopsInBlock(response, kind, out, index),
    call: (out, index) => new LoopsInBlock(response, 'tool-call', out, index),
  })
}
