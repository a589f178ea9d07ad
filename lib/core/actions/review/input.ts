// Reviews of what enters the model: tools' results, messages and tools' descriptions. Each also teaches the session's
// memory where hosts and secrets came from.
import { defend } from '../../input/defenses.ts'
import { revealed } from '../../input/hidden.ts'
import type { Forgery } from '../../input/screen.ts'
import { type IncomingText, type Treatment, treatmentOf, type Trust } from '../../input/treatment.ts'
import type { Text } from '../../messages/message.ts'
import { say, SCREENING_RULES } from '../../messages/screening.ts'
import type { Place } from '../../records/log.ts'
import type { Report } from '../../records/reporter.ts'
import {
  AGENT_TOOLS,
  isListedAsUntrusted,
  isMcp,
  isSkill,
  showsFiles,
  typedAnswersIn,
} from '../../session/tool-kinds.ts'
import type { MessageEntry, ResultEntry } from '../../session/transcript.ts'
import { Recent } from '../../text/collections.ts'
import { escapeUnsafe } from '../../text/escape.ts'
import { tryParseJson } from '../../text/json-value.ts'
import { type Sample, sampleAround } from '../../text/sample.ts'
import { atOnce, paced, type Steps } from '../../text/steps.ts'
import { type GuardContext, memoryOf } from '../context.ts'
import { effectsOnce } from '../effects/call.ts'
import { executedCall, learnFrom, resultOf, trustIn } from '../memory/results.ts'

/** A message of ours for the model, and the line that the user sees in its place. */
export interface Notice {
  readonly text: string
  readonly summary: Text
}

export interface InputReview {
  /** Gives what the model gets in place of each stretch of the text. Absent if the text stays as it is. */
  readonly rewrite?: (text: string) => string
  /** To be sent to the model after the text. */
  readonly notices: readonly Notice[]
  readonly records: readonly Report[]
}

const UNCHANGED: InputReview = { notices: [], records: [] }

/** A forgery is not weighed against other evidence: each counts in full. */
const SCORE = 100
const MAX_TOOLS = 2048
const MAX_PROGRAMS = 64

/** What one session has been told already. Unlike its memory, this is not shared with subagents. */
class Announcements {
  /** The length of each tool's description when it was last reviewed. */
  readonly descriptions = new Recent<string, number>(MAX_TOOLS)
  /** What the calls of each running code-mode program have brought. */
  readonly programs = new Recent<string, ResultContents | undefined>(MAX_PROGRAMS)
  /** The turn, and the hosts, of the downloaded file that was announced last. */
  download = ''
}

function treat(input: IncomingText, { session, settings, isChecked, random }: GuardContext): Steps<Treatment> {
  const screens = settings.screenToolResults && isChecked
  return treatmentOf(input, { screens, defenses: settings.defenses.toolResult, random, request: session.requests[0] })
}

/** Hidden text is shown decoded, since the user wants to know what it says. */
function sampleOf(text: string, { rule, start, end }: Forgery, limit: number): Sample {
  if (rule !== 'hidden-input') return sampleAround(text, { start, end }, limit)
  const message = revealed(text.slice(start, Math.min(end, start + 8 * limit)))
  return sampleAround(text.slice(0, start) + message + text.slice(end), { start, end: start + message.length }, limit)
}

/** The records and the notice for a treatment. `placeAt` tells where the text at an offset came from. */
function reviewOf(
  { text, source }: IncomingText,
  { findings, rewrite, warning }: Treatment,
  context: GuardContext,
  placeAt: (offset: number) => Place,
): InputReview {
  if (!warning) return { ...UNCHANGED, rewrite }
  const records = findings.map((finding): Report => {
    const { family, ...what } = SCREENING_RULES[finding.rule]
    const reason = { ...say(finding.outcome, { source, what }), code: finding.rule }
    const sample = sampleOf(text, finding, context.settings.maxSampleLen)
    return {
      ...placeAt(finding.start),
      ...sample,
      action: 'flagged',
      score: SCORE,
      rules: [{ id: finding.rule, family }],
      reason,
    }
  })
  return { rewrite, records, notices: [{ text: warning, summary: say('summary', { source }) }] }
}

/** What a result holds that decides how it is treated. */
interface ResultContents {
  readonly trust: Trust
  readonly hasSkill: boolean
}

const LEAST_TRUSTED_FIRST: readonly Trust[] = ['untrusted', 'untrusted-file', 'trusted']

function worstOf(one: ResultContents, other: ResultContents = one): ResultContents {
  const trust = LEAST_TRUSTED_FIRST.find(level => level === one.trust || level === other.trust) ?? one.trust
  return { trust, hasSkill: one.hasSkill || other.hasSkill }
}

/** A code-mode program's result may hold the result of any of its calls, so it is as untrusted as the worst of them. */
function withProgram({ call, program }: ToolOutput, own: ResultContents, { programs }: Announcements): ResultContents {
  if (program !== undefined) {
    programs.set(program, worstOf(own, programs.peek(program)))
    return own
  }
  const ofItsCalls = programs.peek(call.id)
  if (ofItsCalls) programs.set(call.id, undefined)
  return worstOf(own, ofItsCalls)
}

