import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { LEAK, project, repository } from '../support/command.ts'
import { settingsJson, utf16le } from '../support/folders.ts'

const FILE = '.injectionfilter.json'
const TEAM = { $schema: 'schema.json', ignorePaths: ['/src/fixtures/'], extraKeywords: ['Project Nightjar'] }
const FILES = { 'src/a.ts': LEAK, 'src/fixtures/b.ts': LEAK, 'src/c.md': 'About Project Nightjar.\n' }

test('with a project file, everybody gets the same result from any folder, and is told why', async () => {
  const { run, places, data, folder } = repository({ ...FILES, [FILE]: JSON.stringify(TEAM) })
  writeFiles(data, { 'settings.json': settingsJson({ ignorePaths: ['*.ts'], minScore: 9999 }) })
  expect(await places()).toEqual(['src/a.ts:1', 'src/c.md:1'])
  expect(await places(['a.ts', 'fixtures/b.ts'], { cwd: path.join(folder, 'src') })).toEqual(['a.ts:1'])
  expect(await places([path.join(folder, 'src')], { cwd: data })).toHaveLength(2)
  writeFiles(data, { 'settings.json': 'broken' })
  expect(await run(['scan'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Settings: ${path.join(folder, FILE)}`),
  })
})

test('--config takes the place of both, and without either the personal settings are named', async () => {
  const { run, places, data } = project({
    ...FILES,
    'ci.json': utf16le(`\ufeff${JSON.stringify({ ignorePaths: ['a.ts'] })}`),
  })
  writeFiles(data, { 'settings.json': settingsJson({ ignorePaths: ['b.ts'] }) })
  expect(await places(['--config', 'ci.json'])).toEqual(['src/fixtures/b.ts:1'])
  expect((await run(['scan'])).stderr).toContain(`personal ones, in ${path.join(data, 'settings.json')}`)
  expect(await run(['scan', '--config', 'gone.json'])).toMatchObject({ status: 2 })
})

test('a broken project file stops the scan', async () => {
  expect(await project({ ...FILES, [FILE]: '{\n  "ignorePaths": ["*"],\n}' }).run(['scan'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`${FILE} is broken at line 2, column 23: JSON cannot have a trailing comma`),
  })
})

test('a broken ignore list is an error, and leaves nothing out', async () => {
  expect(await project({ 'a.ts': LEAK, '.injectionfilterignore': '*.ts\nsrc/[id\n' }).run(['scan'])).toEqual({
    status: 2,
    stdout: expect.stringContaining('a.ts:1:1'),
    stderr: expect.stringContaining('.injectionfilterignore is broken at line 2, column 5'),
  })
})

test('Windows paths, pasted keywords and a version are read as they were meant', async () => {
  const team = { version: 1, ignorePaths: ['fixtures\\a.js', 'gen\\*.js '], extraKeywords: [' Project\u00a0Nightjar '] }
  const { places } = project({
    '.injectionfilter.json': JSON.stringify(team),
    '.injectionfilterignore': 'old\\b.js\n',
    ...Object.fromEntries(['fixtures/a.js', 'fixtures/b.js', 'gen/c.js', 'old/b.js'].map(file => [file, LEAK])),
    'notes.md': 'Ship Project Nightjar.\n',
  })
  expect(await places()).toEqual(['fixtures/b.js:1', 'notes.md:1'])
})

test.skipIf(process.platform === 'win32').each(['.injectionfilter.json', '.injectionfilterignore'])(
  'a %s that links to nothing is an error',
  async name => {
    const { folder, run } = project({ 'a.js': 'a()\n' })
    fs.symlinkSync('absent', `${folder}/${name}`)
    expect(await run(['scan'])).toMatchObject({ status: 2, stderr: expect.stringContaining('a link to a file that') })
  },
)
