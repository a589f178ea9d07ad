// `settings.json`: its format, and reading and saving it.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { say as disk } from '../core/messages/disk.ts'
import { explain, Explained, type Text, textOf, worded } from '../core/messages/message.ts'
import { say } from '../core/messages/settings.ts'
import { InvalidInput, parseChange, parseSaved, type SettingsChange, withWholeLists } from '../core/settings/check.ts'
import { CFG, type Settings } from '../core/settings/settings.ts'
import { isJsonObject } from '../core/text/json-value.ts'
import type { Problem } from './errors.ts'
import { brokenAt, type FileReading, jsonIn, readBounded, WatchedFile } from './read.ts'
import { replaceFile } from './replace.ts'
import { handOver } from './write.ts'

const VERSION = 1

/** Far more than the limits let a user save. */
const MAX_BYTES = 8 * 1024 * 1024

export interface SaveOptions extends Partial<Record<'reset' | 'overwrite' | 'restore', boolean>> {
  /** Save only if what is saved still has this `revisionOf`. */
  revision?: string
  /** The settings under the saved ones, which an edit of a list that was never saved starts from. */
  row?: Settings
}

/** A short name for some saved settings, which changes when they do. */
export const revisionOf = (saved: Partial<Settings>): string =>
  createHash('sha256').update(JSON.stringify(saved)).digest('hex').slice(0, 16)

/** The settings file as it was last read. */
export interface Snapshot {
  readonly exists: boolean
  /** The last settings that could be understood. */
  readonly saved: Partial<Settings>
  readonly problem?: Problem
}

const NO_FILE: Snapshot = { exists: false, saved: {} }

/** A save that changed nothing, because of the file or the disk. */
export class NotSaved extends Explained {
  readonly kind: Problem['kind'] | 'changed'

  constructor(kind: NotSaved['kind'], why: Text) {
    super(say('notSaved', { why }))
    this.kind = kind
  }
}

const brokenAtKey = (file: string, text: string, key: string, why: Text): Explained =>
  brokenAt(file, text, text.indexOf(JSON.stringify(key)), why)

function savedIn(file: string, text: string, settings: Record<string, unknown>): Partial<Settings> {
  try {
    return parseSaved(settings)
  } catch (error) {
    throw error instanceof InvalidInput ? brokenAtKey(file, text, error.issues[0]!.key, error.text) : error
  }
}

/** What a settings file holds: either `saved` or a `problem`. */
function parseSettings(file: string, bytes: Buffer): Partial<Snapshot> {
  try {
    const { text, json } = jsonIn(file, bytes)
    const { version, settings, ...others } = isJsonObject(json) ? json : {}
    if (typeof version === 'number' && version > VERSION) {
      return { problem: { kind: 'newer', ...worded(say('file.newer', { path: file, version, known: VERSION })) } }
    }
    const [stray] = Object.keys(others)
    if (version === VERSION && isJsonObject(settings) && stray === undefined)
      return { saved: savedIn(file, text, settings) }
    const key = stray ?? (version === VERSION ? 'settings' : 'version')
    throw brokenAtKey(file, text, key, say('file.shape', { shape: `{"version": ${VERSION}, "settings": {...}}` }))
  } catch (error) {
    if (error instanceof Explained) return { problem: { kind: 'broken', ...worded(error.text) } }
    throw error
  }
}

/** The saved settings, which any number of processes and a text editor may share. */
export class SettingsFile {
  readonly path: string
  private readonly watched: WatchedFile<Partial<Snapshot>>
  /** What `snapshot` was made from. */
  private reading: FileReading<Partial<Snapshot>> | undefined
  private snapshot = NO_FILE

  constructor(folder: string) {
    this.path = path.join(folder, 'settings.json')
    this.watched = new WatchedFile(this.path, parseSettings, undefined, file => readBounded(file, MAX_BYTES))
  }

  /** What is on the disk now: the same object until that changes. Never throws. */
  read(): Snapshot {
    const reading = this.watched.read()
    if (reading === this.reading) return this.snapshot
    const { value, problem } = (this.reading = reading)
    const content: typeof value = problem ? { problem: { kind: 'disk', ...worded(problem) } } : value
    this.snapshot = content ? { exists: true, saved: this.snapshot.saved, ...content } : NO_FILE
    return this.snapshot
  }

  /** Lays `input` over what is saved. Throws `InvalidInput` or `NotSaved`. Returns the path of a copy, if it made one. */
  async save(input: unknown, options: SaveOptions = {}): Promise<string | undefined> {
    const { reset, overwrite, restore, revision, row = CFG } = options
    const changeTo = (saved: Partial<Settings>): SettingsChange =>
      parseChange(withWholeLists(input, { ...row, ...(!reset && saved) }), saved)
    // Bad input is refused before anything is made on the disk.
    changeTo(this.read().saved)
    let copy: string | undefined
    try {
      await replaceFile(this.path, () => {
        const { exists, saved, problem } = this.read()
        if (restore && exists) return undefined
        if (problem && (!overwrite || problem.kind === 'disk')) throw new NotSaved(problem.kind, textOf(problem))
        if (revision && revision !== revisionOf(saved)) {
          throw new NotSaved('changed', say('file.changed', { path: this.path }))
        }
        if (problem) copy = this.keepCopy()
        const entries = Object.entries({ ...(reset ? {} : saved), ...changeTo(saved) })
        const settings = Object.fromEntries(entries.filter(([, value]) => value !== null))
        return `${JSON.stringify({ version: VERSION, settings }, undefined, 2)}\n`
      })
    } catch (error) {
      if (error instanceof NotSaved || error instanceof InvalidInput) throw error
      throw new NotSaved('disk', disk('disk.unwritable', { file: this.path, cause: explain(error) }))
    }
    return copy
  }

  private keepCopy(): string {
    const copy = `${this.path}.${new Date().toISOString().replace(/[-:.]/g, '')}.bak`
    fs.copyFileSync(this.path, copy, fs.constants.COPYFILE_EXCL)
    handOver(copy, this.path)
    return copy
  }
}
