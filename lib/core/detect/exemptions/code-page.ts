// A code page names each character once, where any text soon repeats one.
import { after, before } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'

const IN_A_ROW = 20
const RUN = new RegExp(`[^\\0-\\x7f]{${IN_A_ROW},}`, 'g')
/** Chinese seldom repeats a character. But a table of it keeps to one radical, whose numbers lie close together. */
const RADICAL = 512

const isHan = (unit: number): boolean => unit >= 0x4e00 && unit <= 0x9fff

function holdsList(run: string): boolean {
  let listed: number[] = []
  for (let at = 0; at < run.length && listed.length < IN_A_ROW; at++) {
    const unit = run.charCodeAt(at)
    if (listed.includes(unit) || (isHan(unit) && Math.abs(unit - (listed[0] ?? unit)) > RADICAL)) listed = []
    listed.push(unit)
  }
  return listed.length === IN_A_ROW
}

export const inCodePage: Condition = site => {
  // The replacement character stands for each place that the page leaves empty.
  const line = (before(site, 160) + after(site)).replaceAll('\ufffd', '')
  return (line.match(RUN) ?? []).some(holdsList)
}
