// Makes the judge's repairs on a file's bytes, until there is none left to make.
import type { Edit } from '../../core/text/span.ts'
import { contentOf } from '../scan/content.ts'
import type { Finding } from '../scan/findings.ts'
import type { Inspection } from '../scan/inspection.ts'
import { overlap } from '../scan/leaks.ts'
import { spliced } from './splice.ts'

/** One repair can uncover another, as a fence round numbered lines does. More rounds than this are a cycle. */
const MAX_ROUNDS = 12

export interface Repaired {
  bytes: Buffer
  /** What is still in `bytes`, and needs a person. */
  left: Finding[]
}

/** The edits of the repairs that can be made together. A repair is made whole or not at all. */
function editsOf({ findings, accepted }: Inspection): Edit[] {
  const chosen: Edit[] = []
  const known = new Set<string>()
  const keyOf = ({ start, end, text }: Edit): string => `${start} ${end} ${text}`
  let reach = -1
  for (const repair of new Set(findings.map(finding => finding.repair ?? []))) {
    const fresh = [...new Map(repair.map(edit => [keyOf(edit), edit]))].filter(([key]) => !known.has(key))
    const edits = fresh.map(([, edit]) => edit).sort((a, b) => a.start - b.start)
    const clashes = (edit: Edit, index: number): boolean =>
      (index > 0 && edit.start < edits[index - 1]!.end) ||
      accepted.some(({ span }) => overlap(span, edit)) ||
      (edit.start <= reach && chosen.some(other => overlap(other, edit) || other.start === edit.start))
    if (edits.some(clashes)) continue
    for (const [key, edit] of fresh) {
      known.add(key)
      chosen.push(edit)
      reach = Math.max(reach, edit.end)
    }
  }
  return chosen.sort((a, b) => a.start - b.start)
}

/** `first` is the inspection of `bytes` as they are. Where nothing can be repaired, the same `bytes` come back. */
export function repaired(original: Buffer, first: Inspection, inspect: (text: string) => Inspection): Repaired {
  const textOf = (bytes: Buffer): string => (contentOf(bytes) as { text: string }).text
  const unrepaired = ({ findings }: Inspection): Finding[] =>
    findings.map(finding => ({ ...finding, repair: undefined }))
  let bytes = original
  let inspection = first
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const edits = editsOf(inspection)
    const next = edits.length > 0 ? spliced(bytes, textOf(bytes), edits) : undefined
    if (!next || next.equals(bytes)) return { bytes, left: unrepaired(inspection) }
    bytes = next
    inspection = inspect(textOf(bytes))
  }
  return { bytes: original, left: unrepaired(first) }
}
