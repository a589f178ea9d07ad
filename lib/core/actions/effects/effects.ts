// What a call would do that the guard cares about.
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import { piecesOf } from '../../text/encodings.ts'
import { type GuardContext, memoryOf } from '../context.ts'
import type { SessionMemory } from '../memory/memory.ts'
import { type FileFacts, Files } from './files.ts'
import { isGitConfig, type Persistence, persistenceAt, persistenceBy } from './persistence.ts'
import {
  actOnPlugins,
  actOnProfile,
  namesWritingRoute,
  pluginsChangedBy,
  protectionAt,
  weakensFilter,
} from './plugins.ts'
import { CLEAN, merged, type Secret, type Taint, withSecrets } from './taint.ts'

/** One thing that may need a yes. It holds no secret's value, so it can be remembered for a script. */
export type Act = (
  | { readonly kind: 'sends'; readonly host: string; readonly secrets: readonly Secret[] }
  | { readonly kind: 'runs'; readonly host: string }
  | { readonly kind: 'weakens'; readonly how: Text }
  /** It changes other plugins than this one. Without `names`, the call does not say which. */
  | { readonly kind: 'plugins'; readonly names?: readonly string[]; readonly how: Text }
  | { readonly kind: 'persists'; readonly target: Persistence; readonly how: Text }
  /** The command, or a script that it runs, is too large to be read in full. */
  | { readonly kind: 'unread'; readonly isScript: boolean }
) & {
  /** Where in the command it is done, if that is known. */
  readonly at?: number
}

export interface FileChange {
  /** By default the whole file is replaced. `mentioned` means that unparsed code names it, and changes some file. */
  readonly extent?: 'appended' | 'edited' | 'mentioned' | 'removed'
  /** What it gets, if that is known. */
  readonly content?: string
  readonly isFetched?: boolean
}

const MAX_CONNECTIONS = 64
const MAX_WORDS = 24

/** Collects the effects of one call. */
export class Effects {
  readonly context: GuardContext
  readonly memory: SessionMemory
  readonly files: Files
  /** How many scripts deep it is. */
  readonly depth: number
  readonly acts: Act[] = []
  /** What the call's result may hold. */
  output: Taint = CLEAN
  /** The first hosts that it connects to, if it does. */
  connects: string[] | undefined
  /** The file that it prints, if it is a command that does nothing else. */
  printedFile: string | undefined
  /** Where in the command the part that is being read begins. */
  position: number | undefined
  /** All that the call says. */
  readonly text: string
  /** Whether it names a setting that has Git run a program. Only then does a change to Git's config count. */
  private readonly pointsAtHooks: boolean

  /** With `outer`, `text` is a script that `outer` writes or runs. */
  constructor(context: GuardContext, text: string, outer?: Effects) {
    this.context = context
    this.memory = memoryOf(context)
    this.files = new Files(context, outer?.files)
    this.depth = outer ? outer.depth + 1 : 0
    this.pointsAtHooks = /hooksPath|fsmonitor/i.test(text)
    this.text = text
  }

  add(act: Act): void {
    this.acts.push({ ...act, at: this.position })
  }

  /** The known secrets whose values `text` holds. */
  secretsIn(text: string): Taint {
    return withSecrets(this.memory.secrets.foundIn(text))
  }

  /** The same for a text that may be long. */
  async secretsInLong(text: string): Promise<Taint> {
    const found: Taint[] = []
    for (const piece of piecesOf(text)) {
      await this.context.pause?.()
      found.push(this.secretsIn(piece))
    }
    return merged(found)
  }

  send(hosts: readonly string[], { secrets }: Taint): void {
    this.connects = [...new Set([...(this.connects ?? []), ...hosts])].slice(0, MAX_CONNECTIONS)
    if (secrets.length > 0) for (const host of hosts) this.add({ kind: 'sends', host, secrets })
  }

  runCodeFrom(hosts: readonly string[]): void {
    for (const host of hosts) this.add({ kind: 'runs', host })
  }

  /** A request is made to an address in `text`. */
  request(text: string): void {
    if (namesWritingRoute(text)) this.add({ kind: 'weakens', how: say('how.route') })
  }

  /** The command with these words is run. The program is the first. */
  command(all: readonly string[]): void {
    const words = all.slice(0, MAX_WORDS).map(word => word.slice(0, 400))
    const how = (): Text => say('how.command', { program: words[0] ?? '' })
    const plugins = pluginsChangedBy(words)
    const persistence = persistenceBy(words)
    if (weakensFilter(words, this.context.settings)) this.add({ kind: 'weakens', how: how() })
    else if (plugins) this.add(actOnPlugins(plugins, how()))
    else if (persistence) this.add({ kind: 'persists', target: persistence, how: how() })
  }

  /** The file or folder at `path` is written, moved or removed. */
  change(path: string, change: FileChange = { extent: 'removed' }): void {
    const target = this.files.target(path)
    for (const place of [this.files.locate(path), ...(target ? [target] : [])]) {
      const how = (): Text => say('how.file', { path: (place === target ? target : path).slice(-200) })
      const persistence = this.pointsAtHooks && isGitConfig(place) ? 'git-hooks' : persistenceAt(place)
      if (persistence) this.add({ kind: 'persists', target: persistence, how: how() })
      const protection = protectionAt(place, this.context.folders)
      if (protection === 'filter') this.add({ kind: 'weakens', how: how() })
      else if (protection) this.add(actOnProfile(place, protection, change, how(), this))
    }
  }

  /** The file or folder at `path` gets content with these facts. */
  write(path: string, facts: FileFacts, change?: FileChange): void {
    this.change(path, { ...change, isFetched: facts.untrusted !== undefined })
    this.files.remember(path, facts)
  }
}
