// The findings that a team has accepted. The file holds fingerprints, and none of the text that they were made from.
import * as v from 'valibot'
import { say } from '../../core/messages/command/scan.ts'
import { say as sayOfDisk } from '../../core/messages/disk.ts'
import { explain, Explained, type Text } from '../../core/messages/message.ts'
import { inertJson, quote } from '../../core/text/escape.ts'
import { decodeUnicode } from '../../storage/encoding.ts'
import { parseJsonFile, readBounded } from '../../storage/read.ts'
import { replaceFile } from '../../storage/replace.ts'
import { byFingerprint, type FileFinding } from './findings.ts'

const VERSION = 1
const MAX_BYTES = 64 * 1024 * 1024

/** `file` is from the top of the project. `rule` is there for whoever reviews a change to the baseline. */
const entrySchema = v.object({
  file: v.string(),
  rule: v.string(),
  fingerprint: v.pipe(v.string(), v.regex(/^[\da-f]{20}$/)),
  count: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
})

type BaselineEntry = v.InferOutput<typeof entrySchema>

/** macOS may hold an accent apart from its letter. */
const keyOf = (file: string, fingerprint: string): string => `${file.normalize()}\0${fingerprint}`

function describe({ input }: v.GenericIssue, steps: (string | number)[]): Text {
  if (steps[0] === 'version' && typeof input === 'number' && input > VERSION) return sayOfDisk('json.newer')
  if (input === undefined)
    return say('baseline.invalid', { fault: sayOfDisk('json.missing-key', { key: quote(steps.at(-1)) }) })
  return say('baseline.invalid', { fault: say('baseline.value', { value: quote(input) }) })
}

function read(file: string, mayBeNew: boolean): BaselineEntry[] {
  const bytes = readBounded(file, MAX_BYTES)
  if (mayBeNew && (!bytes || decodeUnicode(bytes)?.trim() === '')) return []
  if (!bytes) throw new Explained(say('baseline.absent', { file }))
  const schema = v.object({ version: v.literal(VERSION), findings: v.array(entrySchema) })
  return parseJsonFile(file, bytes, schema, describe).findings
}

export class Baseline {
  readonly file: string
  private readonly entries: Map<string, BaselineEntry>

  constructor(file: string, mayBeNew: boolean) {
    this.file = file
    this.entries = new Map(read(file, mayBeNew).map(entry => [keyOf(entry.file, entry.fingerprint), entry]))
  }

  /** Whether any of `findings` has the fingerprint of an accepted one. */
  knows(file: string, findings: FileFinding[]): boolean {
    return findings.some(({ fingerprint }) => this.entries.has(keyOf(file, fingerprint)))
  }

  /** Those of `findings` that are accepted. Of identical findings, the earliest use up the accepted count. */
  acceptedAmong(file: string, findings: FileFinding[]): Set<FileFinding> {
    const accepted = [...byFingerprint(findings)].flatMap(([fingerprint, same]) =>
      same.slice(0, this.countOf(file, fingerprint)),
    )
    return new Set(accepted)
  }

  /** Forgets the files that are about to be scanned again, so that the entries of repaired findings are dropped. */
  forget(isScanned: (file: string) => boolean): void {
    for (const [key, { file }] of this.entries) if (isScanned(file)) this.entries.delete(key)
  }

  accept(file: string, findings: FileFinding[]): void {
    for (const [fingerprint, same] of byFingerprint(findings)) {
      const count = Math.max(same.length, this.countOf(file, fingerprint))
      this.entries.set(keyOf(file, fingerprint), { file, rule: same.at(-1)!.rule.id, fingerprint, count })
    }
  }

  /** Sorted, with a line for each entry, so that the file merges well. */
  async save(): Promise<void> {
    const lines = [...this.entries.keys()].sort().map(key => `\n    ${inertJson(this.entries.get(key))}`)
    const text = `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}\n  ]\n}\n`
    try {
      await replaceFile(this.file, () => text, { mode: 0o644 })
    } catch (error) {
      throw new Explained(sayOfDisk('disk.unwritable', { file: this.file, cause: explain(error) }))
    }
  }

  private countOf(file: string, fingerprint: string): number {
    return this.entries.get(keyOf(file, fingerprint))?.count ?? 0
  }
}
