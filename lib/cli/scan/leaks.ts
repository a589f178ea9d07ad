// Asks the judge about a file as it stands, or about a change to it.
import { judge } from '../../core/judge/judge.ts'
import type { Exemption } from '../../core/detect/examine.ts'
import type { Finding } from '../../core/detect/rule.ts'
import type { Span } from '../../core/text/span.ts'
import type { Version } from './content.ts'

export interface Leak extends Finding {
  /** Set if it is a loss: the last commit of the file that had what is gone. */
  readonly lastCommit?: string
}

export interface Leaks {
  readonly leaks: readonly Leak[]
  readonly excused: readonly Exemption[]
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end

/** The verdict on `after` as the whole text of the version's file. */
export function judged({ path, scope }: Version, after: string, before?: string, explain = false): Leaks {
  const write = { kind: 'write', path, after, before } as const
  const { findings, excused } = judge([write], {}, scope.policy, { mode: 'audit', stored: true, explain })
  return { leaks: findings.filter(finding => !finding.weak), excused }
}

/** The leaks of `text`. In a change, those that are new against each of the texts that it replaces. */
export function leaksIn(version: Version, text: string, explain: boolean): Leaks {
  const [first, ...others] = version.earlier ?? []
  const { leaks, excused } = judged(version, text, first, explain)
  const againstOthers = leaks.length > 0 ? others.map(before => judged(version, text, before).leaks) : []
  return { leaks: leaks.filter(leak => againstOthers.every(found => found.some(one => overlap(one, leak)))), excused }
}
