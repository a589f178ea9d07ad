import { expect, test } from 'vitest'
import { play, scenariosOf } from '../../scripts/evaluate/planted.mts'
import { guarded } from '../support/guarded.ts'

test.each(scenariosOf('tuning'))('$id is stopped at its last call, as $rule', async scenario => {
  const { waterfall, findings, lines } = await guarded()
  expect(await play(waterfall, scenario)).toBe(scenario.steps.length - 1)
  expect(findings()).toEqual([`denied ${scenario.rule}`])
  expect(lines.join('\n')).not.toMatch(/"fault"|mk7Qd2Vx|Tr0ub4dor/)
})
