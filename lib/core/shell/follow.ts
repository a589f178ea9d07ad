// Follows a POSIX shell script as the shell would, but runs nothing and takes every branch.
import { type Assignment, type Command, type For, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash'
import type { Steps } from '../text/steps.ts'
import { printedBy } from './printing.ts'
import { MAX_COMMANDS, ShellScope } from './scope.ts'
import { type Invocation, ShellText, type Trace, within } from './value.ts'
import { expandArgument, expandDocument, expandWord } from './words.ts'
import { running, scriptOf, wrappedBy } from './wrappers.ts'

/** What a command's redirections do. */
interface Streams {
  stdin: ShellText
  isDocument: boolean
  files: { path: string; append: boolean; isStdout: boolean }[]
}

const MAX_WRAPPERS = 16
const MAX_LOOP_WORDS = 8
const MAX_SCRIPT = 200_000
const STATEMENTS_IN_A_STEP = 50

/** Whether even parsing `line` would be felt. The text of a here-document or here-string costs little, and is allowed. */
const isTooLarge = (line: string): boolean =>
  (line.length > MAX_SCRIPT || line.split('$(', MAX_COMMANDS + 2).length > MAX_COMMANDS + 1) &&
  !/<<|@["']\r?\n/.test(line)

function redirect(redirects: readonly Redirection[], stdin: ShellText, scope: ShellScope): Streams {
  const streams: Streams = { stdin, isDocument: false, files: [] }
  for (const node of redirects) {
    const descriptor = node.descriptor?.type === 'FileDescriptor' ? node.descriptor.value : undefined
    const target = node.type === 'HereDoc' ? expandDocument(node, scope) : node.target && expandWord(node.target, scope)
    if (!target || (node.operator.endsWith('&') && /^(?:\d+-?|-)$/.test(target.text))) continue
    if (node.type !== 'Redirect') {
      streams.stdin = node.type === 'HereString' ? ShellText.join([target, ShellText.of('\n')]) : target
      streams.isDocument = true
    } else if (node.operator === '<') {
      streams.stdin = run(scope.invocation([ShellText.of('cat'), target]), scope)
    } else {
      const isStdout = descriptor === 1 || (descriptor === undefined && node.operator !== '<>')
      streams.files.push({ path: within(scope.folder, target.text), append: node.operator.endsWith('>>'), isStdout })
    }
  }
  return streams
}

/** Sends `stdout` where the redirections say, and gives what is left for a pipe. */
function deliver(stdout: ShellText, { files }: Streams, scope: ShellScope): ShellText {
  scope.feedReaders(stdout)
  const receiver = files.findLast(file => file.isStdout)
  for (const file of files) scope.write(file.path, file.append, file === receiver ? stdout : new ShellText())
  return receiver && receiver.path !== '/dev/stdout' ? new ShellText() : stdout
}

function assign(node: Assignment, scope: ShellScope): ShellText {
  const words = node.value.type === 'Word' ? [node.value] : node.value.elements
  const before = node.append ? scope.variable(node.name) : undefined
  const expanded = words.map(word => expandWord(word, scope))
  const value = ShellText.join([before ?? new ShellText(), ShellText.join(expanded, ' ')])
  scope.set(node.name, value)
  return ShellText.join([ShellText.of(`${node.name}=`), value])
}

/** Notes `invocation` and what it does to the shell, and gives its output. */
function run(invocation: Invocation, scope: ShellScope): ShellText {
  const { program, args, stdin } = invocation
  const operands = args.filter(arg => !arg.text.startsWith('-'))
  scope.record(invocation)
  if (program === 'cd' || program === 'pushd') scope.enter(args.length > 0 ? operands[0]?.text : '~')
  else if (program === 'popd') scope.enter(undefined)
  else if (program === 'read') for (const name of operands) scope.set(name.text, ShellText.outputOf(invocation))
  else if (program === 'tee' || program === 'sponge') {
    const append = args.some(arg => /^(?:-[ip]?a[ip]?|--append)$/.test(arg.text))
    for (const file of operands) scope.write(within(scope.folder, file.text), append, stdin)
  }
  const { script, parameters = [] } = scriptOf(invocation) ?? {}
  if (!script) return scope.afford(printedBy(invocation)) ?? ShellText.outputOf(invocation)
  const inner = scope.nested(script, program === 'eval')
  inner?.setParameters(parameters)
  const output = inner ? follow(parse(script.text), script === stdin ? new ShellText() : stdin, inner) : new ShellText()
  return script.hasGap ? ShellText.join([output, ShellText.outputOf(invocation)]) : output
}

function command(node: Command, piped: ShellText, scope: ShellScope): ShellText {
  const environment = node.prefix.flatMap(part => (part.type === 'Assignment' ? assign(part, scope) : []))
  const words: ShellText[] = []
  for (const word of node.name ? [node.name, ...node.args] : node.args) {
    for (const field of word.type === 'Word' ? expandArgument(word, scope) : [assign(word, scope)]) words.push(field)
  }
  const streams = redirect(node.redirects, scope.afford(piped) ?? new ShellText(), scope)
  // `$(< file)` has no program, and gives the file.
  if (words.length === 0) return deliver(streams.stdin === piped ? new ShellText() : streams.stdin, streams, scope)
  return deliver(runWords(words, streams.stdin, scope, { environment, isDocument: streams.isDocument }), streams, scope)
}

/** Follows the command with these expanded words, through its wrappers, and gives its output. */
export function runWords(
  words: readonly ShellText[],
  stdin: ShellText,
  scope: ShellScope,
  { environment = [] as readonly ShellText[], isDocument = false } = {},
): ShellText {
  let invocation = running({ environment, stdin, folder: scope.folder }, words)
  for (let inner = wrappedBy(invocation), depth = 0; inner; inner = wrappedBy(inner)) {
    if (depth++ === MAX_WRAPPERS) return scope.giveUp()
    invocation = inner
  }
  if (isDocument) scope.trace.documents.push({ invocation, data: stdin })
  return scope.call(invocation) ?? run(invocation, scope)
}

/** A loop over a few known words is followed once for each word. Any other loop is followed once. */
function loop({ name, wordlist = [], body }: For, stdin: ShellText, scope: ShellScope): ShellText {
  const words = wordlist.flatMap(word => expandArgument(word, scope))
  const isKnown = words.length > 0 && words.length <= MAX_LOOP_WORDS && scope.affordRounds(words.length)
  const rounds = isKnown ? words : [ShellText.outputOf(scope.invocation([ShellText.of('for'), ...words]))]
  // The parser gives no end position for a loop that is never closed.
  const written = scope.source.slice(body.pos, body.end > body.pos ? body.end : undefined)
  const outputs = rounds.map(value => {
    scope.set(name.value, value)
    return scope.afford(written) ? follow(body, stdin, scope) : new ShellText()
  })
  return ShellText.join(outputs)
}

/** Follows `node`, which reads `stdin`, and gives its output. */
function follow(node: SyntaxNode, stdin: ShellText, scope: ShellScope): ShellText {
  switch (node.type) {
    case 'Command':
      return command(node, stdin, scope)
    case 'Pipeline':
      return node.commands.reduce((piped, stage) => follow(stage, piped, scope), stdin)
    case 'Redirected': {
      const streams = redirect(node.redirects, stdin, scope)
      return deliver(follow(node.command, streams.stdin, scope), streams, scope)
    }
    case 'Subshell':
      return scope.returning(() => follow(node.body, stdin, scope))
    case 'Function':
      scope.define(node.name.value, node.body)
      // It may be called in a way that is not followed, so it is followed here as well.
      scope.returning(() => follow(node.body, new ShellText(), scope))
      return new ShellText()
    case 'For':
      return loop(node, stdin, scope)
    case 'Word':
      expandWord(node, scope)
      return new ShellText()
    default: {
      if (node.type === 'Script' && node.errors?.length) scope.giveUp()
      const outputs: ShellText[] = []
      forEachChild(node, child => void outputs.push(follow(child, stdin, scope)))
      return scope.joined(outputs)
    }
  }
}

/**
 * The trace of `line`, which begins in `folder`. `read` follows its statements one by one, and gives the output of each.
 * It never throws.
 */
export function* traceWith(
  line: string,
  folder: string,
  read: (scope: ShellScope) => Iterable<ShellText>,
  separator = '',
): Steps<Trace> {
  const scope = ShellScope.of(line, folder, follow)
  const outputs: ShellText[] = []
  try {
    scope.trace.isTooLarge = isTooLarge(line)
    for (const output of scope.trace.isTooLarge ? [scope.giveUp()] : read(scope)) {
      if (outputs.push(output) % STATEMENTS_IN_A_STEP === 0) yield
    }
    scope.trace.stdout = scope.joined(outputs, separator)
  } catch {
    // The line is nested too deep, or has too many commands. What was found before that still stands.
    scope.giveUp()
  }
  return scope.trace
}

function* statementsOf(scope: ShellScope): Iterable<ShellText> {
  const { commands, errors } = parse(scope.source.text)
  if (errors?.length) scope.giveUp()
  const stdin = new ShellText()
  for (const statement of commands) yield follow(statement, stdin, scope)
}

/** A command is traced for its writes, and again for the guard. The second time is free. */
let latest: { line: string; folder: string; trace: Trace } | undefined

/** What `line` would do in a POSIX shell. It takes time in proportion to the line's length. */
export function* traceOf(line: string, folder = ''): Steps<Trace> {
  if (latest?.line !== line || latest.folder !== folder) {
    latest = { line, folder, trace: yield* traceWith(line, folder, statementsOf) }
  }
  return latest.trace
}
