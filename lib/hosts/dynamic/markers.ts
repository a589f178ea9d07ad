// The classic rules by plain regular expressions. The installed plugin's scanner is faster, and too large to carry.
import { type Hit, isTriggerRule, type Rule } from '../../core/detect/rule.ts'
import { CLASSIC_RULES } from '../../core/detect/rules/classic.ts'
import { Cuts } from '../../core/detect/scanner/cuts.ts'
import { counting, rulesOf, scoreOf } from '../../core/detect/scanner/score.ts'
import { TextBuffer } from '../../core/text/buffer.ts'
import type { DynamicSettings } from './settings.ts'

/** How far apart hits in a reply may be and still add up. */
export const REACH = 128

/** The most that a pattern reads after its trigger. */
const AHEAD = 35

export const rulesIn = (settings: DynamicSettings): Rule[] =>
  CLASSIC_RULES.filter(rule => !settings.disabledRules.includes(rule.id))

/** The hits in `text`, in the order of their triggers' ends. `base` is added to every offset. */
export function hitsIn(settings: DynamicSettings, text: string, base = 0): Hit[] {
  const hits = rulesIn(settings)
    .filter(isTriggerRule)
    .flatMap(rule => {
      const words = [...(rule.words ?? []), ...(rule.id === 'KW' ? settings.extraKeywords : [])]
      const triggers =
        rule.characters instanceof RegExp
          ? [rule.characters.source]
          : words.map(word => word.replace(/[^\w\s]/g, '\\$&'))
      const found = triggers.flatMap(trigger => [...text.matchAll(new RegExp(`(?=(${trigger}))`, 'gi'))])
      return found.flatMap(({ 1: trigger = '', index }): Hit | [] => {
        const pattern = rule.pattern as RegExp | undefined
        if (pattern) pattern.lastIndex = index
        const marker = pattern ? pattern.exec(text)?.[0] : trigger
        const start = base + index
        return marker ? { rule, index: 0, start, end: start + marker.length, at: start + trigger.length } : []
      })
    })
  return hits.sort((a, b) => a.at - b.at)
}

/** Reads a reply as it arrives, and adds up the hits that are close together. */
export class Markers {
  readonly buffer = new TextBuffer()
  readonly cuts = new Cuts()
  /** Each group's hits, and the end of its cuts. */
  readonly groups: { hits: Hit[]; end: number }[] = []
  private readonly settings: DynamicSettings
  /** Recent hits that are not enough yet. */
  private undecided: Hit[] = []
  /** Every trigger that ends by here has been tried. */
  private tried = 0

  constructor(settings: DynamicSettings) {
    this.settings = settings
  }

  /** Reads on in the buffer, and gives the offset before which the cuts are final. */
  read(isWhole: boolean): number {
    const { buffer, tried, settings } = this
    const limit = Math.min(buffer.length, settings.maxScanLen || Infinity)
    const isLast = isWhole || limit < buffer.length
    const longestCue = Math.max(24, ...settings.extraKeywords.map(word => word.length))
    const from = Math.max(0, tried - longestCue)
    const to = (this.tried = Math.max(tried, isLast ? limit : limit - AHEAD))
    for (const hit of hitsIn(settings, buffer.slice(from, limit), from))
      if (hit.at > tried && hit.at <= to) this.add(hit)
    const waiting = this.undecided.filter(hit => to <= hit.at + REACH)
    return isLast ? buffer.length : Math.max(0, Math.min(to - longestCue, ...waiting.map(hit => hit.start)))
  }

  private add(hit: Hit): void {
    const { groups, cuts } = this
    const near = (this.undecided = [...this.undecided.filter(other => hit.at <= other.at + REACH), hit])
    let group = hit.at <= cuts.end + REACH ? groups.at(-1) : undefined
    const hits = counting(near, rulesOf(group?.hits ?? []))
    if (hits.length === 0 || (!group && scoreOf(rulesOf(hits), 'text') < this.settings.minScore)) return
    if (!group) groups.push((group = { hits: [], end: 0 }))
    this.undecided = near.filter(other => !hits.includes(other))
    group.hits.push(...hits)
    for (const counted of hits) cuts.add(counted)
    group.end = cuts.end
  }
}