export interface ToolOutput extends Omit<ResultEntry, 'type'>, Pick<IncomingText, 'changeable'> {
  /** Whether the model gets this text. By default it does, unless a program made the call. */
  readonly isShown?: boolean
}

/** `defenses.toolResult` and `screenToolResults`, for the result of a call that ran. */
export async function reviewResult(output: ToolOutput, context: GuardContext): Promise<InputReview> {
  const { call, text, isError, changeable, isShown = output.program === undefined } = output
  const { session } = context
  const announced = session.recall(Announcements)
  const executed = executedCall(call, await effectsOnce(call, context))
  const { trust, hasSkill } = withProgram(output, { trust: trustIn(executed), hasSkill: isSkill(call.name) }, announced)
  const kind = hasSkill ? 'skill' : isError ? 'error' : showsFiles(call.name) ? 'file' : undefined
  const input: IncomingText = { text, source: resultOf(call.name), trust, changeable, kind }
  const treatment = await paced(treat(input, context), context.pause)
  await learnFrom(executed, text, trust !== 'trusted' || treatment.findings.length > 0)
  if (!isShown) return UNCHANGED

  // Work in a cloned repository reads many files. One notice in a turn is enough for all that came from one host.
  const hosts = executed.effects.output.fetchedFrom
  if (trust === 'untrusted-file' && treatment.findings.length === 0) {
    const previous = announced.download
    announced.download = `${session.turn} ${hosts}`
    if (hosts.length > 0 && announced.download === previous) return UNCHANGED
  }
  const place = { callId: call.id, toolName: call.name, file: executed.file }
  return reviewOf(input, treatment, context, () => place)
}

export interface IncomingMessage extends Pick<MessageEntry, 'from' | 'text'> {
  /** The file that the text at `offset` was taken from, if the host says so. */
  fileAt?(offset: number): string | undefined
}

/** A message as a text to screen, if messages from its sender are screened. */
export function incomingTextOf({ from, text }: IncomingMessage, { settings }: GuardContext): IncomingText | undefined {
  if (from === 'agent') {
    // A report from the background is what the tool would have returned in the foreground.
    const isListed = AGENT_TOOLS.some(tool => isListedAsUntrusted(settings.untrustedTools, tool))
    return { text, source: say('source.agent'), trust: isListed ? 'untrusted' : 'trusted' }
  }
  const isInstructions = from === 'instructions' || from === 'skill-catalog' || from === 'skill'
  return isInstructions ? { text, source: say(`source.${from}`), trust: 'trusted', kind: 'instructions' } : undefined
}

/** Remembers what the user wrote in a message, if anything. `turn` is the one that a request begins. */
export function noteUsersPart({ from, text }: IncomingMessage, turn: number, context: GuardContext): void {
  if (from === 'user') memoryOf(context).noteUserWords(text, context.session.isSubagent ? undefined : turn)
  if (from === 'answer') memoryOf(context).noteUserWords(typedAnswersIn(tryParseJson(text)))
}

function reviewMessage({ from, text, fileAt }: IncomingMessage, context: GuardContext): InputReview {
  const { user } = context.settings.defenses
  if (from === 'user' && user.length > 0) return { ...UNCHANGED, rewrite: part => defend(user, part, context.random) }
  const input = incomingTextOf({ from, text }, context)
  if (!input) return UNCHANGED
  const treatment = atOnce(treat(input, context))
  const isUntrusted = treatment.warning !== undefined || input.trust !== 'trusted'
  memoryOf(context).noteText(text, { name: input.source, isUntrusted })
  return reviewOf(input, treatment, context, offset => ({ file: fileAt?.(offset) }))
}

/** One review for each of the messages that begin a step. Set `session.turn` first. */
export function reviewMessages(messages: readonly IncomingMessage[], context: GuardContext): InputReview[] {
  // The user's words come first, because they begin the turn in which the other messages count.
  for (const message of messages) noteUsersPart(message, context.session.turn, context)
  return messages.map(message => reviewMessage(message, context))
}

/**
 * Reviews a tool's description, or a section of the system prompt, as JSON. The rewrite depends on the text alone,
 * which keeps the provider's cache valid. Each finding is reported once.
 */
export function reviewDescription(
  { name, isTool, text, changeable }: Pick<IncomingText, 'text' | 'changeable'> & { name: string; isTool: boolean },
  context: GuardContext,
): InputReview {
  const source = isTool ? say('source.description', { tool: escapeUnsafe(name) }) : say('source.system-prompt')
  const input: IncomingText = { text, source, changeable, trust: 'trusted', kind: 'description' }
  const treatment = atOnce(treat(input, context))
  const { descriptions } = context.session.recall(Announcements)
  if (descriptions.peek(name) === text.length) return { ...UNCHANGED, rewrite: treatment.rewrite }
  descriptions.set(name, text.length)
  const isFlagged = treatment.warning !== undefined
  if (isFlagged || isMcp(name)) memoryOf(context).noteDescription(text, source, isFlagged)
  return reviewOf(input, treatment, context, () => ({ toolName: isTool ? name : undefined }))
}
