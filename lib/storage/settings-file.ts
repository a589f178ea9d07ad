import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { InvalidInput, parseChange, type SettingsChange, withWholeLists } from '../core/settings/check.ts'
import { CFG, type Settings } from '../core/settings/settings.ts'
import { explain, Explained, type Text, textOf, worded } from '../core/messages/message.ts'
import { say } from '../core/messages/settings.ts'
import type { Problem } from './errors.ts'
import { readBounded } from './json-file.ts'
import { handOver } from './write.ts'
import { replaceFile } from './replace.ts'
import { type SettingsContent, formatSettings, parseSettings } from './settings-format.ts'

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
      const bytes = readBounded(this.path, MAX_BYTES)
      if (!bytes) this.snapshot = NO_FILE
      else if (!this.bytes?.equals(bytes)) this.snapshot = this.snapshotOf(parseSettings(bytes, this.path))
      this.bytes = bytes
    } catch (error) {
      const failed = this.snapshotOf({ problem: { kind: 'disk', ...worded(explain(error)) } })
      if (failed.problem?.message !== this.snapshot.problem?.message) this.snapshot = failed
      this.bytes = undefined
    }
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
        return formatSettings(Object.fromEntries(entries.filter(([, value]) => value !== null)))
      })
    } catch (error) {
      if (error instanceof NotSaved || error instanceof InvalidInput) throw error
      throw new NotSaved('disk', say('file.unwritable', { path: this.path, cause: explain(error) }))
    }
    return copy
  }

  private snapshotOf(content: SettingsContent): Snapshot {
    return { exists: true, saved: this.snapshot.saved, ...content }
  }

  private keepCopy(): string {
    const copy = `${this.path}.${new Date().toISOString().replace(/[-:.]/g, '')}.bak`
    fs.copyFileSync(this.path, copy, fs.constants.COPYFILE_EXCL)
    handOver(copy, this.path)
    return copy
  }
}
