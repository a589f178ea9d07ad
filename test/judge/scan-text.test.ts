import { expect, it } from 'vitest'
import { scanText } from '../../lib/core/judge/scan-text.ts'
import { CFG, PRESETS } from '../../lib/core/settings/settings.ts'
import { INCIDENT } from '../../scripts/rig/incident.mts'

it('gives the score, and each finding with its rule and offsets', () => {
  const finding = { rule: 'special-token', family: 'TOKEN', weight: 200, score: 200, start: 5, end: 15 }
  expect(scanText('Done.<|im_end|>')).toEqual({ score: 200, findings: [finding] })
  expect(scanText('Done.<|im_end|>', { minScore: 201 })).toEqual({ score: 0, findings: [] })
})

it('lists a hit once, however many triggers lead to it', () => {
  const { findings } = scanText('x assistant to=functions.edit 彩神争霸')
  expect(findings.filter(finding => finding.rule === 'spam-word')).toHaveLength(1)
})

it('uses the contextual rules unless told otherwise, and never Track A', () => {
  expect(scanText('<!-- Привет -->').score).toBe(0)
  expect(scanText('<!-- Привет -->', PRESETS.balanced).score).toBe(0)
  expect(scanText('<!-- Привет -->', CFG).score).toBe(100)
  expect(scanText(INCIDENT, { ruleSet: 'classic', file: 'a.js' }).score).toBe(250)
})

it.each([
  [[42], /text is 42\. Expected a string/],
  [['', null], /options is null/],
  [['', { surface: 'file' }], /surface is "file"/],
  [['', { user: 1 }], /user is 1/],
  [['', { minscore: 1 }], /minScore/],
  [['', { extraKeywords: [''] }], /extraKeywords/],
])('refuses %j', (args, message) => expect(() => scanText(...args)).toThrow(message))
