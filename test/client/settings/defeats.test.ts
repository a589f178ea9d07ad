import { expect, it } from 'vitest'
import { defeatingKeys } from '../../../client/settings/defeats.ts'
import { CFG, PRESETS } from '../../../lib/core/settings/settings.ts'

const under = settings => defeatingKeys({ ...CFG, ...PRESETS.balanced, ...settings })

it.each([
  { minScore: 1000 },
  { maxScanLen: 10 },
  { ignorePaths: ['*'] },
  { ignorePaths: ['docs/', '**/*'] },
  { untrustedTools: [] },
  { maxRetries: 0 },
])('%j defeats Balanced', settings => {
  expect(under(settings)).toEqual(Object.keys(settings))
})

it('narrow exceptions and stricter values do not', () => {
  expect(under({ minScore: 50, ignorePaths: ['*.po', 'docs/**'], maxRecords: 5 })).toEqual([])
})
