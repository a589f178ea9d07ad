// The variables, functions and folder of a shell that is being followed, and the limits on that work.
import { forEachChild, type ParsedScript, type SyntaxNode } from 'unbash'
import { type Invocation, ShellText, type Trace, within } from './value.ts'
import { running } from './wrappers.ts'

/** The state that all the scripts inside one command line share. */
interface LineState {
  readonly trace: Trace
  readonly variables: Map<string, ShellText>
  readonly functions: Map<string, { body: SyntaxNode; source: ShellText }>
  readonly follow: (node: SyntaxNode, stdin: ShellText, scope: ShellScope) => ShellText
  /** How many more characters may be copied. Variables and nested scripts could double the text at every step. */
  budget: number
  /** How many more rounds of loops may be followed one by one. Nested loops multiply them. */
  rounds: number
}

const BUDGET_PER_CHARACTER = 32
const MIN_BUDGET = 1 << 20
/** A piece costs about as much to copy as this many characters. */
const PIECE_COST = 2
const MAX_ROUNDS = 256
/** docs/threat-model.md states this limit. */
export const MAX_COMMANDS = 8000
const MAX_FOLDER = 1024
/** The parser reads a nested script again at each level. */
const MAX_DEPTH = 12

/** The state of a shell while it follows one script. */
export class ShellScope {
  /** The script's text, which the parser's positions index. */
  readonly source: ShellText
  private readonly shared: LineState
  private readonly place: { folder: string; previous: string }
  private readonly depth: number
  private readonly readers: [script: ParsedScript, written: ShellText][] = []

  private constructor(source: ShellText, shared: LineState, place: ShellScope['place'], depth = 0) {
    this.depth = depth
    this.source = source
    this.shared = shared
    this.place = place
  }

  static of(line: string, folder: string, follow: LineState['follow']): ShellScope {
    const trace = { invocations: [], outputs: [], documents: [], stdout: new ShellText(), isComplete: true }
    const variables = new Map([['IFS', ShellText.of(' ')]])
    const shared = {
      trace,
      variables,
      functions: new Map(),
      follow,
      rounds: MAX_ROUNDS,
      budget: MIN_BUDGET + BUDGET_PER_CHARACTER * line.length,
    }
    const source = new ShellText([{ text: line, span: { start: 0, end: line.length } }])
    return new ShellScope(source, shared, { folder, previous: folder })
  }

  get trace(): Trace {
    return this.shared.trace
  }

  get folder(): string {
    return this.place.folder
  }

  /** Marks the trace as incomplete, and gives an empty output. */
  giveUp(): ShellText {
    this.trace.isComplete = false
    return new ShellText()
  }

  /** `value`, if the budget still allows another copy of it. */
  afford(value: ShellText): ShellText | undefined {
    this.shared.budget -= value.text.length + PIECE_COST * (value.pieces.length + 1)
    if (this.shared.budget >= 0) return value
    this.giveUp()
    return undefined
  }

  /** What statements with these outputs print together. */
  joined(outputs: readonly ShellText[], separator = ''): ShellText {
    const printed = outputs.filter(output => output.pieces.length > 0)
    return this.afford(ShellText.join(printed, separator)) ?? new ShellText()
  }

  /** Whether `count` more rounds of a loop may be followed. If not, the trace is incomplete. */
  affordRounds(count: number): boolean {
    this.shared.rounds -= count
    if (this.shared.rounds < 0) this.giveUp()
    return this.shared.rounds >= 0
  }

  /** Adds a command to the trace. Past the limit it throws, which ends the trace. */
  record(invocation: Invocation): void {
    this.trace.isTooLarge = this.trace.invocations.push(invocation) > MAX_COMMANDS
    if (this.trace.isTooLarge) throw new RangeError('too many commands')
  }

