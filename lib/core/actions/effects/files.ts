// What is known of files, as one call finds and changes them.
import { segments } from '../../text/path.ts'
import { type Folders, type GuardContext, memoryOf } from '../context.ts'
import { socketAt } from '../memory/hosts.ts'
import { credentialFile } from './credentials.ts'
import type { Act } from './effects.ts'
import { CLEAN, fetched, merged, type Taint, withSecrets } from './taint.ts'

/** What is known of a file that a call made. */
export interface FileFacts extends Taint {
  /** What it does when it is run. */
  readonly acts?: readonly Act[]
  /** The hosts that it connects to when it is run, if it does. Its arguments may add to them. */
  readonly connects?: readonly string[]
}

const HOME = /^(?:~[\w.-]*|\$HOME|\$\{HOME[^/]*\}|%USERPROFILE%|\$env:(?:USERPROFILE|HOME))(?=\/|$)/i
const DSH_HOME = /^(?:\$(?:env:)?DSH_HOME|\$\{DSH_HOME(?:[^{}]|\{\w+\})*\}|%DSH_HOME%)(?=\/|$)/i
const MAX_PATH = 4096

export const rooted = (path: string): string => `/${segments(path).join('/')}`

/** The absolute form of `path`, with forward slashes. `C:\a` becomes `/C:/a`. */
function locate(path: string, { workspace, current, home, dshHome }: Folders): string {
  const expanded = path
    .slice(0, MAX_PATH)
    .replaceAll('\\', '/')
    .replace(DSH_HOME, () => dshHome)
    .replace(HOME, () => home)
    .replace(/^(?:\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/, '.')
  return rooted(/^(?:[\\/]|[A-Za-z]:)/.test(expanded) ? expanded : `${current ?? workspace}/${expanded}`)
}

const folderOf = (place: string): string => place.slice(0, place.lastIndexOf('/'))

/** How many folders above a file are looked at. */
const MAX_DEPTH = 64
const MAX_ACTS = 64
/** How many paths of one call are looked up on the disk. */
const MAX_LOOKUPS = 256

export class Files {
  /** What the call adds to the session's memory, by absolute path. The session learns of it only if the call runs. */
  readonly made = new Map<string, FileFacts>()
  private readonly context: GuardContext
  private readonly located = new Map<string, string>()
  /** What has been looked up on the disk. */
  private readonly looked: { contents: Set<string>; targets: Map<string, string> }

  /** With `outer`, it is for a script, which may never run. The two share one limit on disk look-ups. */
  constructor(context: GuardContext, outer?: Files) {
    this.context = context
    this.looked = outer?.looked ?? { contents: new Set(), targets: new Map() }
  }

  locate(path: string): string {
    if (!this.located.has(path)) this.located.set(path, locate(path, this.context.folders))
    return this.located.get(path) as string
  }

  /** Where `path` leads, if a link makes that another place. */
  target(path: string): string | undefined {
    const { targets } = this.looked
    const place = this.locate(path)
    if (!targets.has(place) && targets.size < MAX_LOOKUPS)
      targets.set(place, this.locate(this.context.disk?.follow(place) ?? place))
    return targets.get(place) === place ? undefined : targets.get(place)
  }

  /** The content of the file at `path`, the first time that it is asked for. */
  readOnce(path: string): string | undefined {
    const { contents } = this.looked
    const place = this.locate(path)
    if (contents.has(place) || contents.size >= MAX_LOOKUPS) return undefined
    contents.add(place)
    return this.context.disk?.read(place)
  }

  /** What is known of the file at `path`. A file in a folder that was fetched was fetched too. */
  factsOf(path: string): FileFacts | undefined {
    let place = this.locate(path)
    for (let depth = 0; place !== '' && depth < MAX_DEPTH; depth++) {
      const facts = this.known(place)
      if (facts) return facts
      place = folderOf(place)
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
      ['.', this.context.folders.workspace].some(own => `${this.locate(own)}/`.startsWith(`${folder}/`))
    if (holdsWorkspace(place) || /^\/dev\/(?!shm\/)/.test(place)) return
    // The folder now holds a secret too, for a program such as `tar` that reads all of it.
    const folder = folderOf(place)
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
    return this.made.get(place) ?? memoryOf(this.context).files.peek(place)
  }
}
