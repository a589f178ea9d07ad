import type { Policy } from '../settings/policy.ts'
import type { Action } from '../judge/action.ts'
import { afterRequest } from '../session/conversation.ts'
import { judge } from '../judge/judge.ts'
import { reportVerdict } from '../judge/report.ts'
import type { Message } from '../messages/message.ts'
import type { NewRecord } from '../records/record.ts'
import { Reporter } from '../records/reporter.ts'
import { type Sample, sampleAround } from '../text/sample.ts'
import { applyEdits } from '../text/span.ts'

export interface Trial {
  text: string
  /** A reply, or the content of a write to `file`. */
  surface: 'text' | 'tool'
  file?: string
  /** What the user asked for. */
  user?: string
  /** What the file held. */
  before?: string
}

export interface Outcome {
  action: 'blocked' | 'rejected' | 'stripped' | 'logged' | 'passed'
  /** What would be shown or written: nothing after a block or a rejection. */
  output: string
  records: NewRecord[]
  excused: (Sample & { rule: string; why: Message })[]
}

const OUTCOMES = { pass: 'passed', log: 'logged', rewrite: 'stripped', deny: 'rejected', stop: 'blocked' } as const

/** What the filter would do with a text. Nothing is printed or kept. */
export function tryText(policy: Policy, { text, surface, file, user, before }: Trial): Outcome {
  const { settings } = policy
  const records: NewRecord[] = []
  if (!settings.enabled) return { action: 'passed', output: text, records, excused: [] }
  const actions: Action[] = [
    surface === 'text' ? { kind: 'say', channel: 'reply', text } : { kind: 'write', path: file, after: text, before },
  ]
  const conversation = afterRequest(user)
  const verdict = judge(actions, conversation, policy, { explain: true })
  const sink = { print: (): void => {}, keep: (record: NewRecord): void => void records.push(record) }
  const reporter = new Reporter(sink, { provider: 'test', model: 'test' }, settings)
  reportVerdict(reporter, { actions, conversation, policy, verdict }, surface === 'tool' ? { toolName: 'write' } : {})
  const edits = verdict.do === 'rewrite' ? (verdict.edits[0] ?? []) : []
  return {
    action: OUTCOMES[verdict.do],
    output: verdict.do === 'deny' || verdict.do === 'stop' ? '' : applyEdits(text, edits),
    records,
    excused: verdict.excused.map(hit => ({ rule: hit.rule.id, why: hit.why, ...sampleAround(text, hit, 120) })),
  }
}
