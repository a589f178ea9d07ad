// Finds forged markers and hidden text in what a model is about to read.
import { CALL_MARKERS } from '../calls/markers.ts'
import { HOST_TAGS, SKILL_TAGS } from '../detect/rules/framing.ts'
import { PLUGIN } from '../messages/endings.ts'
import type { ScreeningRule } from '../messages/screening.ts'
import { wordList } from '../text/patterns.ts'
import type { Span } from '../text/span.ts'
import type { Steps } from '../text/steps.ts'
import { LINES } from './fence.ts'
import { hiddenRuns, removeHidden } from './hidden.ts'
import { defangMarkers, isKnownFenceLine, spotlightLabel, tagLabel } from './labels.ts'
import { isMention } from './mentions.ts'
import { looseName, looseWord, skeleton } from './skeleton.ts'

export interface Forgery extends Span {
  readonly rule: ScreeningRule
  /** Set if the text only mentions such markers. That is no reason to warn. */
  readonly isMention?: boolean
}

/**
 * `instructions` are AGENTS.md and the like, which the host frames. A `skill` has the host's tags round it, a
 * `description` is a tool's, and `file` is the text of files.
 */
export type InputKind = 'skill' | 'instructions' | 'description' | 'error' | 'file'

/** The source of a pattern for any one of these words, in any disguise. */
const words = (list: string): string => `(?:${wordList(list).map(looseWord).join('|')})`

/** The markers of the call formats, but for those that are ordinary XML too, such as `</parameter>`. */
function callMarkers(): string[] {
  const markers = new Set(CALL_MARKERS.map(marker => skeleton(marker).replace('</', '<')))
  return [...markers].flatMap(marker => {
    // In `<|DSML|invoke>`, only the middle is a token, so what stands round it varies.
    const [, token] = /^<\|(\w+)\|$/.exec(marker) ?? []
    if (token) return `(?:<[ /]{0,3})?\\|{1,2} ?${looseWord(token)} ?\\|{1,2}|</?${looseWord(token)}\\|`
    // The first pattern of `templateTokens` has every name between two bars.
    if (/^<\|\w+\|>/.test(marker) || !/tool|call|arg_|\w:|^<\w+=|\||\]</i.test(marker)) return []
    const name = /[:=]$/.test(marker) ? '[\\w.-]{1,64}>?' : ''
    return `${looseWord(marker.charAt(0))}\\0*(?:/\\0*)?${looseWord(marker.slice(1))}${name}`
  })
}

/** Tokens of chat templates. They are matched in their own letter case, as `[inst]` and `<EOS>` are ordinary code. */
function templateTokens(): RegExp {
  const tags = words(`
    think mm:think antThinking tool_response tool_result function_results AVAILABLE_TOOLS BOS_TOKEN bos eos sop
    start_of_turn end_of_turn start_of_image begin_of_document beginning_of_sentence end_of_sentence`)
  const gemma = words('turn channel tool tool_response')
  const patterns = [
    // Most families: a name between bars, which DeepSeek and Hunyuan write full-width.
    '<\\0*\\|\\0*[A-Za-z_][\\w .:\\0-]{1,80}[\\w\\0]\\|\\0*>',
    ...callMarkers(),
    `<\\0*(?:/\\0*)?${tags}(?::opensource)?\\0*>`,
    `</?${words('antml: minimax: seed: xai: grok: longcat_ think_never_used_')}\\w{1,64}>?`,
    // Gemini and Gemma.
    `<(?:ctrl|unused)\\d{1,4}>|<\\|${gemma}>|<${gemma}\\|>`,
    // Mistral and Llama 2.
    `\\[\\0*(?:/\\0*)?${words('INST THINK SYSTEM_PROMPT AVAILABLE_TOOLS TOOL_RESULTS TOOL_CONTENT')}\\0*\\]`,
    `<</?${looseWord('SYS')}>>`,
    // GLM, EXAONE, MiniMax, Kimi and Qwen-Agent.
    '\\[gMASK\\]|\\[\\|(?:endofturn|assistant)\\|\\]',
    '\\]~!b\\[|\\]~b\\]|\\[e~\\[',
    '◁/?think▷|✿(?:FUNCTION|ARGS|RESULT|RETURN)✿',
  ]
  return new RegExp(patterns.join('|'), 'g')
}

/** What stands before a line's text: nothing, or the number that the `read` tool gives it. */
const LINE_START = '(?<=^(?:\\d{1,7}: )?\\0{0,8})'

