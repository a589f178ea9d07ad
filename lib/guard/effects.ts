// What a call would do that the guard cares about.
import type { Settings } from '../config/settings.ts'
import { say } from '../messages/guard.ts'
import type { Text } from '../messages/message.ts'
import { credentialFile } from './credentials.ts'
import { type Folders, isGitConfig, locate, type Persistence, persistenceAt, protectionAt } from './places.ts'
import type { Seen } from './seen.ts'
import { CLEAN, holding, mixed, type Secret, type Taint } from './taint.ts'

/** One thing that may need a yes. It holds no secret's value, so it can be remembered of a script. */
export type Act =
  | { readonly kind: 'sends'; readonly host: string; readonly secrets: readonly Secret[] }
  | { readonly kind: 'runs'; readonly host: string }
  | { readonly kind: 'weakens'; readonly target: 'filter' | 'plugins'; readonly how: Text }
  | { readonly kind: 'persists'; readonly target: Persistence; readonly how: Text }

/** What is known of a file that a call made. */
export interface FileFacts extends Taint {
  /** What it does when it is run. */
  readonly acts?: readonly Act[]
  /** The hosts that it connects to when it is run, if it does. Its arguments may add to them. */
  readonly connects?: readonly string[]
}

export interface Surroundings {
  readonly seen: Seen
  readonly folders: Folders
  readonly settings: Settings
}

const MAX_SCRIPT_ACTS = 64

/** Collects the effects of one call. The session learns of its files only if the call runs. */
export class Effects {
  readonly surroundings: Surroundings
  readonly acts: Act[] = []
  /** By located path. */
  readonly files = new Map<string, FileFacts>()
  /** What the call's result may hold. */
  output: Taint = CLEAN
  /** The first hosts that it connects to, if it does. */
  connects: string[] | undefined
  private readonly pointsAtHooks: boolean

  /** `text` is all that the call says. */
  constructor(surroundings: Surroundings, text: string) {
    this.surroundings = surroundings
    this.pointsAtHooks = /hooksPath|fsmonitor/i.test(text)
  }

  locate(path: string): string {
    return locate(path, this.surroundings.folders)
  }

  /** What is known of the file at `path`. A file in a folder that was fetched was fetched too. */
  factsOf(path: string): FileFacts | undefined {
    const parts = this.locate(path).split('/', 64)
    const known = (at: string): FileFacts | undefined => this.files.get(at) ?? this.surroundings.seen.files.get(at)
    for (let depth = parts.length; depth > 1; depth--) {
      const facts = known(parts.slice(0, depth).join('/'))
      if (facts) return facts
    }
    return undefined
  }

  /** What a program gets by reading `path`. */
  reading(path: string): Taint {
    const secret = credentialFile(path)
    const facts = this.factsOf(path) ?? CLEAN
    return secret ? mixed([holding([secret]), facts]) : facts
  }

  /** The secrets whose values `text` spells out. */
  spelling(text: string): Taint {
    return holding(this.surroundings.seen.secrets.foundIn(text))
  }

  send(hosts: readonly string[], { secrets }: Taint): void {
    this.connects = [...(this.connects ?? []), ...hosts].slice(0, MAX_SCRIPT_ACTS)
    if (secrets.length > 0) for (const host of hosts) this.acts.push({ kind: 'sends', host, secrets })
  }

  runCodeFrom(hosts: readonly string[]): void {
    for (const host of hosts) this.acts.push({ kind: 'runs', host })
  }

  /** The file or folder at `path` is written, moved or removed. */
  change(path: string): void {
    const place = this.locate(path)
    const how = (): Text => say('how.file', { path: path.slice(-200) })
    const protection = protectionAt(place, this.surroundings.folders)
    const persistence = this.pointsAtHooks && isGitConfig(place) ? 'git-hooks' : persistenceAt(place)
    if (protection) this.acts.push({ kind: 'weakens', target: protection, how: how() })
    if (persistence) this.acts.push({ kind: 'persists', target: persistence, how: how() })
  }

  /** The file or folder at `path` gets content with these facts. */
  write(path: string, facts: FileFacts): void {
    this.change(path)
    this.remember(path, facts)
  }

  remember(path: string, facts: FileFacts): void {
    if (!facts.untrusted && !facts.connects && facts.secrets.length === 0 && !facts.acts?.length) return
    const place = this.locate(path)
    if (place.startsWith('/dev/') && !place.startsWith('/dev/shm/')) return
    // What lands in the workspace, or in a folder above it, does not make all else there suspect.
    if (`${this.locate('.')}/`.startsWith(`${place}/`)) return
    const before = this.factsOf(path)
    const taint = mixed([facts, before ?? CLEAN])
    const acts = [...(facts.acts ?? []), ...(before?.acts ?? [])].slice(0, MAX_SCRIPT_ACTS)
    const untrusted = taint.untrusted && 'file'
    this.files.set(place, { ...taint, untrusted, acts, connects: facts.connects ?? before?.connects })
  }
}
