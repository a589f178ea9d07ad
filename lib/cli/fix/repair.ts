// Makes the judge's repairs on a file's bytes, until there is none left to make, and writes the file.
import fs from 'node:fs'
import { say } from '../../core/messages/command/scan.ts'
import { Explained } from '../../core/messages/message.ts'
import { Recent } from '../../core/text/collections.ts'
import type { Edit, Span } from '../../core/text/span.ts'
import { claimsIn, replaceFile } from '../../storage/replace.ts'
import { contentOf } from '../scan/content.ts'
import type { FileFinding } from '../scan/findings.ts'
import type { Inspection } from '../scan/inspection.ts'
import { spliced } from './splice.ts'

/** One repair can uncover another, as a fence round numbered lines does. More rounds than this are a cycle. */
const MAX_ROUNDS = 12

const byStart = (a: Span, b: Span): number => a.start - b.start

/** The edits that can be made together in a text of `length`. A finding is repaired whole or not at all. */
function editsOf({ findings, accepted }: Inspection, length: number): Edit[] {
  const chosen = new Map<string, Edit>()
  const isChosen = new Map<readonly Edit[], boolean>()
  // Marks the text that no further edit may touch. An insertion counts as touching the character after it.
  const taken = new Uint8Array(length + 1)
  const marksOf = ({ start, end }: Span): Uint8Array => taken.subarray(start, Math.max(end, start + 1))
  const keyOf = ({ start, end, text }: Edit): string => `${start} ${end} ${text}`
  for (const { span } of accepted) marksOf(span).fill(1)
  for (const { repair = [] } of findings) {
    if (repair.some(part => isChosen.get(part) === false)) continue
    const parts = repair.filter(part => !isChosen.has(part))
    const fresh = new Map(parts.flat().map(edit => [keyOf(edit), edit]))
    const edits = [...fresh.values()].filter(edit => !chosen.has(keyOf(edit))).sort(byStart)
    const fits = edits.every((edit, at) => edit.start >= (edits[at - 1]?.end ?? 0) && !marksOf(edit).includes(1))
    for (const part of parts) isChosen.set(part, fits)
    for (const edit of fits ? edits : []) {
      chosen.set(keyOf(edit), edit)
      marksOf(edit).fill(1)
    }
  }
  return [...chosen.values()].sort(byStart)
}

/**
 * The repaired bytes, and what is left in them for a person. `first` is the inspection of `original`, which itself
 * comes back where nothing can be repaired.
 */
export function repaired(
  original: Buffer,
  first: Inspection,
  inspect: (text: string) => Inspection,
): { bytes: Buffer; left: FileFinding[] } {
  const textOf = (bytes: Buffer): string => (contentOf(bytes) as { text: string }).text
  const unrepaired = ({ findings }: Inspection): FileFinding[] =>
    findings.map(finding => ({ ...finding, repair: undefined }))
  let bytes = original
  let inspection = first
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const text = textOf(bytes)
    const edits = editsOf(inspection, text.length)
    const next = edits.length > 0 ? spliced(bytes, text, edits) : undefined
    if (!next || next.equals(bytes)) return { bytes, left: unrepaired(inspection) }
    bytes = next
    inspection = inspect(textOf(bytes))
  }
  return { bytes: original, left: unrepaired(first) }
}

/**
 * Listing a folder for each of its files would take quadratic time. One listing is enough to clear away what a killed
 * run left, and a rival that starts later is caught when the file is compared with what was read.
 */
const listings = new Recent<string, string[]>(64)
const listClaims = (folder: string): string[] => listings.get(folder, () => claimsIn(folder))

/** Puts `after` in place of the file at `location` in one step, or throws and leaves the file as it is. */
export function writeRepair(location: string, before: Buffer, after: Buffer): Promise<void> {
  const confirm = (replacement: fs.Stats): void => {
    const { uid, gid, nlink } = fs.statSync(location)
    if (nlink > 1) throw new Explained(say('fix.linked'))
    if (uid !== replacement.uid || gid !== replacement.gid) throw new Explained(say('fix.owner'))
    if (!fs.readFileSync(location).equals(before)) throw new Explained(say('fix.changed'))
  }
  return replaceFile(location, () => after, { confirm, listClaims })
}
