// Finds the calls that a reply ends in, while the reply arrives.
import type { Sliceable } from '../text/sample.ts'
import { type Dialect, token, type WrittenCall } from './format.ts'
import { DIALECTS } from './formats/index.ts'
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
/** Every cue starts with one of these. */
export const CUE_UNITS = '<[]'
const AFTER_MARKUP = /(?:(?:calls?|invoke|function|begin|end)[|｜ ]{0,3}>|>\[|>assistant|["\]}]\})\s*$/
const REPLY_STARTS = ['{', '[', 'to=', 'assistant']

/** Earlier attempts beyond this many are forgotten. */
const MAX_ATTEMPTS = 64

export class CallFinder {
  readonly attempts: Attempt[] = []
  /** Whether there was markup that is only being shown. */
  hasQuoted = false
  /** No call starts before this offset. */
  settled = 0
  /** Whether the text from `settled` on is markup, and not merely text that could become a cue. */
  isInMarkup = false
  /** The whole text, which may be ahead of what has been fed. */
  private readonly source: Sliceable
  private readonly reader = new Reader()
  private readonly prose = new Prose()
  private readonly running = this.run()
  /** How much `prose` has been fed. */
  private proseRead = 0
  private wasQuoted = false
  private readonly isFirst: boolean
  /** Whether the reading waits for the next cue. */
  private isSearching = false

  /** `before` is the reply's text in earlier blocks. */
  constructor(source: Sliceable, before = '') {
    this.source = source
    this.prose.feed(before)
    this.isFirst = before.trim() === ''
  }

  get text(): string {
    return this.source.slice(0, this.reader.offset + this.reader.rest.length)
  }

  /** Takes the next piece of the source. */
  feed(text: string): void {
    const { reader } = this
    reader.rest += text
    // Brackets are everywhere in code, and nearly all are told from a cue by the next character.
    if (this.isSearching && this.dropToCue() < 2) return
    this.isSearching = false
    this.running.next()
  }

  /** Whether nothing is held, so that text without a cue can be skipped. */
  get isIdle(): boolean {
    return this.isSearching && this.reader.rest === ''
  }

  /** Passes over text that has none of `CUE_UNITS`, while idle. */
  skip(length: number): void {
    this.settled = this.reader.offset += length
  }

  end(): void {
    this.reader.ended = true
    this.running.next()
  }

  private *run(): Reading {
    const { reader } = this
    if (this.isFirst && (yield* this.atReplyStart())) yield* this.attempt('apart', true)
    while (reader.rest !== '' || !reader.ended) {
      if (this.dropToCue() < 2) {
        this.isSearching = true
        if (reader.ended) reader.drop(1)
        else yield
        continue
      }
      const standing = (yield* this.atCue()) ? this.standingAt(reader.offset) : 'quoted'
      if (standing === 'quoted' || !(yield* this.attempt(standing, false))) reader.drop(1)
    }
    if (!this.attempts.at(-1)?.isLast) this.settled = reader.offset
  }

  /** Passes over the text before what may be a cue, and tells how much is left. */
  private dropToCue(): number {
    const { reader } = this
    const at = reader.rest.search(CUE_START)
    reader.drop(at < 0 ? reader.rest.length : at)
    this.settled = reader.offset
    return reader.rest.length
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
      // Most brackets are told from a cue by the next character.
      if (reader.rest.slice(0, 2).search(CUE_START) !== 0) return false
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
    this.prose.feed(this.source.slice(this.proseRead, offset))
    this.proseRead = offset
    // The calls in an envelope, and those that follow a call, stand as it does.
    const goesOn = this.wasQuoted && AFTER_MARKUP.test(this.source.slice(Math.max(0, offset - 80), offset))
    const standing = goesOn ? 'quoted' : this.prose.standing()
    this.wasQuoted = standing === 'quoted'
    this.hasQuoted ||= this.wasQuoted
    return standing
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

/** The finder for a text that is known whole. */
export function findIn(text: string, before?: string): CallFinder {
  const finder = new CallFinder(text, before)
  finder.feed(text)
  finder.end()
  return finder
}

/** Tags and at most one word, with no sentence among them. */
function isOnlyMarkup(text: string): boolean {
  return (
    text.length < 160 &&
    /^[\s{"'`]*[\w.:=-]*[\s{"':`]*$/.test(text.replace(/\]?<[^<>\n]*(?:>\[?|$)|\[[A-Z_]*(?:\]|$)/g, ''))
  )
}
