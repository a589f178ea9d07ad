// The hits that a write adds to its file.
import { TextBuffer } from '../../text/buffer.ts'
import { siteAt } from '../conditions/site.ts'
import type { CompiledRules } from '../scanner/compile.ts'
import { detect } from '../scanner/detector.ts'
import type { Hit, Scanned } from '../rule.ts'
import type { Layer } from './layers.ts'
import { oldAmong } from './past.ts'

type OnExcused = Scanned['onExcused']

function flawsIn({ rules, set }: CompiledRules, layer: Layer, onExcused: OnExcused): Hit[] {
  const { text, situation, written } = layer
  if (situation.role || text === '') return []
  return rules.flatMap(rule => {
    const flaws = rule.inFile?.(layer, written) ?? []
    if (flaws.length === 0) return []
    // The lexer only moves forwards, so each rule reads the text afresh.
    const scanned: Scanned = { situation, buffer: new TextBuffer(), onExcused }
    scanned.buffer.append(text)
    return flaws.flatMap(flaw => set.reading.weigh?.({ ...flaw, rule, at: flaw.start }, siteAt(scanned, flaw)) ?? [])
  })
}

function hitsIn(rules: CompiledRules, layer: Layer, onExcused?: OnExcused): Hit[] {
  const [hits, flaws] = [detect(rules, layer, onExcused), flawsIn(rules, layer, onExcused)]
  return flaws.length === 0 ? hits : [...hits, ...flaws].sort((a, b) => a.at - b.at)
}

/** For each layer of one write, the hits that the write adds. */
export function newHitsIn(
  rules: CompiledRules,
  layers: readonly Layer[],
  listen: (layer: Layer) => OnExcused,
): Hit[][] {
  const all = layers.map(layer => hitsIn(rules, layer, listen(layer)).map(hit => ({ layer, hit })))
  const written = all.map(found => found.filter(({ layer, hit }) => layer.place(hit).length > 0))
  const counts = written.some(found => found.some(({ hit }) => !hit.rule.beside))
  const past = counts ? (layers[0]?.past() ?? []) : []
  const earlier = past.flatMap(layer => hitsIn(rules, layer).map(hit => ({ layer, hit })))
  const old = past.length > 0 ? oldAmong(all.flat(), past, earlier) : undefined
  return written.map(found =>
    found.flatMap(({ layer, hit }) => {
      if (!old?.has(hit)) return hit
      listen(layer)?.(hit, 'existing')
      return []
    }),
  )
}
