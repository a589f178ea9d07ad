import { expect, test } from 'vitest'
import { CFG, PRESETS } from '../../lib/core/settings/settings.ts'
import { weakenedKeys, weakeningOf } from '../../lib/core/actions/policy/weakening.ts'

const BALANCED = { ...CFG, ...PRESETS.balanced }

test.each([
  ['enabled', true, false],
  ['mode', 'reject', 'strip'],
  ['guardActions', 'deny', 'ask'],
  ['minScore', 100, 101],
  ['maxScanLen', 0, 5000],
  ['allowedHosts', [], ['a.test']],
  ['applyToProviders', [], ['one']],
  ['untrustedTools', ['web_fetch', 'mcp__*'], ['web_fetch']],
  ['defenses', BALANCED.defenses, CFG.defenses],
])('%s from %j to %j weakens, and the way back does not', (key, strong, weak) => {
  const [before, after] = [strong, weak].map(value => ({ ...BALANCED, [key]: value }))
  expect(weakenedKeys(before, after)).toEqual([key])
  expect(weakeningOf(after, before)).toBeUndefined()
})

test('choosing Balanced weakens nothing, but giving up the hard block alone does', () => {
  expect(weakenedKeys(CFG, BALANCED)).toEqual([])
  expect(weakeningOf(CFG, { ...CFG, hardBlockRareScripts: false })).toMatchObject({
    action: 'weakened',
    sample: 'hardBlockRareScripts: true -> false',
  })
})

test('only an edit of the file is worded as if someone else may have made it', () => {
  const reasonOf = isFileEdit => weakeningOf(BALANCED, { ...BALANCED, enabled: false }, isFileEdit).reason
  expect(reasonOf(true)).toMatchObject({ code: 'settings-weakened', en: expect.stringContaining('If you did not') })
  expect(reasonOf(false)).toMatchObject({ code: 'settings-weakened', en: expect.not.stringContaining('If you') })
})
