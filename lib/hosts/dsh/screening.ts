// What the hooks do about a finding in the model's input: a record for the user, a notice for the model.
import { type Input, noticeOf, type Treatment } from '../../core/input/treatment.ts'
import type { Text } from '../../core/messages/message.ts'
import { say, SCREENING_RULES } from '../../core/messages/screening.ts'
import type { Place } from '../../core/records/reporter.ts'
import { sampleAround } from '../../core/text/sample.ts'
import { noteFor } from './compat/messages.ts'
import type { Message } from './content.ts'
import type { Agent } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** A forgery is not weighed against other evidence: each counts in full. */
const SCORE = 100

/** A text that was screened. `name` reads as in "the result of read". */
export interface Screened extends Place, Pick<Input, 'text' | 'kind'> {
  readonly name: Text
}

/** Makes a `flagged` record of each finding, and gives the notice for the model, if there is to be one. */
export function flag(runtime: Runtime, agent: Agent | undefined, screened: Screened, treatment: Treatment): Message[] {
  const { name: source, text, kind, callId, toolName, file } = screened
  if (!treatment.warns) return []
  const reporter = runtime.reporter(agent)
  for (const finding of treatment.findings) {
    const { family, ...what } = SCREENING_RULES[finding.rule]
    const reason = { ...say(finding.outcome, { source, what }), code: finding.rule }
    const sample = sampleAround(text, finding, runtime.settings().maxSampleLen)
    const rules = [{ id: finding.rule, family }]
    reporter.scored({ callId, toolName, file, ...sample, action: 'flagged', score: SCORE, rules, reason })
  }
  return [noteFor(agent, noticeOf(source.en, treatment.findings, kind), say('summary', { source })[runtime.language()])]
}
