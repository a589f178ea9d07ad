import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { dataFolder } from '../../lib/storage/paths.ts'
import { SettingsFile } from '../../lib/storage/settings-file.ts'
import { diskError, settingsJson, tempFolder, utf16be, utf16le } from '../support/folders.ts'
import { ROOT, startScript } from '../support/processes.ts'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

const fileWith = content => new SettingsFile(tempFolder({ 'settings.json': content }))
const onDisk = file => JSON.parse(fs.readFileSync(file.path, 'utf8'))
const besides = file => fs.readdirSync(path.dirname(file.path)).filter(name => name !== 'settings.json')
const isWindows = process.platform === 'win32'

test('the folder is under the host’s home, else DSH_HOME, else ~/.dsh', () => {
  expect(dataFolder(name => `host/${name}`)).toBe('host/llm-injection-filter')
  vi.stubEnv('DSH_HOME', '~/elsewhere')
  expect(dataFolder()).toBe(path.join(os.homedir(), 'elsewhere/llm-injection-filter'))
  vi.stubEnv('DSH_HOME', ' ')
  expect(dataFolder()).toBe(path.join(os.homedir(), '.dsh/llm-injection-filter'))
})

describe('reading', () => {
  const settings = { mode: 'strip', extraKeywords: ['六合彩'] }
  const text = JSON.stringify({ version: 1, settings }, undefined, 2).replaceAll('\n', '\r\n')

  test.each([
    ['CRLF', text],
    ['a BOM', `\ufeff${text}`],
    ['UTF-16 LE', utf16le(`\ufeff${text}`)],
    ['UTF-16 BE', utf16be(`\ufeff${text}`)],
    ['UTF-16 without a BOM', utf16le(text)],
  ])('a file saved with %s reads the same', (_, content) => {
    expect(fileWith(content).read()).toEqual({ exists: true, saved: settings })
  })

  test('a file of format 1 opens, with every value as it was saved', () => {
    const file = new SettingsFile(path.join(ROOT, 'test/fixtures/format-1'))
    expect(file.read()).toEqual({ exists: true, saved: onDisk(file).settings })
  })

  test.each([
    [
      '{\r\n  "version": 1,\r\n  "settings": {"mode": "strip",}\r\n}',
      'line 3, column 31: JSON cannot have a trailing comma',
    ],
    ['\ufeff{"version": 1, // why\n}', 'line 1, column 16: JSON cannot have a comment'],
    ['{"version": 1,\n"settings": {', 'line 2, column 14: the JSON ends too soon'],
    ['', 'line 1, column 1: the JSON ends too soon'],
    ['{"version": 1, "settings": {\n  "mode": "block"}}', 'line 2, column 3: mode: "block" is not allowed'],
    ['{"version": 1, "settings": {},\n"mode": "strip"}', 'line 2, column 1: expected {"version": 1, "settings"'],
    ['{"settings": {}}', 'line 1, column 1: expected {"version": 1'],
    ['null', 'line 1, column 1: expected {"version": 1'],
    [Buffer.from('{\n"a": "caf\xe9"}', 'latin1'), 'line 2, column 10: this is not UTF-8'],
  ])('a broken file is reported with its line and column: %#', (content, message) => {
    const file = fileWith(content)
    expect(file.read().problem).toMatchObject({
      kind: 'broken',
      message: expect.stringContaining(`${file.path} is broken at ${message}`),
    })
  })

  test('the last good settings stay while the file is broken or unreadable, and go when it is deleted', () => {
    const file = fileWith(settingsJson(settings))
    expect(file.read()).toBe(file.read())
    fs.writeFileSync(file.path, '{')
    expect(file.read()).toMatchObject({ saved: settings, problem: { kind: 'broken' } })
    fs.rmSync(file.path)
    fs.mkdirSync(file.path)
    expect(file.read()).toMatchObject({ saved: settings, problem: { kind: 'disk' } })
    expect(file.read()).toBe(file.read())
    fs.rmdirSync(file.path)
    expect(file.read()).toEqual({ exists: false, saved: {} })
  })
})

