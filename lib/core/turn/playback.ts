// Plays a saved session through the core, and tells what the filter would have done. Nothing is run or asked.
import type { GuardContext } from '../actions/context.ts'
import { reviewCall } from '../actions/review/call.ts'
import { reviewDescription, reviewMessages, reviewResult } from '../actions/review/input.ts'
import type { Call, Tool } from '../calls/schema.ts'
import type { Write } from '../judge/action.ts'
import { actionsOf, withPrevious } from '../judge/actions.ts'
import { judge, summaryOf } from '../judge/judge.ts'
import type { Text } from '../messages/message.ts'
import { pauseAfterBreak } from '../output/decisions.ts'
import { replayResponse } from '../output/replay.ts'
import { ResponseContext } from '../output/response.ts'
import type { NewRecord } from '../records/record.ts'
import { type Report, Reporter, type Sink } from '../records/reporter.ts'
import { type ChatMessage, conversationOf, pathIn } from '../session/conversation.ts'
import { isMcp } from '../session/tool-kinds.ts'
import type { MessageEntry, ResponseEntry, ResultEntry, TranscriptEntry } from '../session/transcript.ts'
import type { Policy } from '../settings/policy.ts'
import { Recent } from '../text/collections.ts'
import { sampleAround } from '../text/sample.ts'
import type { Span } from '../text/span.ts'
import { judgeProgramCall } from './program-call.ts'
import { checkRepeats } from './repeated-failures.ts'

export interface PlayedRecord extends NewRecord {
  /** Set for debris in a write. Given the file's text of today, it tells whether the debris is still in it. */
  isStillIn?(text: string): boolean
}

/** How much of a session is remembered, so that a long one takes no longer for each response than a short one. */
const MAX_MESSAGES = 200
const MAX_FILES = 64
/** A shorter line, such as a fence or a closing tag, could be in a file for an honest reason. */
const TELLING_LINE = 12

function lineAt(text: string, { start }: Span): string {
  const end = text.indexOf('\n', start)
  return text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end).trim()
}

const writesOf = (call: Call): Write[] => actionsOf(call).filter(action => action.kind === 'write')

export class Playback {
  private readonly policy: Policy
  private context: GuardContext
  private tools: readonly Tool[] = []
  private readonly messages: ChatMessage[] = []
  /** What the session has seen of its files. Today's files say nothing about what a write replaced. */
  private readonly files = new Recent<string, string | undefined>(MAX_FILES)
  private records: PlayedRecord[] = []
  private readonly sink: Sink = {
    print() {},
    keep: record => this.records.push(record),
    faulted: (_, message) => (this.fault = message),
  }
  /** The last error that a stage caught. What it was judging then went unchecked. */
  fault: string | undefined

  constructor(policy: Policy, context: Pick<GuardContext, 'session' | 'folders' | 'random'>) {
    this.policy = policy
    this.context = { ...context, settings: policy.settings, isChecked: true }
  }

  /** The records that `entry` would have caused. Give it every entry, in order. */
  async play(entry: TranscriptEntry): Promise<PlayedRecord[]> {
    const { session, folders } = this.context
    if (entry.type === 'turn-start') session.beginStep(entry.turn)
    else if (entry.type === 'message') this.hear(entry)
    else if (entry.type === 'response') await this.judgeResponse(entry)
    else if (entry.type === 'result') await this.judgeResult(entry)
    else if (entry.type === 'tools') this.offer(entry.tools)
    else if (entry.type === 'file') {
      if (entry.isWhole || (await this.readFile(entry.path)) === undefined)
        this.files.set(this.nameOf(entry.path), entry.text)
    } else if (entry.type === 'directory') {
      session.directory = entry.path
      this.context = { ...this.context, folders: { ...folders, current: entry.path } }
    }
    return this.records.splice(0)
  }

  private offer(tools: readonly Tool[]): void {
    this.tools = tools
    for (const tool of tools.filter(({ name }) => isMcp(name))) {
      const description = { name: tool.name, isTool: true, text: JSON.stringify(tool) }
      this.keep(reviewDescription(description, this.context).records)
    }
  }

  private hear({ from, text, original = text }: MessageEntry): void {
    const isRequest = from === 'user' || from === 'parent'
    if (isRequest) this.context.session.hear(original)
    this.remember({ from: isRequest ? 'user' : 'host', text })
    for (const { records } of reviewMessages([{ from, text: original }], this.context)) this.keep(records)
  }

