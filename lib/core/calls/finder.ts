// Finds the calls that a reply ends in, while the reply arrives.
import { type CallFormat, token, type WrittenCall } from './format.ts'
import { endsInMarker, FORMATS, normalized, TRIGGER_START, TRIGGERS } from './markers.ts'
import { type QuotingContext, QuotingTracker } from './quoting.ts'
import { Malformed, Reader, type Parsing } from './reader.ts'

/** A stretch of call markup that is not quoted. */
export interface CallAttempt {
  readonly start: number
  readonly context: Exclude<QuotingContext, 'quoted'>
  /** Absent if it broke off before its format could be told. */
  readonly format?: CallFormat
  readonly calls: readonly WrittenCall[]
  /** Whether its format read it to its end. */
  readonly isComplete: boolean
  /** Whether the reply ends with it. */
  readonly isLast: boolean
  /** It has no markup, and may be an answer that only looks like a call. */
  readonly isBare: boolean
}

/** The tokens that end a model's turn, and closers that came twice. */
const TRAILER = [
  token(
    '(?:(?:im|role)_end|end_of_(?:sentence|msg)|END_OF_TURN_TOKEN|eo[tm](?:_id)?|endoftext|observation|end|return|call)',
  ),
  '<\\|close\\|>message<\\|sep\\|>',
  '</s>|</answer>|<turn\\|>|<\\|tool_response>|<end_of_turn>|<start_function_response>|<eos>|<seed:eos>|\\[e~\\[',
  '</(?:[|｜]{1,2}DSML[|｜]{1,2} ?)?(?:tool_calls?|function_calls|calls|invoke)>',
].join('|')

/** The tags that end reasoning which a server has left in the reply. */
export const THOUGHT_END = '</(?:\\w+:)?think(?:ing)?>|\\[/THINK\\]'