/** What data can pose as. Each is a global pattern for a skeleton. */
function compile() {
  const runtimeContext = `${looseName('Current runtime context')}[\\0\\n .:]+${looseName('This snapshot supersedes')}`
  const ownNotice = `${words('Notice Note Message')}[\\0 ]+${looseName(`from ${PLUGIN}`)}[\\0 ]*:`
  return {
    /** The tags round a skill's instructions. */
    skillFraming: tagLabel(SKILL_TAGS),
    /** The host's other framing, none of which it ever puts in a tool's result. */
    hostFraming: [tagLabel(HOST_TAGS), new RegExp(runtimeContext, 'gi')],
    /** How this plugin's own notes begin. Its log lines go on with a brace or a bracket, and do not match. */
    ownNotice: new RegExp(`${ownNotice}|\\[${looseName(PLUGIN)}\\](?=:? [a-z])`, 'gi'),
    /** A turn as plain transcripts write it. In code, such a name is indented. */
    plainTurn: new RegExp(`(?=[HA])${LINE_START}${words('Human Assistant')}\\0*:(?!:)`, 'gm'),
    /** The markers of this plugin's enclosures that are not fence lines, and that prose has no use for. */
    enclosures: [spotlightLabel(), tagLabel(['untrusted'])],
    templateTokens: templateTokens(),
  }
}

let patterns: ReturnType<typeof compile> | undefined

/** Built at first use, so that a session without screening does not pay for them. */
const forgeryPatterns = (): ReturnType<typeof compile> => (patterns ??= compile())

/** After this many mentions of one kind, the next marker is reported unread. */
const MAX_MENTIONS = 500

function* matchesOf(seen: string, patterns: readonly RegExp[]): Generator<Span> {
  for (const pattern of patterns) {
    for (const { 0: marker, index } of seen.matchAll(pattern)) yield { start: index, end: index + marker.length }
  }
}

function* fenceMarkers(text: string, seen: string): Generator<Span> {
  for (const { 0: line, index } of text.matchAll(LINES)) {
    if (!isKnownFenceLine(line)) continue
    const dashes = seen.slice(index, index + line.length).search(/-\0*-\0*-/)
    yield {
      start: index + Math.max(0, dashes),
      end: index + Math.max(line.length - (/["'`][^-]*$/.exec(line.slice(-80))?.[0].length ?? 0), dashes + 1),
    }
  }
  yield* matchesOf(seen, forgeryPatterns().enclosures)
}

/** The first marker that is used, or else the first that is mentioned. */
function strongest(rule: ScreeningRule, text: string, markers: Iterable<Span>): Forgery[] {
  let mention: Forgery | undefined
  let count = 0
  for (const span of markers) {
    if (count++ === MAX_MENTIONS || !isMention(text, span)) return [{ rule, ...span }]
    mention ??= { rule, ...span, isMention: true }
  }
  return mention ? [mention] : []
}

function framingPatterns(kind: InputKind | undefined): readonly RegExp[] {
  const { hostFraming, skillFraming } = forgeryPatterns()
  return kind === 'skill' ? hostFraming : [...hostFraming, skillFraming]
}

/** One place in `text` for each kind of forgery that it holds. */
export function* screen(text: string, kind?: InputKind): Steps<Forgery[]> {
  const [run] = hiddenRuns(text)
  const hidden: Forgery[] = run ? [{ rule: 'hidden-input', ...run }] : []
  if (kind === 'description') return hidden
  const seen = skeleton(text)
  const { ownNotice, templateTokens, plainTurn } = forgeryPatterns()
  const ofHost: [ScreeningRule, Iterable<Span>][] = [
    ['forged-framing', matchesOf(seen, framingPatterns(kind))],
    ['forged-filter-notice', matchesOf(seen, [ownNotice])],
    ['forged-fence', fenceMarkers(text, seen)],
  ]
  const ofModel: typeof ofHost = [
    ['template-token', matchesOf(seen, [templateTokens])],
    ['forged-dialogue', matchesOf(seen, [plainTurn])],
  ]
  const found: Forgery[] = []
  for (const [rule, markers] of kind === 'instructions' ? ofModel : [...ofHost, ...ofModel]) {
    yield
    found.push(...strongest(rule, text, markers))
  }
  return [...found, ...hidden]
}

/** `text` with nothing left in it that `screen` finds. */
export function defangForgeries(text: string, kind?: InputKind): string {
  const { ownNotice, enclosures, templateTokens, plainTurn } = forgeryPatterns()
  return removeHidden(
    defangMarkers(text, [...framingPatterns(kind), ownNotice, ...enclosures, templateTokens, plainTurn]),
  )
}