describe('saving', () => {
  test('nothing is written until a valid save, which keeps only the keys that were set', async () => {
    const home = tempFolder()
    const file = new SettingsFile(path.join(home, 'not/there'))
    await expect(file.save({ mode: 'strip', minScore: -1 })).rejects.toThrow('minScore')
    expect(fs.readdirSync(home)).toEqual([])
    await file.save({ mode: 'STRIP', minScore: 50 })
    await file.save({ enabled: true, minScore: null })
    expect(onDisk(file)).toEqual({ version: 1, settings: { mode: 'strip', enabled: true } })
    expect(besides(file)).toEqual([])
  })

  test('a reset keeps the file, so a restore cannot undo it', async () => {
    const file = new SettingsFile(tempFolder())
    await file.save({ mode: 'strip' }, { restore: true })
    expect(onDisk(file).settings).toEqual({ mode: 'strip' })
    await file.save({}, { reset: true })
    await file.save({ mode: 'reject' }, { restore: true })
    expect(onDisk(file)).toEqual({ version: 1, settings: {} })
  })

  test.each([
    ['broken', '{"version": 1, "settings": {"mode": '],
    ['newer', '{"version": 2, "profiles": {}}'],
  ])('a %s file is replaced only when asked, and a copy is kept', async (kind, content) => {
    const file = fileWith(settingsJson({ minScore: 50 }))
    file.read()
    fs.writeFileSync(file.path, content)
    await expect(file.save({ mode: 'strip' })).rejects.toMatchObject({ kind })
    await expect(file.save({}, { reset: true })).rejects.toMatchObject({ kind })
    await file.save({ mode: 'strip' }, { restore: true })
    expect(fs.readFileSync(file.path, 'utf8')).toBe(content)

    const copy = await file.save({ mode: 'strip' }, { overwrite: true })
    expect(fs.readFileSync(copy, 'utf8')).toBe(content)
    expect(onDisk(file).settings).toEqual({ minScore: 50, mode: 'strip' })
  })

  test.skipIf(isWindows)('a symbolic link stays a link, dangling or not, and its target keeps its mode', async () => {
    const target = path.join(tempFolder(), 'dotfiles.json')
    const file = new SettingsFile(tempFolder())
    fs.symlinkSync(path.relative(path.dirname(file.path), target), file.path)
    await file.save({ mode: 'strip' })
    expect(fs.statSync(target).mode & 0o777).toBe(0o600)
    fs.chmodSync(target, 0o644)
    await file.save({ minScore: 50 })
    expect(fs.lstatSync(file.path).isSymbolicLink()).toBe(true)
    expect(fs.statSync(target).mode & 0o777).toBe(0o644)
    expect(onDisk({ path: target }).settings).toEqual({ mode: 'strip', minScore: 50 })
  })

  test.each([
    ['read-only', 'openSync', 'EROFS'],
    ['full at the write', 'writeFileSync', 'ENOSPC'],
    ['full at the sync', 'fsyncSync', 'ENOSPC'],
    ['failing at the rename', 'renameSync', 'EIO'],
  ])('a disk that is %s loses nothing, and is named', async (_, call, code) => {
    const file = fileWith(settingsJson({ minScore: 50 }))
    vi.spyOn(fs, call).mockImplementation(() => {
      throw diskError(code)
    })
    await expect(file.save({ mode: 'strip' })).rejects.toThrow(`${file.path} cannot be written (${code}`)
    vi.restoreAllMocks()
    expect(file.read().saved).toEqual({ minScore: 50 })
    expect(besides(file)).toEqual([])
  })
})

describe('with other processes', () => {
  const start = (file, input, code) =>
    startScript(
      'lib/storage/settings-file.ts',
      { folder: path.dirname(file.path), ...input },
      `const file = new source.SettingsFile(input.folder)\n${code}`,
    )

  test.each(['writeFileSync', 'fsyncSync', 'renameSync'])('a kill at %s loses and blocks nothing', async call => {
    const file = fileWith(settingsJson({ minScore: 50 }))
    const code = `
      import fs from 'node:fs'
      fs[input.call] = () => process.kill(process.pid, 'SIGKILL')
      await file.save({ minScore: 60 })`
    await start(file, { call }, code).ended
    expect(besides(file)).toHaveLength(1)
    expect(file.read()).toEqual({ exists: true, saved: { minScore: 50 } })
    await file.save({ mode: 'strip' })
    expect(file.read().saved).toEqual({ minScore: 50, mode: 'strip' })
    expect(besides(file)).toEqual([])
  })

  test('three that save at once never undo one another’s keys', async () => {
    const file = new SettingsFile(tempFolder())
    const code = `
      console.log('ready')
      await new Promise(resolve => process.stdin.once('end', resolve).resume())
      for (let value = 1; value <= 60; value++) {
        await file.save({ [input.key]: value })
        await new Promise(resolve => setTimeout(resolve, 1))
        if (file.read().saved[input.key] !== value) console.error('lost', value)
      }`
    const savers = ['minScore', 'maxRecords', 'maxScanLen'].map(key => start(file, { key }, code))
    await expect.poll(() => savers.every(saver => saver.output.stdout)).toBe(true)
    for (const saver of savers) saver.child.stdin.end()
    for (const saver of savers) expect(await saver.ended).toMatchObject({ status: 0, stderr: '' })
    expect(file.read().saved).toEqual({ minScore: 60, maxRecords: 60, maxScanLen: 60 })
  })

  test('one that hung in a save and was overtaken starts again from what the other saved', async () => {
    const file = new SettingsFile(tempFolder())
    vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => {
      fs.rmSync(path.join(path.dirname(file.path), besides(file)[0]))
      fs.writeFileSync(file.path, settingsJson({ minScore: 50 }))
    })
    await file.save({ mode: 'strip' })
    expect(file.read().saved).toEqual({ minScore: 50, mode: 'strip' })
  })

  test('an old claim is taken away even if its process id is in use', async () => {
    const file = new SettingsFile(tempFolder({ [`.settings.json.claim-${process.pid}-old`]: '' }))
    fs.utimesSync(path.join(path.dirname(file.path), besides(file)[0]), 0, 0)
    await file.save({ mode: 'strip' })
    expect(besides(file)).toEqual([])
  })
})
