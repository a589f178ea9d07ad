// What a rule is, what it may look at, and what it finds.
import type { ExemptionCode } from '../messages/exemptions.ts'
import type { Text } from '../messages/message.ts'
import type { TextBuffer } from '../text/buffer.ts'
import type { Edit, Span } from '../text/span.ts'

/** What is known about a text from outside it. */
export interface TextContext {
  /** `text` is a reply, read as it streams; `tool` is a value in a tool call, or a file, read whole. */
  surface: 'text' | 'tool'
  /** What a value in a tool call is, if it is not the content of a file. */
  role?: 'command' | 'code' | 'prose' | 'path' | 'other'
  /** Relative to the workspace, with forward slashes. */
  file?: string
  /** The extension that says how to read the text, where the file's own does not: `py` for a notebook's code cell. */
  language?: string
  /** Whether the text is only a part of its file: an edit, a hunk of a patch, or something appended. */
  fragment?: boolean
  /** The text that an edit replaces. */
  replaced?: string
  /** The file's previous content. Absent if that is not known, and empty if the file is new. */
  before?: string
  /** The file's size in bytes, if it exists but is too large for `before`. */
  beforeSize?: number
  /** What the user asked for in this turn. */
  user?: string
  /** What the user asked for in earlier turns, the latest first. */
  earlier?: () => readonly string[]
  /** The most recent part of all that the user, or the tools, have said so far. */
  history?: (speaker: 'user' | 'tool') => string
}

/** A text that is known whole. */
export interface Passage {
  readonly text: string
  readonly context: TextContext
}

/** A text that is being scanned, which may still be arriving. */
export interface Scanned {
  readonly context: TextContext
  readonly buffer: TextBuffer
  /** Results that conditions compute once for the whole text. See `perText`. */
  cache?: Map<unknown, unknown>
  /** Called for each hit that an exemption dismisses. */
  readonly onExempted?: (hit: Hit, why: ExemptionCode) => void
}

/** How many characters a rule sees before its trigger, and after it when the text is known whole. */
export const VIEW = 240

/** A possible hit, with as much of the text round it as a rule may see. The span's offsets are in `view`. */
export interface Site extends Span {
  readonly scanned: Scanned
  readonly view: string
  /** The offset of `view` in the text. */
  readonly base: number
  /** Whether the text ends where `view` does. */
  readonly last: boolean
}

/** A fact about a site, which confirms or exempts a hit there. */
export type Condition = (site: Site) => boolean

// The weights of rules. A leak is acted on when its rules' weights add up to `minScore`, which is 100 by default.

/** Nothing but a leak looks like this, so a raised `minScore` still stops it. */
export const DECISIVE = 200
/** A leak by itself, though a rare honest text could look the same. */
export const SUFFICIENT = 100
/** Counts only beside another hit. */
export const SUPPORTING = 40
/** Is removed with a leak that is next to it, and proves almost nothing. */
export const INCIDENTAL = 20

export const FAMILIES: readonly string[] = ['PROTO', 'TOKEN', 'MARKUP', 'FRAMING', 'KW', 'SCRIPT', 'CTRL', 'ENCODING']

interface RuleBase {
  readonly id: string
  readonly family: string
  readonly weight: number
  readonly description: Text
  /** A hit does not count if one of these holds. The key is the reason that `explain` shows. */
  readonly exemptions?: Readonly<Partial<Record<ExemptionCode, Condition>>>
  /** If given, a hit counts only near a hit of one of these families. */
  readonly supports?: readonly string[]
  /** The edits that take a stretch of this rule's hits out of a file, if exactly one repair is right. */
  readonly repair?: (text: string, run: Span) => Edit[] | undefined
  /** Replacing the hit with `[FILTERED:n]` would leave the file as wrong as before, so `strip` rejects the call. */
  readonly irreparable?: true
}

