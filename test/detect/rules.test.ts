import fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { RULE_SETS, RULES } from '../../lib/core/detect/catalog.ts'
import { CompiledRules } from '../../lib/core/detect/scanner/compile.ts'
import { asExample, EXAMPLES, repaired, rulesIn } from './examined.ts'

it('has examples for exactly the rules that there are, each id once', () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(RULES.map(rule => rule.id).sort())
})

it('ships no example in the engine', () => {
  const engine = fs.readFileSync(new URL('../../lib/engine.js', import.meta.url), 'utf8')
  const examples = Object.values(EXAMPLES).flatMap(({ hits, misses }) => [...hits, ...misses].map(asExample))
  // The bundler may spell other characters as escapes, and a short text may also be a rule's trigger.
  const plain = examples.map(({ text }) => text).filter(text => /^[\w .,:;<>()/|=-]{20,}$/.test(text))
  expect(plain.length).toBeGreaterThan(20)
  expect(plain.filter(text => engine.includes(text))).toEqual([])
})

describe.each(Object.entries(RULE_SETS))('the %s rules', (ruleSet, set) => {
  const { rules, reach } = set

  it('never need more than 256 characters of a reply', () => {
    const longestTrigger = Math.max(64, ...rules.flatMap(rule => rule.words ?? []).map(word => word.length))
    expect(longestTrigger + reach + Math.max(...rules.map(rule => rule.lookahead ?? 0))).toBeLessThan(256)
  })

  it('have only sticky expressions, which cannot match away from their trigger', () => {
    const expressions = rules.filter(rule => rule.pattern instanceof RegExp)
    expect(expressions.length).toBeGreaterThan(1)
    expect(expressions.filter(rule => !rule.pattern.sticky)).toEqual([])
  })

  describe.each(rules.map(rule => [rule.id, rule]))('%s', (id, rule) => {
    const [hits, misses] = ['hits', 'misses'].map(kind =>
      EXAMPLES[id][kind].map(one => ({ ...asExample(one), ruleSet })),
    )

    it('is described in both languages, and has a hit and a near miss', () => {
      expect(rule.description).toEqual({
        en: expect.stringMatching(/^[ -~]+$/),
        zh: expect.stringMatching(/\p{sc=Han}/u),
      })
      expect([hits.length, misses.length]).not.toContain(0)
    })

    it.each(hits)('hits %j, unless it is disabled', example => {
      expect(rulesIn(example)).toContain(id)
      expect(rulesIn({ ...example, disabledRules: [id] })).not.toContain(id)
    })

    it.each(hits.filter(hit => hit.fixed !== undefined))('repairs %j once and for all', example => {
      expect(repaired(example)).toBe(example.fixed)
      expect(rulesIn({ ...example, text: example.fixed ?? '' })).toEqual([])
    })

    it.each(misses)('leaves %j alone', example => expect(rulesIn(example)).toEqual([]))

    it.each(Object.keys(rule.exemptions ?? {}))('has a near miss that needs the exemption "%s"', why => {
      const { [why]: _, ...exemptions } = rule.exemptions
      const others = rules.map(other => (other === rule ? { ...rule, exemptions } : other))
      const without = new CompiledRules({ ...set, rules: others }, { extraKeywords: [], disabledRules: [] })
      expect(misses.flatMap(miss => rulesIn(miss, without))).toContain(id)
    })

    it.runIf(typeof rule.pattern === 'function')('finds a hit only at its trigger', () => {
      const [{ text }] = hits
      const found = Array.from(text, (_, trigger) => ({ trigger, span: rule.pattern(text, trigger) })).filter(
        ({ span }) => span,
      )
      expect(found).not.toEqual([])
      expect(found.filter(({ trigger, span }) => trigger < span.start || trigger > span.end)).toEqual([])
    })
  })
})