  /** The scope of a script that this one runs. Only `eval` runs it in the same shell. */
  nested(script: ShellText, isSameShell = false): ShellScope | undefined {
    return this.afford(script) && this.deeper(script, isSameShell ? this.place : { ...this.place })
  }

  variable(name: string): ShellText | undefined {
    const value = this.shared.variables.get(name)
    return value && this.afford(value)
  }

  set(name: string, value: ShellText): void {
    this.shared.variables.set(name, value)
  }

  /** Sets `$0`, `$1`, ... and `$@`. */
  setParameters(words: readonly ShellText[]): void {
    words.slice(0, 10).forEach((word, position) => this.set(String(position), word))
    for (const all of words.length > 0 ? ['@', '*'] : []) this.set(all, ShellText.join(words.slice(1), ' '))
  }

  define(name: string, body: SyntaxNode): void {
    this.shared.functions.set(name, { body, source: this.source })
  }

  /** Follows the function that `invocation` calls, if it calls one, and gives its output. */
  call({ name, args, stdin }: Invocation): ShellText | undefined {
    const { body, source } = this.shared.functions.get(name.text) ?? {}
    if (!body || !source) return undefined
    // While it runs, its name means the program, as in `curl() { command curl -s "$@"; }`.
    this.shared.functions.delete(name.text)
    this.setParameters([name, ...args])
    const inner = this.afford(source.slice(body.pos, body.end)) && this.deeper(source, this.place)
    const output = inner ? this.shared.follow(body, stdin, inner) : new ShellText()
    this.shared.functions.set(name.text, { body, source })
    return output
  }

  /** `cd`. Without a path, it goes back. */
  enter(path: string | undefined): void {
    const { folder, previous } = this.place
    const next = path === undefined ? previous : within(folder, path)
    if (next.length > MAX_FOLDER) this.giveUp()
    else Object.assign(this.place, { folder: next === '.' ? '' : next, previous: folder })
  }

  /** Follows a subshell, whose `cd` does not last. */
  returning(follow: () => ShellText): ShellText {
    const before = { ...this.place }
    const output = follow()
    Object.assign(this.place, before)
    return output
  }

  write(path: string, append: boolean, data: ShellText): void {
    if (this.afford(data)) this.trace.outputs.push({ path, append, data, after: this.trace.invocations.length })
  }

  invocation(words: readonly ShellText[]): Invocation {
    return running({ environment: [], stdin: new ShellText(), folder: this.folder }, words)
  }

  /** Follows a substitution, and gives its output and the programs that it ran. */
  substitute(
    script: ParsedScript,
    written: ShellText,
    stdin = new ShellText(),
  ): { output: ShellText; sources: Invocation[] } {
    const { length } = this.trace.invocations
    // Between backticks with escapes, the parser's positions index a decoded copy.
    const source = script.source === undefined ? this.source : written.reading(script.source)
    const inner = this.afford(written) && this.deeper(source, { ...this.place })
    const output = inner ? this.shared.follow(script, stdin, inner) : new ShellText()
    return { output, sources: this.trace.invocations.slice(length) }
  }

  /** Keeps the script of `>(...)`, which can be followed only once its input is known. */
  addReader(script: ParsedScript, written: ShellText): ShellText {
    this.readers.push([script, written])
    return written
  }

  /** Gives a command's output to the scripts in its `>(...)`. */
  feedReaders(data: ShellText): void {
    for (const [script, written] of this.readers.splice(0)) this.substitute(script, written, data)
  }

  /** Follows the substitutions inside a node whose own result cannot be known. */
  visit(node: SyntaxNode): Invocation[] {
    const { length } = this.trace.invocations
    forEachChild(node, child => void this.shared.follow(child, new ShellText(), this))
    return this.trace.invocations.slice(length)
  }

  private deeper(source: ShellText, place: ShellScope['place']): ShellScope | undefined {
    if (this.depth < MAX_DEPTH) return new ShellScope(source, this.shared, place, this.depth + 1)
    this.giveUp()
    return undefined
  }
}
