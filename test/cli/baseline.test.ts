import path from 'node:path'
import { expect, test } from 'vitest'
import { CLEAN_CODE } from '../../scripts/rig/incident.mts'
import { LEAK, project, repository, SECRET } from '../support/command.ts'

const USE = ['--baseline', 'baseline.json']
const UPDATE = ['scan', ...USE, '--update-baseline']

test('accepted findings stay out when they move, and a new leak or a second copy still shows', async () => {
  const { run, places, write, read, folder } = repository({ 'src/a.ts': `${LEAK} ${SECRET}\n${CLEAN_CODE}` })
  expect(await run(UPDATE)).toMatchObject({ status: 0, stdout: '' })
  expect(read('baseline.json')).not.toMatch(/assistant|sk-/)
  const moved = `${CLEAN_CODE}\t${LEAK} ${SECRET}\r\n`
  write({ 'src/a.ts': moved })
  expect(await run(['scan', ...USE])).toMatchObject({ status: 0, stderr: expect.stringContaining('1 accepted') })
  expect(await places(['--baseline', '../baseline.json'], { cwd: path.join(folder, 'src') })).toEqual([])
  write({ 'src/a.ts': `${LEAK} other\n${moved}${LEAK} ${SECRET}\n`, 'b.ts': moved })
  expect(await places(USE)).toEqual(['b.ts:4', 'src/a.ts:1', 'src/a.ts:6'])
})

test('in a change, a copy of an accepted finding is new', async () => {
  const { run, places, commit, stage } = repository({ 'a.ts': `${LEAK}\n` })
  await run(UPDATE)
  stage()
  expect(await places([...USE, '--staged'])).toEqual([])
  commit()
  stage({ 'a.ts': `${LEAK}\n${CLEAN_CODE}${LEAK}\n` })
  expect(await places([...USE, '--staged'])).toEqual(['a.ts:5'])
  await run([...UPDATE, '--staged'])
  expect(await places(USE)).toEqual([])
})

test('an update drops what was cleaned up, keeps the files that it did not read, and is stable', async () => {
  const { run, write, read } = project({ 'a/x.ts': LEAK, 'a/y.ts': LEAK, 'b/x.ts': LEAK })
  await run(UPDATE)
  write({ 'a/y.ts': CLEAN_CODE })
  await run([...UPDATE, 'a'])
  const text = read('baseline.json')
  expect(JSON.parse(text).findings.map(entry => entry.file)).toEqual(['a/x.ts', 'b/x.ts'])
  await run(UPDATE)
  expect(read('baseline.json')).toBe(text)
  expect(await run([...UPDATE, 'b', 'gone'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not written'),
  })
})

test.each([
  ['{\n  "version": 1,\n  "findings": [}', 'line 3, column 16'],
  ['{"name": "shop"}', '"version" is missing'],
  ['{"version": 2, "findings": []}', 'Upgrade'],
])('%j stops a scan, and is not overwritten', async (text, message) => {
  const { run, read } = project({ 'baseline.json': text })
  expect(await run(UPDATE)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  expect(read('baseline.json')).toBe(text)
})

test('a baseline that is not there is an error', async () => {
  expect(await project().run(['scan', ...USE])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--update-baseline'),
  })
})
