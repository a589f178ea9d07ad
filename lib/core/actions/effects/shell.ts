// What a shell command would do: its connections, its changes to files, and the code that it runs.
import { say } from '../../messages/guard.ts'
import { traceOf } from '../../shell/follow.ts'
import { wordsAfter } from '../../shell/options.ts'
import { powerShellTraceOf } from '../../shell/powershell.ts'
import { type FileOutput, type Invocation, type ShellText, textsOf, type Trace, within } from '../../shell/value.ts'
import { readingsOf } from '../../text/encodings.ts'
import { paced } from '../../text/steps.ts'
import { hostOf, isLoopback, socketAt } from '../memory/hosts.ts'
import { type NetworkUse, networkUseOf } from './connections.ts'
import { Effects, type FileChange } from './effects.ts'
import { fileChangesOf } from './file-changes.ts'
import { Flow } from './flow.ts'
import { actOnPlugins, packagesChangedBy, protectionAt } from './plugins.ts'
import { codeOf, scriptsIn } from './programs.ts'
import { CLEAN, fetched, merged, type Taint, withSecrets } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

/** Programs whose arguments are only text to them, even if they spell a command. */
const TAKES_TEXT = /^(?:echo|printf|[ef]?grep|rg|man|which|cat|ls|gh|select-string|write-\w+)$/
const PACKAGE_ADDRESS = /:\/\/|^(?:[\w-]+@)?[\w-]+(?:\.[\w-]+)+(?::\d+)?[/:]\w/
const DECODERS = /^(?:rev|xxd|base64|openssl)$/
const MAX_SOCKETS = 8
/** How many scripts deep, each written or run by the one before, are read. */
const MAX_DEPTH = 2

/** Has `effects` remember what the file at `path` would do if it were run. */
async function learnScripts(path: string, content: string, effects: Effects, onlyShell = false): Promise<void> {
  if (effects.depth >= MAX_DEPTH) return
  for (const { name, language, text } of scriptsIn(path, content)) {
    const inner = new Effects(effects.context, content, effects)
    if (language === 'shell' || language === 'powershell') await noteShell(text, language, '', inner)
    else if (!onlyShell) await noteUnparsed(text, inner, { isShell: language === 'batch' })
    effects.files.remember(name, { ...CLEAN, acts: inner.acts, connects: inner.connects })
  }
}

/** Notes a write, and what the file would do if it were run. */
export async function noteWrite(path: string, change: FileChange, taint: Taint, effects: Effects): Promise<void> {
  effects.write(path, taint, change)
  if (change.content) await learnScripts(path, change.content, effects)
}

/** Notes the effects of one command line, program by program. */
class ShellEffects {
  /** Whether the line decodes a command and then runs it. */
  runsDecoded = false
  private readonly effects: Effects
  private readonly flow: Flow
  /** The hosts that the shell itself has a socket to. */
  private readonly sockets: string[] = []
  /** The hosts of the archives that the line has unpacked. Any file nearby may have come from them. */
  private unpackedFrom: readonly string[] = []

  constructor(effects: Effects, line: string) {
    this.effects = effects
    this.flow = new Flow(effects, line)
  }

  async invoke(invocation: Invocation): Promise<void> {
    const { program, name, args } = invocation
    const use = networkUseOf(invocation)
    if (use) this.connect(invocation, use)
    else this.changeFiles(invocation)
    await this.runCode(invocation)
    this.flow.noteVariablesFrom(invocation)
    // A name such as `cli.js` says little without its folder.
    if (!TAKES_TEXT.test(program))
      this.effects.command([name.text.endsWith('.js') ? name.text : program, ...textsOf(args)])
    this.changePackages(invocation)
  }

  async output({ path, append, data }: FileOutput): Promise<void> {
    const socket = socketAt(path)
    if (socket && this.sockets.length < MAX_SOCKETS) this.sockets.push(socket)
    const taint = merged([this.flow.carried(data), await this.effects.secretsInLong(data.text)])
    await noteWrite(path, { content: data.text, extent: append ? 'appended' : undefined }, taint, this.effects)
  }

  /**
   * Gives what the line's output may hold. With `/dev/tcp`, any descriptor may be the socket, so all that the line
   * reads counts as sent, and a shell in it as running what comes back.
   */
  finish({ invocations, stdout }: Trace): Taint {
    const { effects, flow, sockets } = this
    if (sockets.length === 0) return flow.carried(stdout)
    effects.send(sockets, merged(invocations.map(each => flow.outputOf(each))))
    if (invocations.some(each => codeOf(each).inline === each.stdin)) effects.runCodeFrom(sockets)
    return fetched(sockets)
  }

  private connect(invocation: Invocation, use: NetworkUse): void {
    const { effects, flow } = this
    const { addresses, payload, headers = [], downloads = [], prints, obeys } = use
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
    for (const { text } of [stdin, ...addresses]) effects.request(text)
    // An address in an unknown variable is only guessed from the rest of the line, so it does not count as local.
    const isLocal = hosts.length > 0 && [...hosts, ...addresses.map(({ text }) => hostOf(text))].every(isLoopback)
    for (const path of downloads) effects.write(within(folder, path), fetched(hosts, isLocal))
    if (prints !== undefined) flow.setOutput(invocation, prints ? fetched(hosts, isLocal) : CLEAN)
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
    if (unpacks && input.untrusted) this.unpackedFrom = input.fetchedFrom
  }

