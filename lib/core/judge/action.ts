// What a model does, whichever tool it does it with.
import type { Field } from '../text/json-strings.ts'

/** A stretch of an action's text, starting at `at`, that stands letter for letter at `from` in its argument. */
export interface LiteralPiece {
  readonly at: number
  readonly from: number
  readonly length: number
}

interface FromCall {
  /** The argument that holds it. */
  readonly field?: Field
  /** Where, if it is only a part of that argument. */
  readonly pieces?: readonly LiteralPiece[]
}

export interface Write extends FromCall {
  readonly kind: 'write'
  /** As it was spelled. */
  readonly path?: string
  /** The whole file, or with `fragment` the part that is new. */
  readonly after: string
  readonly fragment?: boolean
  /** The text that a fragment takes the place of. */
  readonly replaced?: string
  /** The file's previous content. Absent if that is not known, and empty if the file is new. */
  readonly before?: string
  /** The file's size in bytes, if it exists but is too large for `before`. */
  readonly beforeSize?: number
  /** The usual extension of the text's language, where that is not the file's: for a notebook's cell. */
  readonly language?: string
}

export interface Run extends FromCall {
  readonly kind: 'run'
  readonly language: 'shell' | 'powershell' | 'code'
  readonly command: string
  /** The folder that it runs in, if not the workspace. */
  readonly folder?: string
  /** `command` with blanks for the text that it writes to files, which is judged as those writes. */
  readonly rest?: string
}

/** Any other text in a call. `path` is the file that the call works on. */
export interface Other extends FromCall {
  readonly kind: 'other'
  readonly role: 'path' | 'url' | 'prose' | 'other'
  readonly text: string
  readonly path?: string
}

export type CallAction = Write | Run | Other

export type Action =
  | CallAction
  | { readonly kind: 'say'; readonly channel: 'reply' | 'reasoning'; readonly text: string }

/** The text of an action that is judged. */
export function textOf(action: Action): string {
  if (action.kind === 'write') return action.after
  return action.kind === 'run' ? (action.rest ?? action.command) : action.text
}

export const pathOf = (action: Action): string | undefined => ('path' in action ? action.path : undefined)