/** A rule that is tried only at its triggers and looks only nearby, so it can follow a reply as it streams. */
export interface TriggerRule extends RuleBase {
  /** Triggers: each of these, in any letter case. */
  readonly words?: readonly string[]
  /** Triggers: each code unit of this class. */
  readonly characters?: Pick<RegExp, 'test'>
  /** Triggers: each place where a script starts that the text is not written in. */
  readonly atScriptChange?: true
  /** Checked as soon as a trigger arrives, with no text after it. Where it fails, a reply is not held for this rule. */
  readonly precondition?: Condition
  /** Finds the hit at a trigger; by default it is the trigger itself. For how an expression is read, see `matchAt`. */
  readonly pattern?: RegExp | ((view: string, trigger: number) => Match | undefined)
  /**
   * How many characters after the trigger the pattern and the conditions may see in a reply, which is held for them.
   */
  readonly lookahead?: number
  /** If given, a match is a hit only where this holds. */
  readonly confirmedBy?: Condition
  /** Where this holds in a reply, the hit is only logged, unless another hit is near it. */
  readonly weakIf?: Condition
  /** What is removed with the hit: the rest of its `line`, or the `content` up to the next hit. */
  readonly extendsTo?: 'line' | 'content'
}

/** A rule about the shape of a whole file. */
export interface FileRule extends RuleBase {
  /** `written` is the part of the file that the write supplies. */
  readonly findInFile: (file: Passage, written: Span) => Match[]
  /** The rule itself compares the file with its previous content, so each of its matches is new. */
  readonly comparesPrevious?: true
}

/** A rule about all the values of a tool call together. It is tried only when another rule has hit. */
interface CallRule extends RuleBase {
  readonly findInCall: (values: readonly string[]) => Span[][]
}

export type Rule = TriggerRule | FileRule | CallRule

export const isFileRule = (rule: Rule): rule is FileRule => 'findInFile' in rule

export const isTriggerRule = (rule: Rule): rule is TriggerRule => !isFileRule(rule) && !('findInCall' in rule)

/** Rules that are used together, and how their hits add up. */
export interface RuleSet {
  readonly rules: readonly Rule[]
  /** The id of the rule that `extraKeywords` are added to. */
  readonly keywordRule: string
  /**
   * How far apart hits may be and still add up. The longest trigger (64), this and the longest `lookahead` must stay
   * within the 256 characters that a reply may be held back by.
   */
  readonly reach: number
  /**
   * If true, a leak is a stretch of hits that are near each other, and it is removed whole. If false, each hit is
   * removed alone, and all the hits of a tool call add up wherever they are.
   */
  readonly findsRuns: boolean
}

/** What a rule found. */
export interface Match extends Span {
  /** The edits that repair it, if exactly one repair is right. */
  readonly repair?: readonly Edit[]
  /** What the model needs to know to do better. It never quotes a leak or a secret. */
  readonly detail?: Text
}

/** A place in one of the texts that were examined. */
export interface Spot extends Span {
  /** Which of a tool call's texts it is in; 0 in a reply. */
  readonly index: number
}

/** A match, with its rule and its place. */
export interface Hit extends Match, Spot {
  readonly rule: Rule
  /** Where its trigger ends. Hits come in this order, however the text is split into pieces. */
  readonly at: number
  /** Set if the rule's `weakIf` held. `rule` is then a copy with half the weight. */
  readonly weak?: true
  /** Where its line ends, if that is before the next line break, as inside a JSON string. */
  readonly lineEnd?: number
}

/** One leak: hits that belong together and reach `minScore`. Its own span is that of its heaviest hit. */
export interface Finding extends Spot {
  readonly hits: readonly Hit[]
  readonly rules: readonly Rule[]
  readonly score: number
  /** Too weak to act on: it is only logged. */
  readonly weak?: boolean
  /** The edits that take it out of its file, if exactly one repair is right. Those of two findings may overlap. */
  readonly repair?: readonly Edit[]
  /** What else the model and the user need to know, such as what was lost. It never quotes the leak. */
  readonly detail?: Text
}

/**
 * The match of a sticky `pattern` at a trigger. A group named `lead`, in a lookbehind, adds the text before the
 * trigger to it. A group named `skip` takes text off its start.
 */
export function matchAt(pattern: RegExp, view: string, trigger: number): Span | undefined {
  pattern.lastIndex = trigger
  const match = pattern.exec(view)
  if (!match) return undefined
  const { lead = '', skip = '' } = match.groups ?? {}
  return { start: trigger - lead.length + skip.length, end: pattern.lastIndex }
}
