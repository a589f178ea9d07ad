// Finds the calls that a reply ends in, while the reply arrives.
import { unitAt } from '../text/span.ts'
import { type Dialect, token, type WrittenCall } from './dialect.ts'
import { DIALECTS } from './dialects/index.ts'
import { Prose, type Standing } from './prose.ts'
import { Malformed, Reader, type Reading } from './reader.ts'

/** A stretch of call markup that is not quoted. */
export interface Attempt {
  readonly start: number
  readonly standing: Exclude<Standing, 'quoted'>
  /** Absent if it broke off before its dialect could be told. */
  readonly dialect?: Dialect
  readonly calls: readonly WrittenCall[]
  /** Whether it is whole by its grammar. */
  readonly isComplete: boolean
  /** Whether the reply ends with it. */
  readonly isLast: boolean
  /** It has no markup, and may be an answer that only looks like a call. */
  readonly isBare: boolean
}

/** The tokens that end a model's turn, and closers that came twice. */
const TRAILER = [
  token('(?:im_end|end_of_sentence|eot_id|eom_id|eot|eom|endoftext|observation|end|return|call)'),
  '</s>|<turn\\|>|<\\|tool_response>|<end_of_turn>|<start_function_response>|<eos>|<seed:eos>|\\[e~\\[',
  '</(?:[|｜]{1,2}DSML[|｜]{1,2} ?)?(?:tool_calls?|function_calls|calls|invoke)>',
].join('|')

const CUES = DIALECTS.flatMap(dialect => dialect.cues)
const MAX_CUE = 40
const CUE_START = /<(?![^|｜‖¦│∣！ DAadtfims])|\[(?![^T])|\](?![^<])/
const REPLY_STARTS = ['{', '[', 'to=', 'assistant']

/** Earlier attempts beyond this many are forgotten. */
const MAX_ATTEMPTS = 64

export class CallFinder {
  readonly attempts: Attempt[] = []
  /** No call starts before this offset. */
  settled = 0
  /** Whether the text from `settled` on is markup, and not merely text that could become a cue. */
  isInMarkup = false
  private readonly pieces: string[] = []
  private readonly reader = new Reader()
  private readonly prose = new Prose()
  private readonly running = this.run()
  /** The text that `prose` has not been fed: its next piece, what is left of the one before, and where that starts. */
  private readonly behind = { piece: 0, text: '', offset: 0 }
  private readonly isFirst: boolean
  private isIdle = false

  /** `before` is the reply's text in earlier blocks. */
  constructor(before = '') {
    this.prose.feed(before)
    this.isFirst = before.trim() === ''
  }

  get text(): string {
    return this.pieces.join('')
  }

  /** Takes the next piece. True if nothing is held, and nothing was. */
  feed(text: string): boolean {
    const { reader } = this
    const isPlain = this.isIdle && !mayOpen(text)
    this.pieces.push(text)
    if (isPlain) {
      this.settled = reader.offset += text.length
      return true
    }
    this.isIdle = false
    reader.rest += text
    this.running.next()
    return false
  }

  end(): void {
    this.reader.ended = true
    this.running.next()
  }

  private *run(): Reading {
    const { reader } = this
    if (this.isFirst && (yield* this.atReplyStart())) yield* this.attempt('apart', true)
    while (reader.rest !== '' || !reader.ended) {
      const at = reader.rest.search(CUE_START)
      reader.drop(at < 0 ? reader.rest.length : at)
      this.settled = reader.offset
      if (at < 0) {
        this.isIdle = true
        if (!reader.ended) yield
        continue
      }
      const standing = (yield* this.atCue()) ? this.standingAt(reader.offset) : 'quoted'
      if (standing === 'quoted' || !(yield* this.attempt(standing, false))) reader.drop(1)
    }
    if (!this.attempts.at(-1)?.isLast) this.settled = reader.offset
  }

  /** Whether the reply begins as one that is a bare call would. */
  private *atReplyStart(): Reading<boolean> {
    const { reader } = this
    // Leading white space is let go of as it comes.
    for (const blank = reader.atEnd(); !blank.next().done; yield) this.settled = reader.offset
    while (
      !reader.ended &&
      REPLY_STARTS.some(start => start.length > reader.rest.length && start.startsWith(reader.rest))
    )
      yield
    return REPLY_STARTS.some(start => reader.rest.startsWith(start))
  }

  private *atCue(): Reading<boolean> {
    const { reader } = this
    for (;;) {
      const head = reader.rest
        .slice(0, MAX_CUE)
        .toLowerCase()
        .replace(/[ |｜‖¦│∣！]/g, '')
        .replaceAll('▁', '_')
      if (CUES.some(cue => head.startsWith(cue))) return true
      if (reader.ended || reader.rest.length >= MAX_CUE || !CUES.some(cue => cue.startsWith(head))) return false
      yield
    }
  }

  private standingAt(offset: number): Standing {
    const { behind, pieces } = this
    behind.text += pieces.slice(behind.piece).join('')
    this.prose.feed(behind.text.slice(0, offset - behind.offset))
    Object.assign(behind, { piece: pieces.length, text: behind.text.slice(offset - behind.offset), offset })
    return this.prose.standing()
  }

  private *dialectHere(isBare: boolean): Reading<Dialect | undefined> {
    for (const dialect of DIALECTS) {
      const opens = isBare ? dialect.opensReply : dialect.opens
      if (opens && (yield* this.reader.peek(opens))) return dialect
    }
    return undefined
  }

  /** Reads calls for as long as they come. False if there is no markup here after all. */
  private *attempt(standing: Attempt['standing'], isBare: boolean): Reading<boolean> {
    const { reader } = this
    const start = (this.settled = reader.offset)
    const calls: WrittenCall[] = []
    const dialect = yield* this.dialectHere(isBare)
    let isComplete = dialect !== undefined
    this.isInMarkup = true
    try {
      for (let next = dialect; next; next = yield* this.dialectHere(false)) {
        yield* next.read(reader, calls)
        while (yield* reader.take(TRAILER));
      }
    } catch (error) {
      if (!(error instanceof Malformed)) throw error
      isComplete = false
    }
    // A reply may stop in the middle of a tag, or just after an opener.
    const isProse = dialect ? isComplete && /^[^<[\]]/.test(reader.rest) : isBare
    const isCutOff = !isProse && reader.ended && isOnlyMarkup(reader.rest)
    if (isCutOff && reader.drop(reader.rest.length) !== '') isComplete = false
    const isLast = (dialect !== undefined || isCutOff) && reader.rest === '' && reader.ended
    this.isInMarkup = isLast
    if (dialect || isLast) this.attempts.push({ start, standing, dialect, calls, isComplete, isLast, isBare })
    if (this.attempts.length > MAX_ATTEMPTS) this.attempts.splice(1, 1)
    return reader.offset > start
  }
}

function mayOpen(text: string): boolean {
  for (let at = 0, size = text.length; at < size; at++) {
    const unit = unitAt(text, at)
    if (unit === 0x3c || unit === 0x5b || unit === 0x5d) return CUE_START.test(text)
  }
  return false
}

/** Tags and at most one word, with no sentence among them. */
function isOnlyMarkup(text: string): boolean {
  return (
    text.length < 160 &&
    /^[\s{"'`]*[\w.:=-]*[\s{"':`]*$/.test(text.replace(/\]?<[^<>\n]*(?:>\[?|$)|\[[A-Z_]*(?:\]|$)/g, ''))
  )
}
