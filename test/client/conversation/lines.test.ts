import { expect, it } from 'vitest'
import { foldedLines, isUntold, turnOf } from '../../../client/conversation/lines.ts'
import { translator } from '../../../client/i18n/translate.ts'

const record = fields => ({
  sessionId: 'mine',
  action: 'recovered',
  reason: 'Repaired.',
  reasonZh: '已修复。',
  ...fields,
})
const here = fields => ({ record: record(fields), from: 'here' })

it('folds a hundred like lines into one that names their files', () => {
  const told = Array.from({ length: 100 }, (_, at) => here({ file: `${at % 5}.ts` }))
  expect(foldedLines(translator('en'), [...told, here({ code: 'other', reason: 'Another.' })])).toEqual([
    'Injection filter: Repaired · 0.ts, 1.ts, 2.ts and 2 more · 100 times',
    'Injection filter: Another.',
  ])
})

it('says in Chinese that a call was rejected', () => {
  const told = here({ action: 'rejected', toolName: 'write', file: 'a.ts' })
  expect(foldedLines(translator('zh'), [told])).toEqual([
    '注入过滤器：对 write 的调用有问题，已被拒绝，没有执行 · a.ts',
  ])
})

it.each([
  [{ action: 'denied' }, true],
  [{ action: 'denied', sessionId: 'a subagent' }, true],
  [{ action: 'retried', rules: ['broken-stream'] }, true],
  [{ action: 'retried', rules: ['no-reply'] }, false],
  [{ action: 'blocked' }, false],
  [{ action: 'stripped', purpose: 'session-title' }, false],
])('on a host that draws notices, %j needs a line: %s', (fields, isNeeded) => {
  expect(isUntold(record(fields), 'mine', true)).toBe(isNeeded)
})

it('places a subagent’s record by its time, whatever its own turn', () => {
  const turns = [1, 2, 3].map(turn => ({ turn, start: { time: turn * 1000 } }))
  const late = record({ sessionId: 'a subagent', turn: 1, time: new Date(2500).toISOString() })
  expect(turnOf(late, 'mine', turns)).toBe(2)
})

it.each(['retried', 'flagged', 'allowed'])('tells of what was %s only where the host hides notices', action => {
  expect([true, false].map(draws => isUntold(record({ action }), 'mine', draws))).toEqual([false, true])
})
