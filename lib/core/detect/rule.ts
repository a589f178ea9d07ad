import type { ExcuseCode } from '../messages/excuses.ts'
import type { Text } from '../messages/message.ts'
import type { Edit, Span } from '../text/span.ts'
import type { TextBuffer } from '../text/buffer.ts'
import type { CompiledRules } from './scanner/compile.ts'
import type { Cuts } from './scanner/cuts.ts'

/** What is known about a text from outside it. */
export interface Situation {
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
  /** All that the file held. Absent if that is not known, and empty if the file is new. */
  before?: string
  /** What the user asked for in this turn. */
  user?: string
  /** What the user asked for in earlier turns, the latest first. */
  earlier?: () => readonly string[]
  /** The end of all that the user, or the tools, have said so far. */
  history?: (speaker: 'user' | 'tool') => string
}

/** A text that is known whole. */
export interface Passage {
  readonly text: string
  readonly situation: Situation
}

/** One text under examination. */
export interface Scanned {
  readonly situation: Situation
  readonly buffer: TextBuffer
  /** What conditions remember of it. */
  notes?: Map<unknown, unknown>
  /** Told of each hit that does not count. */
  onExcused?: (hit: Hit, why: ExcuseCode) => void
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
export type Condition = (site: Site) => boolean

/** A fault in the shape of a whole file. */
export interface Flaw extends Span {
  /** The edits that mend it, if exactly one repair is right. */
  readonly repair?: readonly Edit[]
  /** What the model needs to know to do better. It never quotes debris or a secret. */
  readonly detail?: Text
}

export interface Rule {
  readonly id: string
  readonly family: string
  readonly weight: number
  readonly description: Text

  /** The rule is tried at each of these, in any letter case, ... */
  readonly words?: readonly string[]
  /** ... at each code unit of this class, ... */
  readonly units?: RegExp
  /** ... or where a script starts that the text is not written in. */
  readonly atScript?: true
  /** In place of a cue: the hits in all the values of a tool call that has a hit already. */
  readonly inCall?: (values: readonly string[]) => Span[][]
  /** In place of a cue: the flaws of a file. `written` is the part of it that the write supplies. */
  readonly inFile?: (file: Passage, written: Span) => Flaw[]
  /** Its flaws lie in what a write changes, so none of them was there before. */
  readonly comparesPast?: true

  /**
   * Finds the hit at a cue; by default it is the cue. An expression is sticky, and the hit is its match, plus
   * a group `lead` in a lookbehind, less a group `skip` at its start.
   */
  readonly pattern?: RegExp | ((view: string, cue: number) => Span | undefined)
  /** How many characters after the cue the pattern and the conditions may see in a reply. */
  readonly ahead?: number
  /** If given, one of these must hold. */
  readonly confirmedBy?: readonly Condition[]
  /** None of these may hold. Each stands under the name of the reason that it gives. */
  readonly excusedBy?: Readonly<Partial<Record<ExcuseCode, Condition>>>
  /** Where this holds in a reply, the hit is logged and the text is left, unless another hit is beside it. */
  readonly doubtedBy?: Condition
  /** Marks the stand-in for a rule whose hit is doubted. */
  readonly weak?: true
  /** If given, a hit counts only beside a hit of one of these families. */
  readonly beside?: readonly string[]
  /** What else goes with the hit: the rest of its `line`, or the `content` up to the next hit. */
  readonly takes?: 'line' | 'content'
  /** The edits that take a run of this rule's debris out of a file, if exactly one repair is right. */
  readonly mend?: (text: string, run: Span) => Edit[] | undefined
  /** A placeholder in place of the hit would leave the file as wrong as before. */
  readonly irreparable?: true
}

export interface RuleSet {
  readonly rules: readonly Rule[]
  /** The id of the rule that `extraKeywords` are added to. */
  readonly keywordRule: string
  /**
   * How far apart hits in a reply may be and still add up. The longest cue (64), this and the longest
   * `ahead` must stay within the 256 characters that a reply may be held back by.
   */
  readonly reach: number
  readonly reading: Reading
}

export interface Hit extends Flaw {
  readonly rule: Rule
  /** Where its cue ends. Hits come in this order, however the text is split into pieces. */
  readonly at: number
  /** How far it may take its line, if not to the end. */
  readonly limit?: number
}

/** A hit in a tool call; `index` says in which of its values. */
export interface ValueHit extends Hit {
  readonly index: number
}

/** What knows the words of a text. `end` is the offset after the newest code unit. */
export interface Words {
  /** Whether no word of another script is open, so that of a stretch of ASCII only the last unit matters. */
  readonly isAtRest: boolean
  /** Takes the next code unit, and tells whether the rules that are `atScript` are to be tried there. */
  step(unit: number, end: number): boolean
  /** How far back a hit may reach from a cue that ends here. */
  floor(end: number): number
}

/** How a rule set's hits count and belong together. The dynamic form carries only the one that it uses. */
export interface Reading {
  newCuts(text: TextBuffer): Cuts
  newWords?(): Words
  /** The hit as it counts where it stands, or nothing. Without this, every hit counts. */
  weigh?(hit: Hit, site: Site): Hit | undefined
  /**
   * The groups of hits that count in the values of one tool call, and for each value what `strip` removes.
   * `found` has each value's hits, if they were looked for already.
   */
  evidence(
    rules: CompiledRules,
    values: readonly Passage[],
    minScore: number,
    found?: readonly (readonly Hit[])[],
  ): { groups: ValueHit[][]; cuts: Span[][] }
}
