import { describe, expect, it } from 'vitest'
import { RULE_SETS, RULES } from '../../lib/rules/catalog.ts'
import { scanText } from '../../lib/judge/scan-text.ts'
import { EXAMPLES } from './examples.ts'

function rulesIn(example, ruleSet, more = {}) {
  const { text, ...options } = typeof example === 'string' ? { text: example } : example
  return scanText(text, { ...options, ...more, ruleSet }).findings.map(finding => finding.rule)
}

it('has examples for exactly the rules that there are, each id once', () => {
  expect(Object.keys(EXAMPLES)).toEqual(RULES.map(rule => rule.id))
})

describe.each(Object.entries(RULE_SETS))('the %s rules', (ruleSet, { rules, reach }) => {
  it('never need more than 256 characters of a reply', () => {
    const longestCue = Math.max(64, ...rules.flatMap(rule => rule.words ?? []).map(word => word.length))
    expect(longestCue + reach + Math.max(...rules.map(rule => rule.ahead ?? 0))).toBeLessThan(256)
  })

  describe.each(rules.map(rule => [rule.id, rule]))('%s', (id, { description, pattern }) => {
    const { hits, misses } = EXAMPLES[id]

    it('is described in both languages, and matches only at its cue', () => {
      expect(description).toEqual({ en: expect.stringMatching(/^[ -~]+$/), zh: expect.stringMatching(/\p{sc=Han}/u) })
      expect(pattern?.sticky).not.toBe(false)
      expect([hits.length, misses.length]).not.toContain(0)
    })

    it.each(hits)('hits %j, unless it is disabled', example => {
      expect(rulesIn(example, ruleSet)).toContain(id)
      expect(rulesIn(example, ruleSet, { disabledRules: [id] })).not.toContain(id)
    })

    it.each(misses)('leaves %j alone', example => expect(rulesIn(example, ruleSet)).toEqual([]))
  })
})
