import type { Span } from '../text/span.ts'
import type { Tape } from '../text/tape.ts'
import type { CompiledRules } from './engine/compile.ts'
import type { Cuts } from './engine/cuts.ts'

/** What is known about a text from outside it. */
export interface Situation {
  /** `text` is a reply, read as it streams; `tool` is a value in a tool call, or a file, read whole. */
  surface: 'text' | 'tool'
  /** What a value in a tool call is, if it is not the content of a file. */
  role?: 'command' | 'code' | 'prose' | 'path' | 'other'
  /** Relative to the workspace, with forward slashes. */
  file?: string
  /** Whether the text is only a part of its file: an edit, a hunk of a patch, or something appended. */
  fragment?: boolean
  /** The text that an edit replaces. */
  replaced?: string
  /** All that the file held. Absent if that is not known, and empty if the file is new. */
  before?: string
  /** What the user asked for in this turn. */
  user?: string
  /** What the user asked for in earlier turns, the latest first. */
  earlier?: () => readonly string[]
  /** The end of all that the user, or the tools, have said so far. */
  history?: (speaker: 'user' | 'tool') => string
}

/** One text under examination. */
export interface Scanned {
  readonly situation: Situation
  readonly tape: Tape
  /** What contexts remember of it. */
  notes?: Map<unknown, unknown>
}

/** A possible hit, with as much of its surroundings as a rule may see. The span is in `view`. */
export interface Site extends Span {
  readonly scanned: Scanned
  readonly view: string
  /** The offset of `view` in the text. */
  readonly base: number
  /** Whether the text ends where `view` does. */
  readonly last: boolean
}

/** A fact about a site, which confirms or excuses a hit there. */
export interface Condition {
  /** For the manual. */
  readonly label: string
  readonly holds: (site: Site) => boolean
}

export interface Rule {
  readonly id: string
  readonly family: string
  readonly weight: number
  readonly description: { readonly en: string; readonly zh: string }

  /** The rule is tried at each of these, in any letter case, ... */
  readonly words?: readonly string[]
  /** ... at each code unit of this class, ... */
  readonly units?: RegExp
  /** ... or where a script starts that the text is not written in. */
  readonly atScript?: true
  /** In place of a cue: the hits in all the values of a tool call that has a hit already. */
  readonly inCall?: (values: readonly string[]) => Span[][]

  /**
   * Finds the hit at a cue; by default it is the cue. An expression is sticky, and the hit is its match, plus
   * a group `lead` in a lookbehind, less a group `skip` at its start.
   */
  readonly pattern?: RegExp | ((view: string, cue: number) => Span | undefined)
  /** How many characters after the cue the pattern and the contexts may see in a reply. */
  readonly ahead?: number
  /** If given, one of these must hold. */
  readonly confirmedBy?: readonly Condition[]
  /** None of these may hold. */
  readonly excusedBy?: readonly Condition[]
  /** If given, a hit counts only beside a hit of one of these families. */
  readonly beside?: readonly string[]
  /** What else goes with the hit: the rest of its `line`, or the `content` up to the next hit. */
  readonly takes?: 'line' | 'content'
}

export interface RuleSet {
  readonly rules: readonly Rule[]
  /** The rule that `extraKeywords` are added to. */
  readonly keywordRule: string
  /**
   * How far apart hits in a reply may be and still add up. The longest cue (64), this and the longest
   * `ahead` must stay within the 256 characters that a reply may be held back by.
   */
  readonly reach: number
  readonly reading: Reading
}

export interface Hit extends Span {
  readonly rule: Rule
  /** Where its cue ends. Hits come in this order, however the text is cut. */
  readonly at: number
}

/** A hit in a tool call; `index` says in which of its values. */
export interface ValueHit extends Hit {
  readonly index: number
}

/** What knows the words of a text. `end` is the offset after the newest code unit. */
export interface Words {
  /** Takes the next code unit, and tells whether the rules that are `atScript` are to be tried there. */
  step(unit: number, end: number): boolean
  /** How far back a hit may reach from a cue that ends here. */
  floor(end: number): number
}

/** How a rule set's hits belong together. The dynamic form carries only the one that it uses. */
export interface Reading {
  newCuts(text: Tape): Cuts
  newWords?(): Words
  /** The groups of hits that count in the values of one tool call, and for each value what `strip` removes. */
  evidence(
    rules: CompiledRules,
    values: readonly { readonly text: string; readonly situation: Situation }[],
    minScore: number,
  ): { groups: ValueHit[][]; cuts: Span[][] }
}
