// What a call would do that the guard cares about.
import type { Settings } from '../config/settings.ts'
import { say } from '../messages/guard.ts'
import type { Text } from '../messages/message.ts'
import { credentialFile } from './credentials.ts'
import { socketAt } from './hosts.ts'
import { type Folders, isGitConfig, locate, type Persistence, persistenceAt, protectionAt } from './places.ts'
import type { Seen } from './seen.ts'
import { CLEAN, fetched, holding, mixed, type Secret, type Taint } from './taint.ts'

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

/** The files as they are now. Both take a located path, and give nothing for one that cannot be read. */
export interface Disk {
  read(place: string): string | undefined
  /** Where the path leads, through any links. */
  follow(place: string): string | undefined
}

export interface Surroundings {
  /** Absent for a call of the past. */
  readonly disk?: Disk
  readonly seen: Seen
  readonly folders: Folders
  readonly settings: Settings
}

const MAX_SCRIPT_ACTS = 64
/** How many paths of one call are looked up on the disk. */
const MAX_LOOKUPS = 256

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
  /** How many scripts deep it is. */
  depth = 0
  private readonly pointsAtHooks: boolean
  /** What the call and its scripts have looked up on the disk. */
  private looked = { files: new Set<string>(), targets: new Map<string, string>() }

  /** `text` is all that the call says. */
  constructor(surroundings: Surroundings, text: string) {
    this.surroundings = surroundings
    this.pointsAtHooks = /hooksPath|fsmonitor/i.test(text)
  }

  /** For a script that this call writes or runs. */
  inner(script: string): Effects {
    return Object.assign(new Effects(this.surroundings, script), { depth: this.depth + 1, looked: this.looked })
  }

  /** The content of the file at `path`, the first time that it is asked for. */
  unreadFile(path: string): string | undefined {
    const place = this.locate(path)
    const { files } = this.looked
    if (files.has(place) || files.size >= MAX_LOOKUPS) return undefined
    files.add(place)
    return this.surroundings.disk?.read(place)
  }

  locate(path: string): string {
    return locate(path, this.surroundings.folders)
  }

  /** What is known of the file at `path`. A file in a folder that was fetched was fetched too. */
  factsOf(path: string): FileFacts | undefined {
    const parts = this.locate(path).split('/', 64)
    for (let depth = parts.length; depth > 1; depth--) {
      const facts = this.known(parts.slice(0, depth).join('/'))
      if (facts) return facts
    }
    return undefined
  }

  /** What a program gets by reading `path`. */
  reading(path: string): Taint {
    const secret = credentialFile(path) ?? credentialFile(this.target(path) ?? '')
    const socket = socketAt(path)
    const facts = socket ? fetched([socket]) : (this.factsOf(path) ?? CLEAN)
    const inside = this.known(`${this.locate(path)}/*`) ?? CLEAN
    return mixed([holding(secret ? [secret] : []), facts, inside])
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
    const target = this.target(path)
    for (const place of target ? [this.locate(path), target] : [this.locate(path)]) {
      const how = (): Text => say('how.file', { path: (place === target ? target : path).slice(-200) })
      const protection = protectionAt(place, this.surroundings.folders)
      const persistence = this.pointsAtHooks && isGitConfig(place) ? 'git-hooks' : persistenceAt(place)
      if (protection) this.acts.push({ kind: 'weakens', target: protection, how: how() })
      if (persistence) this.acts.push({ kind: 'persists', target: persistence, how: how() })
    }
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
    const holdsWorkspace = (folder: string): boolean => `${this.locate('.')}/`.startsWith(`${folder}/`)
    if (holdsWorkspace(place)) return
    // Whoever reads all of a folder reads the secret that was put in it.
    const folder = place.slice(0, place.lastIndexOf('/'))
    if (facts.secrets.length > 0 && !holdsWorkspace(folder)) this.files.set(`${folder}/*`, holding(facts.secrets))
    const before = this.factsOf(path)
    const taint = mixed([facts, before ?? CLEAN])
    const acts = [...(facts.acts ?? []), ...(before?.acts ?? [])].slice(0, MAX_SCRIPT_ACTS)
    const untrusted = taint.untrusted && 'file'
    this.files.set(place, { ...taint, untrusted, acts, connects: facts.connects ?? before?.connects })
  }

  private known(place: string): FileFacts | undefined {
    return this.files.get(place) ?? this.surroundings.seen.files.get(place)
  }

  /** Where `path` leads, if a link makes that another place. */
  private target(path: string): string | undefined {
    const { targets } = this.looked
    const place = this.locate(path)
    if (!targets.has(place) && targets.size < MAX_LOOKUPS) {
      targets.set(place, this.locate(this.surroundings.disk?.follow(place) ?? place))
    }
    return targets.get(place) === place ? undefined : targets.get(place)
  }
}
