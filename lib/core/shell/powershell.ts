// Follows a PowerShell script, and gives the same kind of trace as for a POSIX shell. It runs nothing, and takes every
// branch and each loop once. cmdlets.ts restates cmdlets as POSIX commands, so the trace's readers know only those.
import type { Span } from '../text/span.ts'
import type { Steps } from '../text/steps.ts'
import { bind, INPUT, restateCommand, restateMethod } from './cmdlets.ts'
import { runWords, traceWith } from './follow.ts'
import type { ShellScope } from './scope.ts'
import { ShellText, type Trace, within } from './value.ts'

const BLANKS = /(?:[ \t\r]+|`\r?\n|<#[^]*?(?:#>|$)|#.*)*/y
const LINE_BREAKS = /(?:\s+|<#[^]*?(?:#>|$)|#.*)*/y
const SEPARATOR = /;|&&|\|\|/y
const END_OF_COMMAND = /$|[\n;|)}]|&&/y
/** `$name =`, `$name.member +=`, `[type]$name =`, or the `$name in` of a loop. */
const ASSIGNMENT = /(?:\[[\w.[\]]{1,80}\] ?)?\$([\w:]+)((?:\.\w+|\[[^\]\n]{0,80}\]){0,8})[ \t]*(\+?=|in\b)/iy
const KEYWORD =
  /(?:if|else(?:if)?|while|do|until|for(?:each)?|switch|try|catch|finally|trap|begin|process|end)(?![\w./-])/iy
const START_OF_EXPRESSION = /[$"'@({[!,-]|\d+(?![\w.])/y
const OPERATOR = /-[a-z]+|[-,*/%!=?:.&]/iy
const REDIRECTION = /([1-6*]?)(>>?)(&[12])?/y
const VARIABLE = /\$(?:\{([^}\n]{1,200})\}|((?:(?:env|script|global|local|using):)?\w+))/iy
const TYPE = /\[[^\]\n]{0,200}\]{1,3}/y
const BARE_WORD = /[^\s;|&(){},>"'`$]+|\$|&(?![&\s])/y
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', 0: '\0' }
/** Captures the list of a function's parameters, in either of its places. */
const PARAMETERS = /^\s*(?:\{\s*(?:\[[^\n]{0,80}\]\s*)?param\s*)?\(([^{]{0,2000})/i
const MAX_DEPTH = 32

const NOTHING = new ShellText()

/** Names are compared without letter case, and a scope's prefix makes no other variable. */
const variableKey = (name: string): string => `$${name.toLowerCase().replace(/^(?:script|global|local|using):/, '')}`

class PowerShellReader {
  private readonly scope: ShellScope
  private at = 0
  private depth = 0
  /** The entries of each hashtable as parameters, for `Invoke-WebRequest @table`. */
  private readonly tables = new WeakMap<ShellText, ShellText[]>()
  /** Where the definition of each function begins and ends, after its name. */
  private readonly functions = new Map<string, Span>()
  /** The arguments of the function that is being followed, by parameter. */
  private given: (readonly [string, ShellText])[] = []

  constructor(scope: ShellScope) {
    this.scope = scope
  }

  /** Follows statements up to `closer`, or to the end, and gives what each prints. */
  *eachStatement(closer = ''): Iterable<ShellText> {
    if (++this.depth > MAX_DEPTH) throw new RangeError('nested too deep')
    while (this.continues(closer)) {
      const start = this.at
      yield this.statement()
      if (this.at === start) this.skipUnreadable()
    }
    this.depth--
  }

  private statements(closer = ''): ShellText {
    return this.scope.joined([...this.eachStatement(closer)], '\n')
  }

  /** Moves to the next statement of a list. At the list's end it takes `closer` and gives false. */
  private continues(closer: string): boolean {
    do this.match(LINE_BREAKS)
    while (this.match(SEPARATOR))
    const next = this.scope.source.text.charAt(this.at)
    if (next === closer) this.at += closer.length
    else if (next === '') this.scope.giveUp()
    return next !== closer && next !== ''
  }

  private statement(): ShellText {
    this.match(/(?:return|throw)[ \t]+/iy)
    const [, defined] = this.match(/(?:function|filter)[ \t]+([\w:-]+)\s*/iy) ?? []
    if (defined) return this.define(defined.toLowerCase())
    if (this.match(/param\s*(?=\()/iy)) return this.parameters()
    const [, name, member, sign] = this.match(ASSIGNMENT) ?? []
    if (name === undefined) return this.pipeline()
    this.match(LINE_BREAKS)
    const value = this.pipeline()
    if (member || sign === '+=') this.append(name, value)
    // A loop's variable takes each item in turn, so no one text stands for it.
    else
      this.scope.set(
        variableKey(name),
        sign === '=' ? value : this.run([ShellText.of('for'), ...value.fields], NOTHING),
      )
    return NOTHING
  }

  /** A function may be called in a way that is not followed, so it is followed where it is defined as well. */
  private define(name: string): ShellText {
    const start = this.at
    if (this.peek(/\(/y)) this.group()
    this.match(LINE_BREAKS)
    this.group()
    this.functions.set(name, { start, end: this.at })
    return NOTHING
  }

  /** Follows the function that `words` call, if they call one, and gives its output. */
  private call([first, ...args]: readonly ShellText[]): ShellText | undefined {
    const name = first?.text.toLowerCase() ?? ''
    const span = this.functions.get(name)
    const definition = span && this.scope.afford(this.scope.source.slice(span.start, span.end))
    if (!span || !definition) return undefined
    const names =
      PARAMETERS.exec(definition.text)?.[1]
        ?.toLowerCase()
        .match(/(?<!= ?)\$\w+/g) ?? []
    const values = bind(
      names.map(one => one.slice(1)),
      names.length,
      args,
    )
    const { at, given } = this
    this.given = names
      .map(one => [one, ShellText.join(values(one.slice(1)), ' ')] as const)
      .filter(([, { pieces }]) => pieces.length > 0)
    this.setArguments()
    this.scope.set('$args', ShellText.join(values('rest'), ' '))
    // While it runs, its name is unknown, which ends recursion.
    this.functions.delete(name)
    this.at = span.start + definition.text.indexOf('{')
    const output = this.group()
    this.functions.set(name, span)
    Object.assign(this, { at, given })
    return output
  }

  /** A `param(...)` block sets defaults, which give way to the arguments. */
  private parameters(): ShellText {
    this.group()
    this.setArguments()
    return NOTHING
  }

  private setArguments(): void {
    for (const [name, value] of this.given) this.scope.set(name, value)
  }

  private append(name: string, value: ShellText): void {
    const key = variableKey(name)
    this.scope.set(key, ShellText.join([this.scope.variable(key) ?? NOTHING, value], ' '))
  }

  private pipeline(): ShellText {
    let output = this.element(NOTHING)
    while (this.match(/\|(?!\|)/y)) {
      this.match(LINE_BREAKS)
      this.scope.set('$_', output)
      output = this.element(this.scope.afford(output) ?? NOTHING)
    }
    return output
  }

  /** One command or expression of a pipeline, with its redirections. */
  private element(stdin: ShellText): ShellText {
    const isCall = this.match(/&(?!&)[ \t]*|\.[ \t]+/y)
    const isExpression = isCall ? this.peek(/\{/y) : this.match(KEYWORD) || this.peek(START_OF_EXPRESSION)
    const value = isExpression ? this.expression() : NOTHING
    const words: ShellText[] = []
    const files: { path: string; append: boolean; isStdout: boolean }[] = []
    while (this.hasMore()) {
      const [, stream, sign, duplicate] = this.match(REDIRECTION) ?? []
      if (sign === undefined) words.push(...this.argument())
      else if (!duplicate && this.hasMore()) {
        files.push({ path: this.word().text, append: sign === '>>', isStdout: !/[2-6]/.test(stream ?? '') })
      }
    }
    const output = isExpression ? value : (this.call(words) ?? this.run(restateCommand(words), stdin))
    for (const { path, append, isStdout } of files) {
      if (!/^\$null$/i.test(path))
        this.scope.write(within(this.scope.folder, path), append, isStdout ? output : NOTHING)
    }
    return files.some(file => file.isStdout) ? NOTHING : output
  }

  /** `words` are those of a POSIX command. Without any, the command was one that this reader cannot follow. */
  private run(words: readonly ShellText[] | undefined, stdin: ShellText): ShellText {
    if (!words) return this.scope.giveUp()
    const [name, ...args] = words
    if (name?.text === 'out-null') return NOTHING
    if (words.at(-2) === INPUT) return runWords(words.slice(0, -2), words.at(-1) ?? stdin, this.scope)
    if (name?.text !== 'invoke-expression') return runWords(words, stdin, this.scope)
    const script = args[0] ?? stdin
    this.scope.record(this.scope.invocation([name, script]))
    const inner = this.scope.nested(script, true)
    return inner ? new PowerShellReader(inner).statements() : NOTHING
  }

  /** The words that one argument of a command gives: none for a comma, and many for a splatted hashtable. */
  private argument(): ShellText[] {
    if (this.match(/,\s*/y)) return []
    const [, table] = this.match(/@(\w+)(?=[\s;|)}]|$)/y) ?? []
    if (table) return this.tables.get(this.scope.variable(variableKey(table)) ?? NOTHING) ?? [ShellText.of(`@${table}`)]
    return [this.word()]
  }

  private word(): ShellText {
    const parts: ShellText[] = []
    for (let part; (part = this.operand(parts.length === 0) ?? this.escape() ?? this.take(BARE_WORD));) parts.push(part)
    if (parts.length === 0) this.skipUnreadable()
    return ShellText.join(parts)
  }

  /** Operands in a row. `+` joins them, and any other operator keeps them apart. */
  private expression(isListItem = false): ShellText {
    const parts: ShellText[] = []
    while (this.hasMore() && !this.peek(REDIRECTION) && !(isListItem && this.peek(/,/y))) {
      const operator = this.match(/\+\+|--/y) ? '' : (this.match(/\+/y) ?? this.match(OPERATOR))?.[0]
      if (operator) this.match(LINE_BREAKS)
      if (operator && operator !== '+') parts.push(ShellText.of(' '))
      if (operator !== undefined) continue
      const type = this.match(TYPE)
      // A type is the receiver of a static call, or a cast, which changes nothing here.
      if (type) parts.push(...(this.peek(/::/y) ? [this.members(ShellText.of(type[0]))] : []))
      else parts.push(this.operand(true) ?? this.take(/[\w-]+/y) ?? this.skipUnreadable())
    }
    return ShellText.join(parts)
  }

  private operand(mayHaveMembers: boolean): ShellText | undefined {
    const variable = this.peek(VARIABLE)
    const value = this.string() ?? this.variable() ?? this.group()
    // In `$HOME/a.txt` and `$env:TEMP.log`, what follows is text.
    const isText = variable && /^env:/i.test(variable[2] ?? '') && !this.peek(/\.\w+\(/y)
    return value && mayHaveMembers && !isText ? this.members(value, variable?.[2]) : value
  }

  /** Properties, indexes and method calls after `receiver`. A property holds whatever its object does. */
  private members(receiver: ShellText, variable?: string): ShellText {
    let value = receiver
    for (let found; (found = this.match(/(?:\.|::)(\w+)(\()?|\[[^\]\n]{0,80}\]/y));) {
      const [, method = '', isCall] = found
      if (!isCall) continue
      const args = this.list()
      // As in `$client.Headers.Add(name, key)`, after which the client holds the key.
      if (variable && /^(?:add|append|set)/i.test(method)) this.append(variable, ShellText.join(args, ' '))
      value = this.run(restateMethod(value, method, args), value)
    }
    return value
  }

  /** A method's arguments, up to the closing bracket. */
  private list(): ShellText[] {
    const items: ShellText[] = []
    while (this.continues(')')) {
      if (this.match(/,/y)) continue
      if (this.peek(END_OF_COMMAND) || this.peek(REDIRECTION)) this.skipUnreadable()
      else items.push(this.expression(true))
    }
    return items
  }

  private group(): ShellText | undefined {
    if (this.match(/[$@]?\(/y)) return this.statements(')')
    if (this.match(/\{/y)) return this.statements('}')
    if (!this.match(/@\{/y)) return undefined
    const entries: ShellText[] = []
    while (this.continues('}')) {
      const [, key] = this.match(/["']?([^=\n{}"']{1,200}?)["']?[ \t]*=\s*/y) ?? []
      if (key === undefined) this.skipUnreadable()
      else entries.push(ShellText.of(`-${key}`), this.pipeline())
    }
    const table = ShellText.join([ShellText.of('@'), ...entries], ' ')
    this.tables.set(table, entries)
    return table
  }

  private variable(): ShellText | undefined {
    const start = this.at
    const [, braced, plain] = this.match(VARIABLE) ?? []
    const name = braced ?? plain
    if (name === undefined) return undefined
    const written = this.scope.source.slice(start, this.at)
    const key = variableKey(/^(?:psitem|input)$/i.test(name) ? '_' : name)
    return this.scope.variable(key) ?? written.reading(`$${name}`, { variable: name.replace(/^env:/i, '') })
  }

  private string(): ShellText | undefined {
    if (this.match(/@'\r?\n/y)) return this.quoted(/[^\r\n]+|[\r\n]/y, /\r?\n'@|(?<=\n)'@/y, false)
    if (this.match(/@"\r?\n/y)) return this.quoted(/[^\r\n`$]+|[^]/y, /\r?\n"@|(?<=\n)"@/y, true)
    if (this.match(/'/y)) return this.quoted(/[^']+|''/y, /'(?!')/y, false)
    return this.match(/"/y) ? this.quoted(/[^"`$]+|""|[^]/y, /"(?!")/y, true) : undefined
  }

  private quoted(run: RegExp, closer: RegExp, expands: boolean): ShellText {
    const parts: ShellText[] = []
    while (!this.match(closer)) {
      const expansion = expands ? (this.escape() ?? this.variable() ?? (this.peek(/\$\(/y) && this.group())) : undefined
      const part = expansion ?? this.take(run)
      if (!part) return ShellText.join([...parts, this.scope.giveUp()])
      parts.push(/^(?:''|"")$/.test(part.text) ? part.slice(1) : part)
    }
    return ShellText.join(parts)
  }

  private escape(): ShellText | undefined {
    const [, character] = this.match(/`([^\r\n])/y) ?? []
    return character === undefined ? undefined : ShellText.of(ESCAPES[character] ?? character)
  }

  /** Skips blanks, and tells whether the command goes on. */
  private hasMore(): boolean {
    this.match(BLANKS)
    return !this.peek(END_OF_COMMAND)
  }

  private skipUnreadable(): ShellText {
    this.at++
    return this.scope.giveUp()
  }

  private peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at
    return pattern.exec(this.scope.source.text) ?? undefined
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    const found = this.peek(pattern)
    this.at += found?.[0].length ?? 0
    return found
  }

  private take(pattern: RegExp): ShellText | undefined {
    const found = this.match(pattern)
    return found && this.scope.source.slice(found.index, this.at)
  }
}

/** What `script` would do if it began in `folder`. A backslash is no escape in PowerShell, so paths get slashes. */
export function powerShellTraceOf(script: string, folder = ''): Steps<Trace> {
  return traceWith(script.replaceAll('\\', '/'), folder, scope => new PowerShellReader(scope).eachStatement(), '\n')
}