const MAX_TRIGGER = 40
/** The end of a call, or of the opener of an envelope. */
const AFTER_MARKUP = /(?:(?:calls?|invoke|function|begin|end)[|｜ ]{0,3}>|>\[|>assistant|["\]}]\}|[})]\s*\])\s*$/
/** How a reply starts if it is a call with no markup. */
const REPLY_STARTS = ['{', '[', 'to=', 'assistant']

/** Earlier attempts beyond this many are forgotten. */
const MAX_ATTEMPTS = 64

export class CallFinder {
  /** The reply's text in earlier blocks. */
  readonly before: string
  readonly attempts: CallAttempt[] = []
  /** Whether there was markup that is only being shown. */
  hasQuoted = false
  /** No call starts before this offset. */
  settled = 0
  /** Whether the text from `settled` on is markup, and not merely text that could become a trigger. */
  isInMarkup = false
  /** All that has been fed. */
  text = ''
  /** The text that `quoting` has not been fed yet, and the last of what it has. */
  private unread = ''
  private recent = ''
  private readonly reader = new Reader()
  private readonly quoting = new QuotingTracker()
  private readonly running = this.run()
  /** How much `quoting` has been fed. */
  private quotingRead = 0
  /** Whether the last call that began was quoted. */
  private wasQuoted = false
  /** Whether the finder is between attempts, waiting for the next trigger. */
  private isSearching = false

  constructor(before = '') {
    this.before = before
    this.quoting.feed(before)
  }

  /** Takes the next piece of the reply. */
  feed(text: string): void {
    const { reader } = this
    reader.rest += text
    this.text += text
    this.unread += text
    // Brackets are everywhere in code, and nearly all are told from a trigger by the next character.
    if (this.isSearching && this.dropToTrigger() < 2) return
    this.isSearching = false
    this.running.next()
  }

  end(): void {
    this.reader.ended = true
    this.running.next()
  }

  private *run(): Parsing {
    const { reader } = this
    if (this.before.trim() === '' && (yield* this.atReplyStart())) yield* this.attempt('apart', true)
    while (reader.rest !== '' || !reader.ended) {
      if (this.dropToTrigger() < 2) {
        this.isSearching = true
        if (reader.ended) reader.drop(1)
        else yield
        continue
      }
      const context = (yield* this.atTrigger()) ? this.contextAt(reader.offset) : 'quoted'
      if (context === 'quoted' || !(yield* this.attempt(context, false))) reader.drop(1)
    }
    if (!this.attempts.at(-1)?.isLast) this.settled = reader.offset
  }

  /** Passes over the text before what may be a trigger, and tells how much is left. */
  private dropToTrigger(): number {
    const { reader } = this
    const at = reader.rest.search(TRIGGER_START)
    reader.drop(at < 0 ? reader.rest.length : at)
    this.settled = reader.offset
    return reader.rest.length
  }

  /** Whether the reply begins like a call that has no markup. */
  private *atReplyStart(): Parsing<boolean> {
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

  private *atTrigger(): Parsing<boolean> {
    const { reader } = this
    for (;;) {
      // Most brackets are told from a trigger by the next character.
      if (reader.rest.slice(0, 2).search(TRIGGER_START) !== 0) return false
      const head = normalized(reader.rest.slice(0, MAX_TRIGGER))
      if (TRIGGERS.some(trigger => head.startsWith(trigger))) return true
      if (reader.ended || reader.rest.length >= MAX_TRIGGER || !TRIGGERS.some(trigger => trigger.startsWith(head)))
        return false
      yield
    }
  }

  private contextAt(offset: number): QuotingContext {
    const text = this.unread.slice(0, offset - this.quotingRead)
    this.quoting.feed(text)
    this.unread = this.unread.slice(text.length)
    this.recent = (this.recent + text).slice(-160)
    this.quotingRead = offset
    // If an envelope or a call is quoted, so is the call that directly follows it.
    const goesOn = this.wasQuoted && (AFTER_MARKUP.test(this.recent) || endsInMarker(this.recent))
    const context = goesOn ? 'quoted' : this.quoting.context()
    if (context === 'quoted') this.hasQuoted = this.wasQuoted = true
    return context
  }

  /** Formats share openers, so the one whose pattern matches the most text wins. */
  private *formatHere(isBare: boolean): Parsing<CallFormat | undefined> {
    let [best, longest]: [CallFormat | undefined, number] = [undefined, 0]
    for (const format of FORMATS) {
      const opens = isBare ? format.opensReply : format.opens
      const length = opens ? ((yield* this.reader.peek(opens))?.[0].length ?? 0) : 0
      if (length > longest) [best, longest] = [format, length]
    }
    return best
  }

  /** Reads calls for as long as they come. False if there is no markup here after all. */
  private *attempt(context: CallAttempt['context'], isBare: boolean): Parsing<boolean> {
    const { reader } = this
    const start = (this.settled = reader.offset)
    const calls: WrittenCall[] = []
    const format = yield* this.formatHere(isBare)
    let isComplete = format !== undefined
    if (format) this.wasQuoted = false
    this.isInMarkup = true
    try {
      for (let next = format; next; next = yield* this.formatHere(false)) {
        yield* next.read(reader, calls)
        while (yield* reader.take(TRAILER));
      }
    } catch (error) {
      if (!(error instanceof Malformed)) throw error
      isComplete = false
    }
    if (isComplete && (yield* reader.take(THOUGHT_END))) {
      context = 'reasoning'
      yield* reader.atEnd()
    }
    // A reply may stop in the middle of a tag, or just after an opener.
    const isProse = format ? isComplete && /^[^<[\]]/.test(reader.rest) : isBare
    const isCutOff = !isProse && reader.ended && isOnlyMarkup(reader.rest)
    if (isCutOff && reader.drop(reader.rest.length) !== '') isComplete = false
    const isLast = (format !== undefined || isCutOff) && reader.rest === '' && reader.ended
    this.isInMarkup = isLast
    if (format || isLast) this.attempts.push({ start, context, format, calls, isComplete, isLast, isBare })
    if (this.attempts.length > MAX_ATTEMPTS) this.attempts.splice(1, 1)
    return reader.offset > start
  }
}

/** The finder for a text that is known whole. */
export function findIn(text: string, before?: string): CallFinder {
  const finder = new CallFinder(before)
  finder.feed(text)
  finder.end()
  return finder
}

/** Whether `text` is only tags and at most one word, as a call that was cut off early is. */
function isOnlyMarkup(text: string): boolean {
  return (
    text.length < 160 &&
    /^[\s{"'`]*[\w.:=-]*[\s{"':`]*$/.test(text.replace(/\]?<[^<>\n]*(?:>\[?|$)|\[[A-Z_]*(?:\]|$)/g, ''))
  )
}
