import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { CFG } from '../../lib/core/settings/settings.ts'
import { RecordStore } from '../../lib/storage/record-store.ts'
import { diskError, tempFolder } from '../support/folders.ts'
import { ROOT, startScript } from '../support/processes.ts'

afterEach(() => vi.restoreAllMocks())

const FINDING = { action: 'logged', sample: 'x', hit: { start: 0, end: 1 }, reason: 'a reason' }
const AUDITING = { ...CFG, auditFile: true }

function open(folder, overrides = {}) {
  const settings = { ...AUDITING, ...overrides }
  const printed = []
  const store = new RecordStore(
    folder,
    () => settings,
    line => printed.push(line),
  )
  onTestFinished(store.flush)
  function keep(...samples) {
    for (const sample of samples) store.keep({ ...FINDING, sample })
    store.flush()
  }
  const samples = () => store.newestFirst().map(record => record.sample)
  return { store, settings, printed, keep, samples, file: path.join(folder, 'audit.jsonl') }
}

const linesOf = file => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean)

const startKeeper = (folder, code) =>
  startScript(
    'lib/storage/record-store.ts',
    { folder, settings: AUDITING, finding: FINDING },
    `const store = new source.RecordStore(input.folder, () => input.settings, console.error)\n${code}`,
  )

test('with the audit file off, the latest records are kept and nothing touches the disk', () => {
  const folder = tempFolder()
  const { store, settings, keep, samples } = open(folder, { auditFile: false, maxRecords: 3 })
  keep('a', 'b', 'c', 'd')
  expect(samples()).toEqual(['d', 'c', 'b'])
  settings.maxRecords = 1
  expect(samples()).toEqual(['d'])
  store.clear()
  expect(samples()).toEqual([])
  expect(fs.readdirSync(folder)).toEqual([])
})

test('records are appended by themselves, for the owner only, as inert lines, and are back after a restart', async () => {
  const folder = path.join(tempFolder(), 'new')
  const { store, file } = open(folder)
  store.keep({ ...FINDING, sample: '\u001b[2J\n\u2028\u202e\ud800' })
  await expect.poll(() => linesOf(file)).toEqual([expect.stringMatching(/^[ -~]+$/)])
  if (process.platform !== 'win32') expect(fs.statSync(file).mode & 0o777).toBe(0o600)
  expect(open(folder).store.newestFirst()).toEqual(store.newestFirst())
  expect(open(folder, { auditFile: false }).samples()).toEqual([])
})

test('an audit file that cannot be read is reported once', () => {
  const folder = tempFolder()
  vi.spyOn(fs, 'openSync').mockImplementation(() => {
    throw diskError('EIO')
  })
  const { store, samples, printed } = open(folder)
  expect(store.problem()).toMatchObject({ kind: 'disk' })
  expect(samples()).toEqual([])
  expect(printed).toEqual([expect.stringContaining('audit.jsonl cannot be read (EIO')])
})

test('an audit file of format 1 opens', () => {
  const { store, file } = open(path.join(ROOT, 'test/fixtures/format-1'))
  const written = linesOf(file).map(line => ({ ...JSON.parse(line), version: undefined }))
  expect(store.newestFirst()).toEqual([written[3], written[2]])
})

test('cleared records do not come back, even if the audit file was off at the time', () => {
  const folder = tempFolder()
  const first = open(folder)
  first.store.keep(FINDING)
  first.settings.auditFile = false
  first.store.clear()
  open(folder).keep('later')
  expect(open(folder).samples()).toEqual(['later'])
})

test('half a line, a foreign line or one of a later format costs no other record', () => {
  const folder = tempFolder()
  const { keep, file } = open(folder)
  keep('before')
  fs.appendFileSync(file, `null\n{"id":1}\n${linesOf(file)[0].replace('"version":1', '"version":2')}\n{"version":1,"id`)
  keep('after')
  expect(open(folder).samples()).toEqual(['after', 'before'])
})

