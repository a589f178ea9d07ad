// "Try it": what a turn would do with a text, found by running the real pipeline on it.
import type { Tool } from '../calls/schema.ts'
import type { Action } from '../judge/action.ts'
import { judge } from '../judge/judge.ts'
import type { Message } from '../messages/message.ts'
import type { NewRecord } from '../records/record.ts'
import { Session } from '../session/session.ts'
import type { Policy } from '../settings/policy.ts'
import { tryParseJson } from '../text/json-value.ts'
import { type Sample, sampleAround } from '../text/sample.ts'
import { replayResponse } from './replay.ts'
import { ResponseContext } from './response.ts'

export interface Trial {
  text: string
  /** A reply, or the content of a write to `file`. */
  surface: 'text' | 'tool'
  file?: string
  /** What the user asked for. */
  user?: string
  /** What the file held. */
  before?: string
  workspace?: string
  /** The tools that a call written as text may name. */
  tools?: readonly Tool[]
}

/** The most severe first. */
const ACTIONS = ['blocked', 'retried', 'rejected', 'recovered', 'stripped', 'logged'] as const

export interface TrialResult {
  action: (typeof ACTIONS)[number] | 'passed'
  /** What would be shown or written: nothing after a block, a retry or a rejection. */
  output: string
  records: NewRecord[]
  excused: (Sample & { rule: string; why: Message })[]
}

/** Nothing is printed or kept. */
export async function tryText(policy: Policy, trial: Trial): Promise<TrialResult> {
  const { text, surface, file, user, before, workspace, tools = [] } = trial
  const records: NewRecord[] = []
  if (!policy.settings.enabled) return { action: 'passed', output: text, records, excused: [] }
  const messages = user === undefined ? [] : [{ from: 'user', text: user } as const]
  const response = new ResponseContext(
    policy,
    { provider: 'test', model: 'test', messages, tools: surface === 'text' ? tools : [] },
    {
      sink: { print: () => {}, keep: record => void records.push(record) },
      session: new Session('', { workspace }),
      readFile: async () => before,
    },
  )
  const write = { id: 'trial', name: 'write', arguments: JSON.stringify({ file_path: file, content: text }) }
  const replayed = await replayResponse(surface === 'text' ? { text } : { calls: [write] }, response)
  const { content = '' } = Object(tryParseJson(replayed.calls[0]?.arguments ?? '')) as { content?: string }

  const action: Action =
    surface === 'text' ? { kind: 'say', channel: 'reply', text } : { kind: 'write', path: file, after: text, before }
  const { excused } = judge([action], response.conversation, policy, { explain: true })
  return {
    action: ACTIONS.find(name => records.some(record => record.action === name)) ?? 'passed',
    output: replayed.decision ? '' : surface === 'text' ? replayed.text : content,
    records,
    excused: excused.map(hit => ({ rule: hit.rule.id, why: hit.why, ...sampleAround(text, hit, 120) })),
  }
}