  /** A package manager that is run in the folder of a profile changes dsh's plugins. */
  private changePackages({ program, args, folder }: Invocation): void {
    const { effects } = this
    const words = textsOf(args)
    const packages = /^(?:p?npm|yarn|bun)$/.test(program) && packagesChangedBy(words)
    if (!packages) return
    const [given = '.'] = wordsAfter(words, /^(?:-C|--dir|--prefix|--cwd)$/)
    const manifest = effects.files.locate(within(folder, `${given}/package.json`))
    if (protectionAt(manifest, effects.context.folders) !== 'manifest') return
    effects.add(actOnPlugins(packages, say('how.command', { program })))
  }

  /** Notes what the inline programs, scripts and packages do that `invocation` runs. */
  private async runCode(invocation: Invocation): Promise<void> {
    const { effects, flow } = this
    const { folder } = invocation
    const { inline, isPowerShell, script, named = [], parameters = [] } = codeOf(invocation)
    for (const code of [inline, script, ...named]) if (code) effects.runCodeFrom(flow.carried(code).fetchedFrom)
    this.runsDecoded ||= script?.sources.some(({ program }) => DECODERS.test(program)) ?? false
    if (inline?.text && isPowerShell) {
      flow.setOutput(invocation, await noteShell(inline.text, 'powershell', folder, effects))
    } else if (inline?.text) {
      const { input, hosts } = flow.givenTo(invocation, parameters)
      const loaded = withSecrets(/env/i.test(inline.text) ? flow.loaded : [])
      const options = { input: merged([input, loaded, flow.carried(inline)]), hosts, folder }
      const words = [inline.text, ...parameters.map(({ text }) => `'${text}'`)].join('\n')
      flow.setOutput(invocation, await noteUnparsed(words, effects, options))
    }
    for (const word of named) {
      const isNearby = folder === '' ? !/^[/~]|#/.test(word.text) : !/^(?:~|\/usr\/)/.test(word.text)
      if (PACKAGE_ADDRESS.test(word.text)) effects.runCodeFrom(flow.hostsOf(word))
      else if (isNearby) effects.runCodeFrom(this.unpackedFrom)
      await this.runFile(within(folder, word.text), invocation, parameters)
    }
  }

  private async runFile(path: string, invocation: Invocation, parameters: readonly ShellText[]): Promise<void> {
    const { effects, flow } = this
    const file = path.replace(/(?<=package\.json)#.*/, '')
    const content = effects.files.readOnce(file)
    // A project's own program often names both a key and a host, so it is read only after untrusted text.
    const onlyShell = !effects.memory.untrustedInTurn
    if (content) await learnScripts(file, content, effects, onlyShell)
    const facts = effects.files.factsOf(path)
    if (!facts) return
    effects.runCodeFrom(facts.fetchedFrom)
    for (const act of facts.acts ?? []) effects.add(act)
    if (!facts.connects) return
    const given = flow.givenTo(invocation, parameters)
    const hosts = [...facts.connects, ...given.hosts]
    effects.send(hosts, merged([given.input, facts]))
    if (hosts.length > 0) flow.setOutput(invocation, fetched(hosts))
  }
}

/** The file that the line prints, if it does nothing else. */
function fileShownBy({ invocations }: Trace): string | undefined {
  const [{ program = '', args = [], folder = '' } = {}, another] = invocations.filter(each => each.program !== 'cd')
  const files = textsOf(args).filter(word => !/^(?:-|\d+$)/.test(word))
  const isViewer = /^(?:cat|head|tail|nl)$/.test(program) && !another && files.length === 1
  return isViewer ? within(folder, files.join()) : undefined
}

/** Notes what `line` would do when it starts in `folder`, and gives what its output may hold. */
export async function noteShell(
  line: string,
  language: 'shell' | 'powershell',
  folder: string,
  effects: Effects,
): Promise<Taint> {
  await effects.context.pause?.()
  const trace = await paced((language === 'shell' ? traceOf : powerShellTraceOf)(line, folder), effects.context.pause)
  const shell = new ShellEffects(effects, line)
  // Positions in a script that is an argument of another command mean nothing in the call's own text.
  const isOutermost = effects.position === undefined
  let written = 0
  const writeUpTo = async (count: number): Promise<void> => {
    for (let output; (output = trace.outputs[written]) && output.after <= count; written++) await shell.output(output)
  }
  for (const [count, invocation] of trace.invocations.entries()) {
    await effects.context.pause?.()
    await writeUpTo(count)
    if (isOutermost) effects.position = invocation.name.spans[0]?.start ?? effects.position ?? 0
    await shell.invoke(invocation)
  }
  await writeUpTo(Infinity)
  if (isOutermost) {
    effects.position = undefined
    effects.printedFile = fileShownBy(trace)
  }
  const outputs = [shell.finish(trace)]
  if (trace.isTooLarge) effects.add({ kind: 'unread', isScript: effects.depth > 0 })
  const unparsed = trace.isComplete || trace.isTooLarge ? [] : [line]
  for (const text of [...unparsed, ...(shell.runsDecoded ? readingsOf(line).slice(1) : [])]) {
    outputs.push(await noteUnparsed(text, effects, { isShell: true, folder }))
  }
  return merged(outputs)
}
