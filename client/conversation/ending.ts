import { type Ending, FILTERED, PLUGIN } from '../../lib/core/messages/endings.ts'
import { endingOf, withoutTag } from '../../lib/hosts/dsh/failure-tag.ts'
import type { Turn } from '../dsh.ts'

/** Why the filter ended `turn`, if it did. The session keeps the failure for good, while records may be lost. */
export function endingOfTurn(turn: Turn | undefined): Ending | undefined {
  const failure = turn?.end?.data?.reason?.error
  return endingOf(failure) ?? untaggedEnding(failure)
}

// Turns that version 2.0.0 ended are stored for good, and their messages have no tag. They are always in English.
// Anchored, and the script comes before any name that a model could have chosen.
const BLOCKED = /^blocked ".{1,12}?" \((U\+[0-9A-F]{4,6}), script (\w+)\) in /u
const DENIED = /^ended the turn after \d+ denied tool calls in a row\.(?: Rules? (.*?) hit in )?/

function untaggedEnding(failure: { code?: string; message?: string } | undefined): Ending | undefined {
  if (failure?.code !== FILTERED || !failure.message?.startsWith(`${PLUGIN}: `)) return undefined
  const words = failure.message.slice(PLUGIN.length + 2)
  const [, codePoint, script] = BLOCKED.exec(words) ?? []
  if (script) return { code: 'script', facts: { script, codePoint } }
  const [denied, rules] = DENIED.exec(words) ?? []
  return denied ? { code: 'rejections', facts: { rules: rules?.replaceAll(' ', '') } } : undefined
}

/** The tag at the end of our banner is for programs. The host draws the banner, so the tag is taken off its text here. */
export function hideTag(turn: Turn): void {
  const failure = turn.end?.data?.reason?.error
  if (!failure?.message || !endingOf(failure)) return
  for (const { firstChild: text } of document.querySelectorAll('[role=status] span')) {
    if (text?.nodeValue === failure.message) text.nodeValue = withoutTag(failure.message)
  }
}
