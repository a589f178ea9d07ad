// The edits that take each leak out of its file.
import { type Edit, pieceAt, type Span } from '../../text/span.ts'
import { rulesOf } from '../scanner/score.ts'
import { type Hit, isFileRule } from '../rule.ts'
import type { TextLayer } from './layers.ts'

/** The edits for the hits of one cut. The first rule that knows a repair gives it. */
function repairRun(text: string, run: Span, hits: readonly Hit[]): readonly Edit[] | undefined {
  const matches = hits.filter(hit => isFileRule(hit.rule))
  // Hits come in order, so one that lies inside a file rule's match comes after it.
  let covered = 0
  const isAllFileRules = hits.every(hit =>
    isFileRule(hit.rule) ? (covered = Math.max(covered, hit.end)) : hit.end <= covered,
  )
  if (isAllFileRules)
    return matches.every(match => match.repair) ? matches.flatMap(match => match.repair ?? []) : undefined
  const rules = rulesOf(hits)
  const leaders = rules.filter(rule => !rule.supports)
  for (const rule of leaders.length > 0 ? leaders : rules) {
    const edits = rule.repair?.(text, run)
    if (edits) return edits
  }
  return undefined
}

/** In order and apart. Deletions that overlap become one. */
function merged(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = []
  for (const edit of edits.slice().sort((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end)
    else result.push({ ...edit })
  }
  return result
}

/** For each group of hits, its repair in its passage. `cuts` has the runs of each layer. */
export function repairsOf(
  groups: readonly (readonly Hit[])[],
  layers: readonly TextLayer[],
  cuts: readonly (readonly Span[])[],
): (Edit[] | undefined)[] {
  const starts = cuts.map(runs => runs.map(run => run.start))
  return groups.map(hits => {
    const index = hits[0]?.index ?? 0
    const layer = layers[index]
    if (!layer || layer.context.role || hits.some(hit => hit.index !== index)) return undefined
    const byRun = new Map<Span | undefined, Hit[]>()
    for (const hit of hits) {
      const run = cuts[index]?.[pieceAt(starts[index] ?? [], hit.start)]
      if (!byRun.get(run)?.push(hit)) byRun.set(run, [hit])
    }
    const repaired = [...byRun].map(([run, own]) => ({ run, edits: run && repairRun(layer.text, run, own) }))
    const edits = merged(repaired.flatMap(one => one.edits ?? []))
    const editStarts = edits.map(edit => edit.start)
    const isCovered = (run?: Span): boolean => {
      const edit = run && edits[pieceAt(editStarts, run.start)]
      return edit !== undefined && run !== undefined && edit.start <= run.start && run.end <= edit.end
    }
    if (!repaired.every(one => one.edits ?? isCovered(one.run))) return undefined
    return edits.flatMap(edit =>
      layer.place(edit).map((piece, at) => ({ ...piece, text: at === 0 ? layer.spell(edit.text) : '' })),
    )
  })
}
