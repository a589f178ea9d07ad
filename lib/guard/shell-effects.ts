// What a shell command would do.
import { traceOf } from '../shell/follow.ts'
import { type Output, within } from '../shell/trace.ts'
import { type Invocation, Value } from '../shell/value.ts'
import { judgeByWords } from './by-words.ts'
import { actsOfCommand, actsOfRequest, changesPackages } from './commands.ts'
import { type Connection, connectionOf } from './connections.ts'
import type { Effects, FileFacts } from './effects.ts'
import { fileChangesOf } from './file-changes.ts'
import { Flow, wordsOf } from './flow.ts'
import { hostOf, hostsInCode } from './hosts.ts'
import { codeOf } from './programs-run.ts'
import { fetched, mixed, type Taint } from './taint.ts'

/** Programs whose arguments are only text to them, even if they spell a command. */
const QUOTES = /^(?:echo|printf|[ef]?grep|rg|man|which|cat|ls|gh)$/
const SOCKET_FILE = /^\/dev\/(?:tcp|udp)\/([^/]+)/
const PACKAGE_ADDRESS = /:\/\/|^(?:[\w-]+@)?[\w-]+(?:\.[\w-]+)+(?::\d+)?[/:]\w/

/** Gives the facts of a file that gets `content`, by which it is judged if it is run later. */
export type ScriptReader = (path: string, content: string) => void

class ShellEffects {
  private readonly effects: Effects
  private readonly flow: Flow
  private readonly readScript: ScriptReader
  /** The hosts of archives that were unpacked, under names that are not known. */
  private unpackedFrom: readonly string[] = []
  /** The hosts that the shell itself has a socket to. */
  private readonly sockets: string[] = []

  constructor(effects: Effects, line: string, readScript: ScriptReader) {
    this.effects = effects
    this.flow = new Flow(effects, line)
    this.readScript = readScript
  }

  invoke(invocation: Invocation): void {
    const { effects } = this
    const words = wordsOf(invocation)
    const connection = connectionOf(invocation)
    if (connection) this.connect(invocation, connection)
    else this.changeFiles(invocation)
    this.runCode(invocation)
    if (!QUOTES.test(invocation.program)) {
      const program = invocation.name.text.endsWith('.js') ? invocation.name.text : invocation.program
      effects.acts.push(...actsOfCommand([program, ...words.slice(1)], effects.surroundings.settings))
    }
    if (changesPackages(words)) {
      const folder = words.find((_, at) => /^(?:-C|--dir|--prefix|--cwd)$/.test(words[at - 1] ?? '')) ?? '.'
      effects.change(within(invocation.folder, `${folder}/package.json`))
    }
  }

  output({ path, data }: Output): void {
    const socket = hostOf(SOCKET_FILE.exec(path)?.[1] ?? '')
    if (socket && this.sockets.length < 8) this.sockets.push(socket)
    this.effects.write(path, this.flow.held(data))
    if (data.text !== '') this.readScript(path, data.text)
  }

  /** Any descriptor may be the socket, so all that the line reads counts as sent. */
  finish(invocations: readonly Invocation[], stdout: Value): Taint {
    if (this.sockets.length > 0)
      this.effects.send(this.sockets, mixed(invocations.map(each => this.flow.outputOf(each))))
    return this.flow.carried(stdout)
  }

  private connect(
    invocation: Invocation,
    { addresses, payload, headers = [], downloads = [], prints }: Connection,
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
    effects.send(hosts, mixed(sent))
    effects.acts.push(...[stdin, ...addresses].flatMap(value => actsOfRequest(value.text)))
    for (const path of downloads) effects.write(within(folder, path), mixed([fetched(hosts)]))
    if (prints !== undefined) flow.setOutput(invocation, mixed(prints ? [fetched(hosts)] : []))
  }

  private changeFiles(invocation: Invocation): void {
    const { effects } = this
    const { filled = [], touched = [], unpacks } = fileChangesOf(invocation)
    const { folder, args } = invocation
    const input = this.flow.outputOf(invocation)
    const script =
      filled.length > 0
        ? args.map(arg => effects.factsOf(within(folder, arg.text))).find(facts => facts?.acts?.length)
        : undefined
    for (const path of touched) effects.change(within(folder, path))
    for (const path of filled) effects.write(within(folder, path), { ...script, ...input })
    if (unpacks && input.untrusted) this.unpackedFrom = input.fetchedFrom
  }

  private runCode(invocation: Invocation): void {
    const { effects, flow } = this
    const { inline, script, named = [], parameters = [] } = codeOf(invocation)
    const { folder, stdin, environment } = invocation
    const given = (): { input: Taint; hosts: string[] } => ({
      input: mixed([
        ...[stdin, ...parameters, ...environment].map(value => flow.held(value)),
        ...parameters.map(word => flow.namedBy(word, folder)),
      ]),
      hosts: [...parameters, ...environment].flatMap(word => hostsInCode(`"${word.text}"`)),
    })
    for (const code of [inline, script, ...named]) if (code) effects.runCodeFrom(flow.carried(code).fetchedFrom)
    if (inline?.text) {
      const { input, hosts } = given()
      const context = {
        input: mixed([input, flow.carried(inline)]),
        hosts,
        place: (path: string) => within(folder, path),
      }
      flow.setOutput(invocation, judgeByWords(inline.text, effects, context))
    }
    for (const word of named) {
      if (PACKAGE_ADDRESS.test(word.text)) effects.runCodeFrom(flow.hostsOf(word))
      else if (!/^[/~]|#/.test(word.text) || folder !== '') this.runUnpacked(word)
      const facts = effects.factsOf(within(folder, word.text))
      if (facts) this.runFile(invocation, facts, given)
    }
  }

  private runUnpacked(word: Value): void {
    if (!word.text.startsWith('~') && !word.text.startsWith('/usr/')) this.effects.runCodeFrom(this.unpackedFrom)
  }

  private runFile(invocation: Invocation, facts: FileFacts, given: () => { input: Taint; hosts: string[] }): void {
    this.effects.runCodeFrom(facts.fetchedFrom)
    this.effects.acts.push(...(facts.acts ?? []))
    if (!facts.connects) return
    const { input, hosts } = given()
    this.effects.send([...facts.connects, ...hosts], mixed([input, facts]))
    this.flow.setOutput(invocation, fetched(facts.connects))
  }
}

/** Notes what `line` would do when it starts in `folder`, and gives what its output may hold. */
export function judgeShell(line: string, folder: string, effects: Effects, readScript: ScriptReader): Taint {
  const trace = traceOf(line, folder)
  const shell = new ShellEffects(effects, line, readScript)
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
  if (trace.isComplete) return output
  return mixed([output, judgeByWords(line, effects, { isShell: true, place: path => within(folder, path) })])
}
