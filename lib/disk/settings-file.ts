import fs from 'node:fs'
import path from 'node:path'
import { parseChange } from '../config/check.ts'
import type { Settings } from '../config/settings.ts'
import type { Problem, SetFlag } from '../wire/routes.ts'
import { messageOf, unlessMissing } from './errors.ts'
import { replaceFile } from './replace.ts'
import { type Content, formatSettings, parseSettings } from './settings-format.ts'

/** Far more than the limits let a user save. */
const MAX_BYTES = 8 * 1024 * 1024

export type SaveOptions = Partial<Record<SetFlag, boolean>>

/** The settings file as it was last read. */
export interface Snapshot {
  readonly exists: boolean
  /** The last settings that could be understood. */
  readonly saved: Partial<Settings>
  readonly problem?: Problem
}

const NO_FILE: Snapshot = { exists: false, saved: {} }

/** A save that changed nothing, because of the file or the disk. */
export class NotSaved extends Error {
  readonly kind: Problem['kind']

  constructor({ kind, message }: Problem) {
    super(`Nothing was saved: ${message}`)
    this.kind = kind
  }
}

/** The saved settings, which any number of processes and a text editor may share. */
export class SettingsFile {
  readonly path: string
  private snapshot = NO_FILE
  /** What `snapshot` was made from. Content is compared, as time stamps can miss a quick second write. */
  private bytes: Buffer | undefined

  constructor(folder: string) {
    this.path = path.join(folder, 'settings.json')
  }

  /** What is on the disk now: the same object until that changes. Never throws. */
  read(): Snapshot {
    try {
      const bytes = unlessMissing(() => this.readBytes())
      if (!bytes) this.snapshot = NO_FILE
      else if (!this.bytes?.equals(bytes)) this.snapshot = this.snapshotOf(parseSettings(bytes))
      this.bytes = bytes
    } catch (error) {
      const failed = this.snapshotOf({ problem: { kind: 'disk', message: `cannot be read (${messageOf(error)}).` } })
      if (failed.problem?.message !== this.snapshot.problem?.message) this.snapshot = failed
      this.bytes = undefined
    }
    return this.snapshot
  }

  /** Lays `input` over what is saved. Throws `InvalidInput` or `NotSaved`. Returns the path of a copy, if it made one. */
  async save(input: unknown, { reset, overwrite, restore }: SaveOptions = {}): Promise<string | undefined> {
    const change = parseChange(input, this.read().saved)
    let copy: string | undefined
    try {
      await replaceFile(this.path, () => {
        const { exists, saved, problem } = this.read()
        if (restore && exists) return undefined
        if (problem && (!overwrite || problem.kind === 'disk')) throw new NotSaved(problem)
        if (problem) copy = this.keepCopy()
        const entries = Object.entries({ ...(reset ? {} : saved), ...change })
        return formatSettings(Object.fromEntries(entries.filter(([, value]) => value !== null)))
      })
    } catch (error) {
      if (error instanceof NotSaved) throw error
      throw new NotSaved({ kind: 'disk', message: `${this.path} cannot be written (${messageOf(error)}).` })
    }
    return copy
  }

  private readBytes(): Buffer | undefined {
    const stats = fs.statSync(this.path, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > MAX_BYTES) throw new Error('it is too large')
    return fs.readFileSync(this.path)
  }

  private snapshotOf(content: Content): Snapshot {
    if ('saved' in content) return { exists: true, saved: content.saved }
    const problem = { kind: content.problem.kind, message: `${this.path} ${content.problem.message}` }
    return { exists: true, saved: this.snapshot.saved, problem }
  }

  private keepCopy(): string {
    const copy = `${this.path}.${new Date().toISOString().replace(/[-:.]/g, '')}.bak`
    fs.copyFileSync(this.path, copy, fs.constants.COPYFILE_EXCL)
    return copy
  }
}