  private async judgeResponse(entry: ResponseEntry): Promise<void> {
    const { provider, model, text, calls, finish, failure } = entry
    const { session } = this.context
    const request = { provider, model, messages: this.messages, tools: this.tools }
    const response = new ResponseContext(this.policy, request, { sink: this.sink, session, readFile: this.readFile })
    const whole = { ...entry, finish: finish === 'broken' ? 'failed' : finish }
    const { denied, decision } = await replayResponse(whole, response)
    if (finish === 'broken' && !decision) pauseAfterBreak(response, failure?.message ?? '')
    await this.splitByFile(denied.map(({ call }) => call))
    if (failure) return
    this.remember({ from: 'model', text, callIds: calls.map(({ id }) => id) })
    session.beginStep(session.turn)
  }

  private async judgeResult(entry: ResultEntry): Promise<void> {
    const { call, text, isError, exitCode, program } = entry
    const { session, settings } = this.context
    const reporter = this.reporter()
    if (
      program !== undefined &&
      (await judgeProgramCall(call, this.policy, { session, reporter, readFile: this.readFile }))
    )
      await this.splitByFile([call])
    await this.guard(call)
    this.keep((await reviewResult(entry, this.context)).records)
    if (!isError) for (const write of writesOf(call)) await this.apply(write)
    if (program !== undefined) return
    this.remember({ from: 'tool', text })
    // The filter would have ended the turn once. The saved turn goes on.
    if (session.budget.stuckOn) return
    checkRepeats({ ...call, result: text, hasFailed: isError || !!exitCode }, session, settings, reporter)
  }

  /** The record of a question gives the question, and no answer. */
  private async guard(call: Call): Promise<void> {
    let question: Text | undefined
    const { records } = await reviewCall(call, this.context, {
      async ask({ reason }) {
        question = reason
        return { choice: 'nobody' }
      },
      async allowHost() {},
    })
    this.keep(records.map(record => ({ ...record, reason: { ...record.reason, ...question } })))
  }

  /** A rejected call has one record, but may write several files. Each file with debris gets a record of its own. */
  private async splitByFile(rejected: Call[]): Promise<void> {
    for (const record of this.records.splice(0)) {
      const call = record.action === 'rejected' ? rejected.shift() : undefined
      const writes = call ? await withPrevious(writesOf(call), this.policy, this.readFile) : []
      const debris = writes.flatMap(write => (write.kind === 'write' && this.debrisIn(write)) || [])
      this.records.push(...(debris.length > 0 ? debris.map(found => ({ ...record, ...found })) : [record]))
    }
  }

  private debrisIn(write: Write): Partial<PlayedRecord> | undefined {
    const { policy } = this
    const { path, after, before } = write
    const conversation = conversationOf(this.messages, this.context.session)
    const findings = judge([write], conversation, policy).findings.filter(finding => !finding.weak)
    if (path === undefined || findings.length === 0) return undefined
    const file = pathIn(conversation, path)
    const summary = summaryOf(findings)
    const rules = [...summary.rules].sort((a, b) => b.weight - a.weight).map(rule => rule.id)
    const lines = findings.flatMap(({ hits }) => hits.map(hit => lineAt(after, hit)))
    const isFoundIn = (text: string): boolean =>
      judge([{ kind: 'write', path: file, after: text, before }], {}, policy, {
        mode: 'audit',
        stored: true,
      }).findings.some(finding => !finding.weak && finding.rules.some(rule => rules.includes(rule.id)))
    return {
      file,
      rules,
      ...sampleAround(after, summary, policy.settings.maxSampleLen),
      isStillIn: text => lines.some(line => line.length >= TELLING_LINE && text.includes(line)) || isFoundIn(text),
    }
  }

  private async apply({ path, after, fragment, replaced }: Write): Promise<void> {
    if (path === undefined) return
    const before = await this.readFile(path)
    const edited = replaced && before?.includes(replaced) ? before.replace(replaced, () => after) : undefined
    this.files.set(this.nameOf(path), fragment ? edited : after)
  }

  private readonly readFile = async (path: string): Promise<string | undefined> => this.files.peek(this.nameOf(path))

  private nameOf(path: string): string {
    return pathIn(this.context.session, path)
  }

  private remember(message: ChatMessage): void {
    if (this.messages.push(message) > MAX_MESSAGES) this.messages.shift()
  }

  private reporter(): Reporter {
    return new Reporter(this.sink, {}, this.policy.settings)
  }

  private keep(records: readonly Report[]): void {
    for (const record of records) this.reporter().scored(record)
  }
}
