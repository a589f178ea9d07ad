// The one judge. The stream, the tool guard, `scan`, `scanText` and Try it all ask it.
import type { Policy } from '../settings/policy.ts'
import type { Mode } from '../settings/settings.ts'
import { say as sayOfJudge } from '../messages/judge.ts'
import type { Message, Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import { examine, type Leak, type Passage } from '../detect/examine.ts'
import type { Situation } from '../detect/rule.ts'
import { chief, rulesOf } from '../detect/scanner/score.ts'
import type { Conversation } from '../session/conversation.ts'
import { workspacePath } from '../text/path.ts'
import { characterAt, type Edit, type Span } from '../text/span.ts'
import { type Action, pathOf, textOf } from './action.ts'
import { allowedLines } from './allow-comment.ts'
import { leakReason, placeInArgument } from './reasons.ts'
import { canRewrite, placeholder } from './rewrite.ts'
import type { Excuse, Finding, Spot, Verdict } from './verdict.ts'

export interface JudgeOptions {
  /** In place of the policy's own. */
  readonly mode?: Mode
  /** Also gives the hits that were excused. */
  readonly explain?: boolean
  /** The text is on disk already, and not a model's write, so its allow comments count. */
  readonly stored?: boolean
  /** The number of the next placeholder. By default they count from 1. */
  readonly nextNumber?: () => number
}

const NOTHING = { findings: [], excused: [] }

/** The action's file, as rules, records and ignore patterns name it. */
export function fileIn(action: Action, { workspace }: Conversation): string | undefined {
  const path = pathOf(action)
  return path === undefined ? undefined : workspacePath(path, workspace)
}

export function situationOf(action: Action, conversation: Conversation): Situation {
  const { user, earlier, history } = conversation
  const known = { surface: 'tool' as const, user, earlier, history, file: fileIn(action, conversation) }
  switch (action.kind) {
    case 'say':
      return { ...known, surface: 'text' }
    case 'write':
      return {
        ...known,
        fragment: action.fragment,
        replaced: action.replaced,
        before: action.before,
        language: action.language,
      }
    case 'run':
      return { ...known, role: action.language === 'code' ? 'code' : 'command' }
    case 'other':
      return { ...known, role: action.role === 'url' ? 'path' : action.role }
  }
}

/** The text of each action, or none for one whose file is ignored. */
function textsOf(actions: readonly Action[], conversation: Conversation, { ignores }: Policy): string[] {
  const answers = new Map<string | undefined, boolean>([[undefined, false]])
  return actions.map(action => {
    const file = ignores && fileIn(action, conversation)
    if (file !== undefined && !answers.has(file)) answers.set(file, ignores?.(file, conversation.workspace) === true)
    return answers.get(file) ? '' : textOf(action)
  })
}

/** Track A: the first character outside the allowed scripts. */
export function strayIn(actions: readonly Action[], conversation: Conversation, policy: Policy): Spot | undefined {
  const { gate, settings } = policy
  if (!gate) return undefined
  for (const [index, text] of textsOf(actions, conversation, policy).entries()) {
    const action = actions[index]
    if (action?.kind === 'say' && action.channel === 'reasoning' && !settings.checkReasoning) continue
    const start = gate.firstOutside(text, true)
    if (start >= 0) return { index, start, end: start + characterAt(text, start).length }
  }
  return undefined
}

function passagesOf(actions: readonly Action[], conversation: Conversation, policy: Policy): Passage[] {
  const texts = textsOf(actions, conversation, policy)
  let budget = policy.settings.maxScanLen || Infinity
  return actions.map((action, index) => {
    const whole = texts[index] ?? ''
    const text = whole.slice(0, budget)
    budget -= text.length
    const situation = situationOf(action, conversation)
    // What is not read must not pass for something that was deleted.
    const isPartial = text.length < textOf(action).length
    return { text, situation: isPartial ? { ...situation, fragment: true, replaced: undefined } : situation }
  })
}

function findingOf({ hits, score, weak, repair, detail }: Leak): Finding {
  const { index, start, end } = chief(hits)
  return { index, start, end, hits, rules: rulesOf(hits), score, weak, repair, detail }
}

function placeOf(action: Action, offset: number): Text {
  if (action.kind === 'say') return say(`in.${action.channel}`)
  const { field } = action
  const name = field ? (field.kind === 'value' ? field.member : '') : 'content'
  return placeInArgument(name, textOf(action).slice(0, offset))
}

/** Several findings as one: all of their rules, at the place of the heaviest. */
export function summaryOf(findings: readonly Finding[]): Finding {
  const heaviest = findings.reduce((best, finding) => (finding.score > best.score ? finding : best))
  const detail = heaviest.detail ?? findings.find(finding => finding.detail)?.detail
  return { ...heaviest, detail, rules: [...new Set(findings.flatMap(finding => finding.rules))] }
}

export function reasonFor({ rules, score, index, start, detail }: Finding, actions: readonly Action[]): Message {
  return leakReason(rules, score, placeOf(actions[index] as Action, start), detail)
}

/** The verdict on one reply, or on all the actions of one tool call. */
export function judge(
  actions: readonly Action[],
  conversation: Conversation,
  policy: Policy,
  options: JudgeOptions = {},
): Verdict {
  const { mode = policy.settings.mode, explain, stored = false } = options
  const stray = strayIn(actions, conversation, policy)
  if (stray) return { ...NOTHING, do: 'stop', stray }

  const { minScore } = policy.settings
  const examined = examine(policy.rules, passagesOf(actions, conversation, policy), { minScore, explain })
  const allowed = examined.leaks.length > 0 ? actions.map(action => allowedLines(action, stored)) : []
  const isAllowed = (index: number, span: Span): boolean => allowed[index]?.(span) === true
  const leaks: Leak[] = []
  const excused: Excuse[] = [...examined.excused]
  for (const leak of examined.leaks) {
    const accepted = leak.hits.filter(hit => isAllowed(hit.index, hit))
    const hits = leak.hits.filter(hit => !isAllowed(hit.index, hit))
    if (explain && accepted.length > 0) excused.push({ ...chief(accepted), why: sayOfJudge('allow-comment') })
    if (accepted.length === 0) leaks.push(leak)
    // The repair is of the whole leak, and so would change a line that was accepted.
    else if (hits.some(hit => !hit.rule.beside)) leaks.push({ ...leak, hits, repair: undefined })
  }
  const findings = leaks.map(findingOf)
  if (findings.length === 0) return { findings, excused, do: 'pass' }

  const evidence = { findings, excused, reason: reasonFor(summaryOf(findings), actions) }
  const [first] = actions
  // A provider is sent its reasoning back as it wrote it, so a rewrite would remove nothing.
  const isReasoning = first?.kind === 'say' && first.channel === 'reasoning'
  if (mode === 'audit' || isReasoning || leaks.every(leak => leak.weak)) return { ...evidence, do: 'log' }
  const cuts = examined.cuts.map((spans, index) => spans.filter(span => !isAllowed(index, span)))
  const isMendable = (): boolean =>
    leaks.every(leak => !leak.irreparable) && actions.every((action, index) => canRewrite(action, cuts[index] ?? []))
  if (first?.kind !== 'say' && (mode === 'reject' || !isMendable())) return { ...evidence, do: 'deny' }
  let count = 0
  const { nextNumber = () => ++count } = options
  const edits = cuts.map(spans =>
    spans.map(({ start, end }): Edit => ({ start, end, text: placeholder(nextNumber()) })),
  )
  return { ...evidence, do: 'rewrite', edits }
}
