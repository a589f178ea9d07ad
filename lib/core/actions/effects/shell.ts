// What a shell command would do.
import { say } from '../../messages/guard.ts'
import { traceOf } from '../../shell/follow.ts'
import { wordsAfter } from '../../shell/options.ts'
import { powerShellTraceOf } from '../../shell/powershell.ts'
import { type FileOutput, type Invocation, type ShellText, textsOf, type Trace, within } from '../../shell/value.ts'
import { readingsOf } from '../memory/encodings.ts'
import { hostOf, isLoopback, socketAt } from '../memory/hosts.ts'
import { actsOfCommand, actsOfRequest, packagesChanged } from './commands.ts'
import { type NetworkUse, networkUseOf } from './connections.ts'
import type { Effects, FileChange } from './effects.ts'
import { CodeEffects } from './execution.ts'
import { fileChangesOf } from './file-changes.ts'
import { Flow, wordsOf } from './flow.ts'
import { protectionAt } from './paths.ts'
import { actsOnPlugins } from './plugins.ts'
import { codeOf } from './programs.ts'
import { learnScript, type ScriptReader, type ShellLanguage } from './scripts.ts'
import { CLEAN, fetched, merged, type Taint } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

/** Programs whose arguments are only text to them, even if they spell a command. */
const TAKES_TEXT = /^(?:echo|printf|[ef]?grep|rg|man|which|cat|ls|gh|select-string|write-\w+)$/
const MAX_SOCKETS = 8

const noteScript: ScriptReader = (script, language, effects, folder = '') =>
  noteShell(script, language, folder, effects)

/** Notes a write, and what the file would do if it were run. */
export async function noteWrite(path: string, change: FileChange, taint: Taint, effects: Effects): Promise<void> {
  effects.write(path, taint, change)
  if (change.content) await learnScript(path, change.content, effects, { noteScript })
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

  async invoke(invocation: Invocation): Promise<void> {
    const { effects } = this
    const words = wordsOf(invocation)
    const use = networkUseOf(invocation)
    if (use) this.connect(invocation, use)
    else this.changeFiles(invocation)
    await this.code.run(invocation)
    this.flow.noteVariablesFrom(invocation)
    if (!TAKES_TEXT.test(invocation.program)) {
      const program = invocation.name.text.endsWith('.js') ? invocation.name.text : invocation.program
      effects.add(actsOfCommand([program, ...words.slice(1)], effects.context.settings))
    }
    const packages = packagesChanged(words)
    const [folder = '.'] = packages ? wordsAfter(words, /^(?:-C|--dir|--prefix|--cwd)$/) : []
    const manifest = packages && effects.files.locate(within(invocation.folder, `${folder}/package.json`))
    if (manifest && protectionAt(manifest, effects.context.folders) === 'manifest') {
      effects.add(actsOnPlugins(packages, say('how.command', { program: invocation.program })))
    }
  }

  async output({ path, append, data }: FileOutput): Promise<void> {
    const socket = socketAt(path)
    if (socket && this.sockets.length < MAX_SOCKETS) this.sockets.push(socket)
    const taint = merged([this.flow.carried(data), await this.effects.secretsInLong(data.text)])
    await noteWrite(path, { content: data.text, extent: append ? 'appended' : undefined }, taint, this.effects)
  }

  /** With `/dev/tcp`, any descriptor may be the socket. All that the line reads counts as sent, and a shell in it as
   * running what comes back. */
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
    effects.add([stdin, ...addresses].flatMap(value => actsOfRequest(value.text)))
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
    if (unpacks && input.untrusted) this.code.unpackedFrom = input.fetchedFrom
  }
}

function fileShownBy({ invocations }: Trace): string | undefined {
  const [{ program = '', args = [], folder = '' } = {}, another] = invocations.filter(each => each.program !== 'cd')
  const files = textsOf(args).filter(word => !/^(?:-|\d+$)/.test(word))
  const isViewer = /^(?:cat|head|tail|nl)$/.test(program) && !another && files.length === 1
  return isViewer ? within(folder, files.join()) : undefined
}

/** Notes what `line` would do when it starts in `folder`, and gives what its output may hold. */
export async function noteShell(
  line: string,
  language: ShellLanguage,
  folder: string,
  effects: Effects,
): Promise<Taint> {
  await effects.context.pause?.()
  const trace = (language === 'shell' ? traceOf : powerShellTraceOf)(line, folder)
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
  if (isOutermost) Object.assign(effects, { position: undefined, printedFile: fileShownBy(trace) })
  const outputs = [shell.finish(trace.invocations, trace.stdout)]
  if (trace.isTooLarge) effects.add([{ kind: 'unread', isScript: effects.depth > 0 }])
  const unparsed = trace.isComplete || trace.isTooLarge ? [] : [line]
  for (const text of [...unparsed, ...(shell.code.runsDecoded ? readingsOf(line).slice(1) : [])]) {
    outputs.push(await noteUnparsed(text, effects, { isShell: true, place: path => within(folder, path) }))
  }
  return merged(outputs)
}
