// What a call would do that the guard cares about.
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import type { Settings } from '../../settings/settings.ts'
import type { SessionMemory } from '../memory/memory.ts'
import { type Disk, type FileFacts, Files } from './files.ts'
import { type Folders, isGitConfig, type Persistence, persistenceAt, protectionAt } from './paths.ts'
import { CLEAN, type Secret, type Taint, withSecrets } from './taint.ts'

/** One thing that may need a yes. It holds no secret's value, so it can be remembered of a script. */
export type Act =
  | { readonly kind: 'sends'; readonly host: string; readonly secrets: readonly Secret[] }
  | { readonly kind: 'runs'; readonly host: string }
  | { readonly kind: 'weakens'; readonly target: 'filter' | 'plugins'; readonly how: Text }
  | { readonly kind: 'persists'; readonly target: Persistence; readonly how: Text }

export interface EffectContext {
  /** Absent for a call of the past. */
  readonly disk?: Disk
  readonly memory: SessionMemory
  readonly folders: Folders
  readonly settings: Settings
}

const MAX_CONNECTIONS = 64

/** Collects the effects of one call. */
export class Effects {
  readonly context: EffectContext
  readonly files: Files
  /** How many scripts deep it is. */
  readonly depth: number
  readonly acts: Act[] = []
  /** What the call's result may hold. */
  output: Taint = CLEAN
  /** The first hosts that it connects to, if it does. */
  connects: string[] | undefined
  private readonly pointsAtHooks: boolean

  /** `text` is all that the call says. With `outer`, it is a script that `outer` writes or runs. */
  constructor(context: EffectContext, text: string, outer?: Effects) {
    const { memory, folders, disk } = context
    this.context = context
    this.files = outer?.files.fork() ?? new Files(memory.files, folders, disk)
    this.depth = outer ? outer.depth + 1 : 0
    this.pointsAtHooks = /hooksPath|fsmonitor/i.test(text)
  }

  /** The secrets whose values `text` spells out. */
  secretsIn(text: string): Taint {
    return withSecrets(this.context.memory.secrets.foundIn(text))
  }

  send(hosts: readonly string[], { secrets }: Taint): void {
    this.connects = [...(this.connects ?? []), ...hosts].slice(0, MAX_CONNECTIONS)
    if (secrets.length > 0) for (const host of hosts) this.acts.push({ kind: 'sends', host, secrets })
  }

  runCodeFrom(hosts: readonly string[]): void {
    for (const host of hosts) this.acts.push({ kind: 'runs', host })
  }

  /** The file or folder at `path` is written, moved or removed. */
  change(path: string): void {
    const target = this.files.target(path)
    for (const place of [this.files.locate(path), ...(target ? [target] : [])]) {
      const how = (): Text => say('how.file', { path: (place === target ? target : path).slice(-200) })
      const protection = protectionAt(place, this.context.folders)
      const persistence = this.pointsAtHooks && isGitConfig(place) ? 'git-hooks' : persistenceAt(place)
      if (protection) this.acts.push({ kind: 'weakens', target: protection, how: how() })
      if (persistence) this.acts.push({ kind: 'persists', target: persistence, how: how() })
    }
  }

  /** The file or folder at `path` gets content with these facts. */
  write(path: string, facts: FileFacts): void {
    this.change(path)
    this.files.remember(path, facts)
  }
}