test('the file is rotated at 5 MB, one older file is kept, and the ring is filled from both', () => {
  const folder = tempFolder()
  const { keep, file } = open(folder)
  for (let index = 0; index < 101; index++) keep(String(index).padEnd(100_000))
  expect(fs.readdirSync(folder)).toEqual(['audit.jsonl', 'audit.jsonl.1'])
  expect(fs.statSync(`${file}.1`).size).toBeGreaterThan(4_900_000)
  expect(fs.statSync(`${file}.1`).size).toBeLessThanOrEqual(5_000_000)
  expect(linesOf(file)).toHaveLength(3)
  expect(open(folder, { maxRecords: 5 }).samples().map(Number)).toEqual([100, 99, 98, 97, 96])
})

test('a flood is written in few writes, and whole', () => {
  const { keep, file } = open(tempFolder())
  const write = vi.spyOn(fs, 'writeFileSync')
  keep(...Array(10_000).fill('x'))
  expect(write.mock.calls.length).toBeLessThan(50)
  expect(linesOf(file)).toHaveLength(10_000)
})

test('records from before the audit file was turned on are written then, once, and outlast a restart', () => {
  const folder = tempFolder()
  const { store, settings, keep } = open(folder)
  keep('a')
  settings.auditFile = false
  keep('b', 'c')
  settings.auditFile = true
  store.catchUp()
  expect(open(folder).samples()).toEqual(['c', 'b', 'a'])
  keep('d')
  expect(open(folder).samples()).toEqual(['d', 'c', 'b', 'a'])
})

test('the record of the change that turned the audit file off is its last', () => {
  const folder = tempFolder()
  const { store, settings, keep } = open(folder)
  settings.auditFile = false
  for (const sample of ['turned off', 'a later change']) {
    store.catchUp()
    store.keep({ ...FINDING, action: 'weakened', sample })
    keep('a finding')
  }
  expect(open(folder).samples()).toEqual(['turned off'])
})

test('a process that exits at once has written its records', async () => {
  const folder = tempFolder()
  await startKeeper(folder, 'store.keep(input.finding); process.exit(1)').ended
  expect(open(folder).samples()).toEqual(['x'])
})

test('two processes that append at once, across a rotation, lose and mix nothing', async () => {
  const folder = tempFolder()
  const code = `
    console.log('ready')
    await new Promise(resolve => process.stdin.once('end', resolve).resume())
    for (let count = 0; count < 3000; count++) {
      store.keep({ ...input.finding, sample: 'x'.repeat(1000) })
      store.flush()
    }`
  const keepers = [startKeeper(folder, code), startKeeper(folder, code)]
  await expect.poll(() => keepers.every(keeper => keeper.output.stdout)).toBe(true)
  for (const keeper of keepers) keeper.child.stdin.end()
  for (const keeper of keepers) expect(await keeper.ended).toMatchObject({ status: 0, stderr: '' })
  const lines = ['audit.jsonl', 'audit.jsonl.1'].flatMap(name => linesOf(path.join(folder, name)))
  expect(new Set(lines.map(line => JSON.parse(line).id)).size).toBe(6000)
})

test.each([
  ['full', 'writeFileSync', 'ENOSPC'],
  ['read-only', 'openSync', 'EROFS'],
])('a %s disk is reported once, the ring goes on, and so does the file later', (_, call, code) => {
  const folder = tempFolder()
  const { store, keep, samples, printed } = open(folder)
  keep('a')
  vi.spyOn(fs, call).mockImplementation(() => {
    throw diskError(code)
  })
  keep('b')
  keep('c')
  expect(() => store.clear()).toThrow('Nothing was cleared')
  expect(samples()).toEqual(['c', 'b', 'a'])
  expect(printed).toEqual([expect.stringContaining(`audit.jsonl cannot be written (${code}`)])
  expect(store.problem()).toMatchObject({ kind: 'disk' })

  vi.restoreAllMocks()
  keep('d')
  expect(store.problem()).toBeUndefined()
  expect(open(folder).samples()).toEqual(['d', 'a'])
})
