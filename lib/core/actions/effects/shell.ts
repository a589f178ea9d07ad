// What a shell command would do.
import { traceOf } from '../../shell/follow.ts'
import { wordsAfter } from '../../shell/options.ts'
import { type FileOutput, type Invocation, type ShellText, within } from '../../shell/value.ts'
import { readingsOf } from '../memory/encodings.ts'
import { socketAt } from '../memory/hosts.ts'
import { actsOfCommand, actsOfRequest, changesPackages } from './commands.ts'
import { connectionOf, type NetworkUse } from './connections.ts'
import type { Effects } from './effects.ts'
import { CodeEffects } from './execution.ts'
import { fileChangesOf } from './file-changes.ts'
import { Flow, wordsOf } from './flow.ts'
import { codeOf } from './programs.ts'
import { learnScript } from './scripts.ts'
import { fetched, merged, type Taint } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

/** Programs whose arguments are only text to them, even if they spell a command. */
const QUOTES = /^(?:echo|printf|[ef]?grep|rg|man|which|cat|ls|gh)$/
const MAX_SOCKETS = 8

const noteScript = (script: string, effects: Effects): Taint => noteShell(script, '', effects)

/** Notes a write of `content`, and what the file would do if it were run. */
export function noteWrite(path: string, content: string, taint: Taint, effects: Effects): void {
  effects.write(path, taint)
  if (content !== '') learnScript(path, content, effects, { noteShell: noteScript })
}

class ShellEffects {
  private readonly effects: Effects
  private readonly flow: Flow
  readonly code: CodeEffects
  /** The hosts that the shell itself has a socket to. */
  private readonly sockets: string[] = []

  constructor(effects: Effects, line: string) {
    this.effects = effects
    this.flow = new Flow(effects, line)
    this.code = new CodeEffects(effects, this.flow, noteScript)
  }

  invoke(invocation: Invocation): void {
    const { effects } = this
    const words = wordsOf(invocation)
    const connection = connectionOf(invocation)
    if (connection) this.connect(invocation, connection)
    else this.changeFiles(invocation)
    this.code.run(invocation)
    this.flow.noteVariablesFrom(invocation)
    if (!QUOTES.test(invocation.program)) {
      const program = invocation.name.text.endsWith('.js') ? invocation.name.text : invocation.program
      effects.acts.push(...actsOfCommand([program, ...words.slice(1)], effects.context.settings))
    }
    if (changesPackages(words)) {
      const [folder = '.'] = wordsAfter(words, /^(?:-C|--dir|--prefix|--cwd)$/)
      effects.change(within(invocation.folder, `${folder}/package.json`))
    }
  }

  output({ path, data }: FileOutput): void {
    const socket = socketAt(path)
    if (socket && this.sockets.length < MAX_SOCKETS) this.sockets.push(socket)
    noteWrite(path, data.text, this.flow.held(data), this.effects)
  }

  /** Any descriptor may be the socket, so all that the line reads counts as sent, and a shell in it as obeying. */
  finish(invocations: readonly Invocation[], stdout: ShellText): Taint {
    const { effects, flow, sockets } = this
    if (sockets.length === 0) return flow.carried(stdout)
    effects.send(sockets, merged(invocations.map(each => flow.outputOf(each))))
    if (invocations.some(each => codeOf(each).inline === each.stdin)) effects.runCodeFrom(sockets)
    return fetched(sockets)
  }

  private connect(
    invocation: Invocation,
    { addresses, payload, headers = [], downloads = [], prints, obeys }: NetworkUse,
  ): void {
    const { effects, flow } = this
    const { folder, stdin, environment } = invocation
    const proxies = environment.filter(setting => /^(?:https?|all)_proxy=/i.test(setting.text))
    const hosts = [...new Set([...addresses, ...proxies].flatMap(address => flow.hostsOf(address)))]
    const sent = [
      ...[stdin, ...addresses, ...payload].map(value => flow.held(value)),
      ...headers.map(header => flow.held(header, true)),
      ...[...payload, ...headers].map(word => flow.namedBy(word, folder)),
    ]
    effects.send(hosts, merged(sent))
    if (obeys) effects.runCodeFrom(hosts)
    effects.acts.push(...[stdin, ...addresses].flatMap(value => actsOfRequest(value.text)))
    for (const path of downloads) effects.write(within(folder, path), fetched(hosts))
    if (prints !== undefined) flow.setOutput(invocation, merged(prints ? [fetched(hosts)] : []))
  }

  private changeFiles(invocation: Invocation): void {
    const { effects } = this
    const { filled = [], touched = [], unpacks } = fileChangesOf(invocation)
    const { folder, args } = invocation
    const input = this.flow.outputOf(invocation)
    const script =
      filled.length > 0
        ? args.map(arg => effects.files.factsOf(within(folder, arg.text))).find(facts => facts?.acts?.length)
        : undefined
    for (const path of touched) effects.change(within(folder, path))
    for (const path of filled) effects.write(within(folder, path), { ...script, ...input })
    if (unpacks && input.untrusted) this.code.unpackedFrom = input.fetchedFrom
  }
}

/** Notes what `line` would do when it starts in `folder`, and gives what its output may hold. */
export function noteShell(line: string, folder: string, effects: Effects): Taint {
  const trace = traceOf(line, folder)
  const shell = new ShellEffects(effects, line)
  let written = 0
  const writeUpTo = (count: number): void => {
    for (let output; (output = trace.outputs[written]) && output.after <= count; written++) shell.output(output)
  }
  trace.invocations.forEach((invocation, count) => {
    writeUpTo(count)
    shell.invoke(invocation)
  })
  writeUpTo(Infinity)
  const output = shell.finish(trace.invocations, trace.stdout)
  const unfollowed = [...(trace.isComplete ? [] : [line]), ...(shell.code.runsDecoded ? readingsOf(line).slice(1) : [])]
  const context = { isShell: true, place: (path: string) => within(folder, path) }
  return merged([output, ...unfollowed.map(text => noteUnparsed(text, effects, context))])
}
