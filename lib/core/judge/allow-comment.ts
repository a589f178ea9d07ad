import { pieceAt, type Span } from '../text/span.ts'
import type { Action } from './action.ts'

const MARKER = 'injection-filter: allow'

const IN_COMMENT = /(?:\/\/|\/\*|#|--|;|%|\(\*|\{-|^\s*(?:\*|'|"|rem\b))[^]*$/i

/** How far before the marker its comment may start. */
const REACH = 200

/**
 * Whether a span of the action lies on lines that a person accepted with a comment. In `stored` text any such
 * comment counts. In a model's write only a line that the file already had does, or the model could excuse itself.
 */
export function allowedLines(action: Action, stored: boolean): ((span: Span) => boolean) | undefined {
  if (action.kind !== 'write' || !action.after.includes(MARKER)) return undefined
  const earlier = new Set(`${action.before ?? ''}\n${action.replaced ?? ''}`.split(/[\r\n]/).map(line => line.trim()))
  const lines = Array.from(action.after.matchAll(/[^\r\n]+/g))
  const starts = lines.map(line => line.index)
  const accepted = lines.map(([line]) => {
    const at = line.lastIndexOf(MARKER)
    return at >= 0 && IN_COMMENT.test(line.slice(Math.max(0, at - REACH), at)) && (stored || earlier.has(line.trim()))
  })
  return ({ start }) => accepted[pieceAt(starts, start)] === true
}
