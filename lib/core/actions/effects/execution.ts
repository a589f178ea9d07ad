// What the code does that the programs of one command line run: inline programs, scripts and packages.
import { type Invocation, type ShellText, within } from '../../shell/value.ts'
import { hostsInCode } from '../memory/hosts.ts'
import type { Effects } from './effects.ts'
import type { FileFacts } from './files.ts'
import type { Flow } from './flow.ts'
import { codeOf } from './programs.ts'
import { learnScript, type ScriptReader } from './scripts.ts'
import { fetched, merged, type Taint, withSecrets } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

const PACKAGE_ADDRESS = /:\/\/|^(?:[\w-]+@)?[\w-]+(?:\.[\w-]+)+(?::\d+)?[/:]\w/
const DECODERS = /^(?:rev|xxd|base64|openssl)$/

export class CodeEffects {
  /** The hosts of the archives that the line has unpacked. Any file nearby may have come from them. */
  unpackedFrom: readonly string[] = []
  /** Whether the line decodes a command and then runs it. */
  runsDecoded = false
  private readonly effects: Effects
  private readonly flow: Flow
  private readonly noteScript: ScriptReader

  constructor(effects: Effects, flow: Flow, noteScript: ScriptReader) {
    this.effects = effects
    this.flow = flow
    this.noteScript = noteScript
  }

  async run(invocation: Invocation): Promise<void> {
    const { effects, flow } = this
    const { inline, isPowerShell, script, named = [], parameters = [] } = codeOf(invocation)
    const place = (path: string): string => within(invocation.folder, path)
    for (const code of [inline, script, ...named]) if (code) effects.runCodeFrom(flow.carried(code).fetchedFrom)
    this.runsDecoded ||=
      script?.pieces.some(({ sources }) => sources?.some(({ program }) => DECODERS.test(program))) ?? false
    if (inline?.text && isPowerShell) {
      flow.setOutput(invocation, await this.noteScript(inline.text, 'powershell', effects, invocation.folder))
    } else if (inline?.text) {
      const { input, hosts } = this.givenTo(invocation, parameters)
      const loaded = withSecrets(/env/i.test(inline.text) ? flow.loaded : [])
      const options = { input: merged([input, loaded, flow.carried(inline)]), hosts, place }
      const words = [inline.text, ...parameters.map(({ text }) => `'${text}'`)].join('\n')
      flow.setOutput(invocation, await noteUnparsed(words, effects, options))
    }
    for (const word of named) {
      const isNearby = invocation.folder === '' ? !/^[/~]|#/.test(word.text) : !/^(?:~|\/usr\/)/.test(word.text)
      if (PACKAGE_ADDRESS.test(word.text)) effects.runCodeFrom(flow.hostsOf(word))
      else if (isNearby) effects.runCodeFrom(this.unpackedFrom)
      const facts = await this.scriptAt(place(word.text))
      if (facts) this.runFile(invocation, parameters, facts)
    }
  }

  private async scriptAt(path: string): Promise<FileFacts | undefined> {
    const { effects, noteScript } = this
    const file = path.replace(/(?<=package\.json)#.*/, '')
    const content = effects.files.unread(file)
    // A project's own program often names both a key and a host, so it is read only after untrusted text.
    const onlyShell = !effects.context.memory.untrustedInTurn
    if (content) await learnScript(file, content, effects, { noteScript, onlyShell })
    return effects.files.factsOf(path)
  }

  private runFile(invocation: Invocation, parameters: readonly ShellText[], facts: FileFacts): void {
    this.effects.runCodeFrom(facts.fetchedFrom)
    this.effects.add(facts.acts ?? [])
    if (!facts.connects) return
    const { input, hosts } = this.givenTo(invocation, parameters)
    this.effects.send([...facts.connects, ...hosts], merged([input, facts]))
    if (facts.connects.length + hosts.length > 0)
      this.flow.setOutput(invocation, fetched([...facts.connects, ...hosts]))
  }

  /** What a script is handed, which may say what it sends and where. */
  private givenTo(
    { stdin, environment, folder }: Invocation,
    parameters: readonly ShellText[],
  ): { input: Taint; hosts: string[] } {
    const words = [...parameters, ...environment]
    const spelled = [stdin, ...words].map(value => this.flow.held(value))
    const input = merged([...spelled, ...parameters.map(word => this.flow.namedBy(word, folder))])
    return { input, hosts: words.flatMap(word => hostsInCode(`"${word.text}"`)) }
  }
}
