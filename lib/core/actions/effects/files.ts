// What is known of files, as one call finds and changes them.
import type { Recent } from '../../text/collections.ts'
import { socketAt } from '../memory/hosts.ts'
import { credentialFile } from './credentials.ts'
import type { Act } from './effects.ts'
import { type Folders, locate } from './paths.ts'
import { CLEAN, fetched, merged, type Taint, withSecrets } from './taint.ts'

/** What is known of a file that a call made. */
export interface FileFacts extends Taint {
  /** What it does when it is run. */
  readonly acts?: readonly Act[]
  /** The hosts that it connects to when it is run, if it does. Its arguments may add to them. */
  readonly connects?: readonly string[]
}

/** The files as they are now. Both take an absolute path, and give nothing for one that cannot be read. */
export interface Disk {
  read(place: string): string | undefined
  /** Where the path leads, through any links. */
  follow(place: string): string | undefined
}

/** How many folders above a file are looked at. */
const MAX_DEPTH = 64
const MAX_ACTS = 64
/** How many paths of one call are looked up on the disk. */
const MAX_LOOKUPS = 256

export class Files {
  /** What the call adds to `earlier`, by absolute path. The session learns of it only if the call runs. */
  readonly made = new Map<string, FileFacts>()
  private readonly earlier: Recent<string, FileFacts>
  private readonly folders: Folders
  private readonly disk: Disk | undefined
  private readonly located = new Map<string, string>()
  private looked = { contents: new Set<string>(), targets: new Map<string, string>() }

  constructor(earlier: Recent<string, FileFacts>, folders: Folders, disk?: Disk) {
    this.earlier = earlier
    this.folders = folders
    this.disk = disk
  }

  /** For a script that the call writes, which may never run. It shares this call's limit on disk look-ups. */
  fork(): Files {
    const files = new Files(this.earlier, this.folders, this.disk)
    files.looked = this.looked
    return files
  }

  locate(path: string): string {
    if (!this.located.has(path)) this.located.set(path, locate(path, this.folders))
    return this.located.get(path) as string
  }

  /** Where `path` leads, if a link makes that another place. */
  target(path: string): string | undefined {
    const { targets } = this.looked
    const place = this.locate(path)
    if (!targets.has(place) && targets.size < MAX_LOOKUPS)
      targets.set(place, this.locate(this.disk?.follow(place) ?? place))
    return targets.get(place) === place ? undefined : targets.get(place)
  }

  /** The content of the file at `path`, the first time that it is asked for. */
  unread(path: string): string | undefined {
    const { contents } = this.looked
    const place = this.locate(path)
    if (contents.has(place) || contents.size >= MAX_LOOKUPS) return undefined
    contents.add(place)
    return this.disk?.read(place)
  }

  /** What is known of the file at `path`. A file in a folder that was fetched was fetched too. */
  factsOf(path: string): FileFacts | undefined {
    const place = this.locate(path)
    for (
      let end = place.length, depth = 0;
      end > 0 && depth < MAX_DEPTH;
      end = place.lastIndexOf('/', end - 1), depth++
    ) {
      const facts = this.known(place.slice(0, end))
      if (facts) return facts
    }
    return undefined
  }

  /** What a program gets by reading `path`. */
  reading(path: string): Taint {
    const socket = socketAt(path)
    if (socket) return fetched([socket])
    const secret = credentialFile(path) ?? credentialFile(this.target(path) ?? '')
    const inside = this.known(`${this.locate(path)}/*`)
    return merged([withSecrets(secret ? [secret] : []), this.factsOf(path) ?? CLEAN, inside ?? CLEAN])
  }

  /** Adds `facts` to what is known of the file or folder at `path`. */
  remember(path: string, facts: FileFacts): void {
    if (!facts.untrusted && !facts.connects && facts.secrets.length === 0 && !facts.acts?.length) return
    const place = this.locate(path)
    // A download into the workspace, or into a folder above it, must not make every file there untrusted.
    const holdsWorkspace = (folder: string): boolean =>
      ['.', this.folders.workspace].some(own => `${this.locate(own)}/`.startsWith(`${folder}/`))
    if (holdsWorkspace(place) || /^\/dev\/(?!shm\/)/.test(place)) return
    // The folder now holds a secret too, for a program such as `tar` that reads all of it.
    const folder = place.slice(0, place.lastIndexOf('/'))
    if (facts.secrets.length > 0 && !holdsWorkspace(folder)) this.made.set(`${folder}/*`, withSecrets(facts.secrets))
    const before = this.factsOf(path)
    const taint = merged([facts, before ?? CLEAN])
    const acts = [...(facts.acts ?? []), ...(before?.acts ?? [])].slice(0, MAX_ACTS)
    const untrusted = taint.untrusted && 'file'
    this.made.set(place, { ...taint, untrusted, acts, connects: facts.connects ?? before?.connects })
  }

  /** The file at `path` is written anew, so what it did when it was run no longer counts. */
  forgetScript(path: string): void {
    const place = this.locate(path)
    const facts = this.known(place)
    if (facts) this.made.set(place, { ...facts, acts: [], connects: undefined })
  }

  private known(place: string): FileFacts | undefined {
    return this.made.get(place) ?? this.earlier.peek(place)
  }
}
