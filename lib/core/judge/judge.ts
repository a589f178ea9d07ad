// Gives the verdict on a reply or a call. The stream, the tool guard, `scan`, `scanText` and Try it all ask here.
import { examine, type Exemption } from '../detect/examine.ts'
import type { Finding, Passage, Spot, TextContext } from '../detect/rule.ts'
import { findingOf, heaviestHit } from '../detect/scanner/score.ts'
import { say as sayOfExemption } from '../messages/exemptions.ts'
import type { Message, Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import { type Conversation, pathIn } from '../session/conversation.ts'
import type { Policy } from '../settings/policy.ts'
import type { Mode } from '../settings/settings.ts'
import { characterAt, type Edit, pieceAt, type Span } from '../text/span.ts'
import { type Action, pathOf, textOf } from './action.ts'
import { leakReason, placeInArgument } from './reasons.ts'
import { canRewrite, placeholder } from './rewrite.ts'

const ALLOW_COMMENT = 'injection-filter: allow'

const IN_COMMENT = /(?:\/\/|\/\*|#|--|;|%|\(\*|\{-|^\s*(?:\*|'|"|rem\b))[^]*$/i

/** How far before the marker its comment may start. */
const REACH = 200

/**
 * Whether a span of the action lies on lines that a person accepted with a comment. In `stored` text any such
 * comment counts. In a model's write only a line that the file already had does, or the model could exempt its own write.
 */
function allowedLines(action: Action, stored: boolean): ((span: Span) => boolean) | undefined {
  if (action.kind !== 'write' || !action.after.includes(ALLOW_COMMENT)) return undefined
  const earlier = new Set(`${action.before ?? ''}\n${action.replaced ?? ''}`.split(/[\r\n]/).map(line => line.trim()))
  const lines = Array.from(action.after.matchAll(/[^\r\n]+/g))
  const starts = lines.map(line => line.index)
  const accepted = lines.map(([line]) => {
    const at = line.lastIndexOf(ALLOW_COMMENT)
    return at >= 0 && IN_COMMENT.test(line.slice(Math.max(0, at - REACH), at)) && (stored || earlier.has(line.trim()))
  })
  return ({ start }) => accepted[pieceAt(starts, start)] === true
}

export type Verdict = {
  readonly findings: readonly Finding[]
  /** The hits that were exempted. Empty unless `explain` was set. */
  readonly excused: readonly Exemption[]
} & (
  | { readonly do: 'pass' }
  /** `log` lets it through, and `deny` keeps a call from running. */
  | { readonly do: 'log' | 'deny'; readonly reason: Message }
  /** `edits` has a list for each action. */
  | { readonly do: 'rewrite'; readonly reason: Message; readonly edits: readonly (readonly Edit[])[] }
  /** Track A: the response ends at this character. */
  | { readonly do: 'stop'; readonly stray: Spot }
)

export interface JudgeOptions {
  /** Overrides the policy's mode. */
  readonly mode?: Mode
  /** Also lists the hits that were exempted. */
  readonly explain?: boolean
  /** The text is on disk already, and not a model's write, so its allow comments count. */
  readonly stored?: boolean
  /** The number of the next placeholder. By default they count from 1. */
  readonly nextNumber?: () => number
}

/** The action's file, as rules, records and ignore patterns name it. */
export function fileIn(action: Action, conversation: Conversation): string | undefined {
  const path = pathOf(action)
  return path === undefined ? undefined : pathIn(conversation, path)
}

export function contextOf(action: Action, conversation: Conversation): TextContext {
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
        beforeSize: action.beforeSize,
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
    const context = contextOf(action, conversation)
    // Text beyond `maxScanLen` is not read, and must not look as if the write had deleted it.
    const isPartial = text.length < textOf(action).length
    return { text, context: isPartial ? { ...context, fragment: true, replaced: undefined } : context }
  })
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
  if (stray) return { findings: [], excused: [], do: 'stop', stray }

  const { minScore } = policy.settings
  const examined = examine(policy.rules, passagesOf(actions, conversation, policy), { minScore, explain })
  const allowed = examined.findings.length > 0 ? actions.map(action => allowedLines(action, stored)) : []
  const isAllowed = (index: number, span: Span): boolean => allowed[index]?.(span) === true
  const { excused } = examined
  const findings = examined.findings.flatMap(finding => {
    const accepted = finding.hits.filter(hit => isAllowed(hit.index, hit))
    if (accepted.length === 0) return finding
    if (explain) excused.push({ ...heaviestHit(accepted), why: sayOfExemption('allow-comment') })
    const hits = finding.hits.filter(hit => !isAllowed(hit.index, hit))
    // The rest has no repair: the repair was of the whole leak, and would change an accepted line.
    return hits.some(hit => !hit.rule.supports) ? { ...findingOf(hits, 'tool'), score: finding.score } : []
  })
  if (findings.length === 0) return { findings, excused, do: 'pass' }

  const evidence = { findings, excused, reason: reasonFor(summaryOf(findings), actions) }
  const [first] = actions
  // A provider is sent its reasoning back as it wrote it, so a rewrite would remove nothing.
  const isReasoning = first?.kind === 'say' && first.channel === 'reasoning'
  if (mode === 'audit' || isReasoning || findings.every(finding => finding.weak)) return { ...evidence, do: 'log' }
  const cuts = examined.cuts.map((spans, index) => spans.filter(span => !isAllowed(index, span)))
  const isRepairable = (): boolean =>
    findings.every(({ rules }) => rules.every(rule => !rule.irreparable)) &&
    actions.every((action, index) => canRewrite(action, cuts[index] ?? []))
  if (first?.kind !== 'say' && (mode === 'reject' || !isRepairable())) return { ...evidence, do: 'deny' }
  let count = 0
  const { nextNumber = () => ++count } = options
  const edits = cuts.map(spans =>
    spans.map(({ start, end }): Edit => ({ start, end, text: placeholder(nextNumber()) })),
  )
  return { ...evidence, do: 'rewrite', edits }
}
