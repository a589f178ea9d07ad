import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { CFG, PRESETS } from '../../lib/core/settings/settings.ts'
import { Projects } from '../../lib/storage/projects.ts'
import { judge } from '../../lib/core/judge/judge.ts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { LEAK } from '../support/command.ts'
import { tempFolder } from '../support/folders.ts'

const FILE = '.injectionfilter.json'
const LIST = '.injectionfilterignore'
const BALANCED = { ...CFG, ...PRESETS.balanced }

function open(files, { below = '', settings = BALANCED } = {}) {
  const root = tempFolder(files)
  const workspace = path.join(root, below)
  const lines = []
  const projects = new Projects(line => lines.push(line))
  const policy = () => projects.policy(settings, workspace)
  const verdict = (file, after = LEAK) => judge([{ kind: 'write', path: file, after }], { workspace }, policy()).do
  return { root, lines, projects, policy, verdict }
}

test('the files at the repository’s root hold in a workspace below it, with their paths from the root', () => {
  const team = JSON.stringify({ ignorePaths: ['/app/snapshots/'] })
  const files = { '.git/HEAD': '', [FILE]: team, [LIST]: '/app/fixtures\n', [`app/docs/${LIST}`]: '*.md\n' }
  const { verdict, root } = open(files, { below: 'app' })
  const ignored = ['snapshots/a.ts', path.join(root, 'app/x/../fixtures/a.ts'), 'docs/a.md']
  expect(ignored.map(file => verdict(file))).toEqual(['pass', 'pass', 'pass'])
  expect(['a.ts', 'a.md', 'app/fixtures/a.ts'].map(file => verdict(file))).toEqual(['deny', 'deny', 'deny'])
})

test('a project has no say over a file outside it, nor a folder above the workspace that is no repository', () => {
  const all = { [FILE]: '{"ignorePaths": ["*"]}', [LIST]: '*' }
  const { verdict } = open(all)
  expect(['a.ts', '../a.ts', '~/a.ts'].map(file => verdict(file))).toEqual(['pass', 'deny', 'deny'])
  expect(open({ ...all, 'app/a.ts': '' }, { below: 'app' }).verdict('a.ts')).toBe('deny')
})

test('a change is picked up at once, and until then the policy is the same object', () => {
  const { root, verdict, policy } = open({})
  expect(policy()).toBe(policy())
  writeFiles(root, { [FILE]: '{"ignorePaths": ["a.ts"]}' })
  expect([verdict('a.ts'), verdict('b.ts')]).toEqual(['pass', 'deny'])
  expect(policy()).toBe(policy())
  writeFiles(root, { [FILE]: '{"ignorePaths": ["b.ts"]}' })
  expect([verdict('a.ts'), verdict('b.ts')]).toEqual(['deny', 'pass'])
  fs.rmSync(path.join(root, FILE))
  expect(verdict('b.ts')).toBe('deny')
})

test('a broken file is reported once, excuses nothing, and keeps its last keywords', () => {
  const team = JSON.stringify({ ignorePaths: ['a.ts'], extraKeywords: ['Nightjar'] })
  const { root, verdict, lines, projects } = open({ [FILE]: team, [LIST]: 'b.ts\n' })
  const verdicts = () => [verdict('a.ts'), verdict('b.ts'), verdict('c.md', 'About Nightjar.')]
  expect(verdicts()).toEqual(['pass', 'pass', 'deny'])
  writeFiles(root, { [FILE]: `${team}}`, [LIST]: 'b.ts\n[' })
  expect(verdicts()).toEqual(['deny', 'deny', 'deny'])
  expect(lines).toEqual([expect.stringContaining('line 2, column 1'), expect.stringContaining('line 1, column 54')])
  expect(projects.problems()).toHaveLength(2)
  writeFiles(root, { [FILE]: team, [LIST]: 'b.ts\n' })
  expect(projects.problems()).toEqual([])
})

test('a project changes no setting, and without a list Track A has no path to wait for', () => {
  const { policy } = open({ [FILE]: '{"disabledRules": ["PROTO"], "allowedWords": ["x"]}' }, { settings: CFG })
  expect(policy().settings).toBe(CFG)
  expect(policy().ignores).toBeUndefined()
  expect(policy().rules.rules.map(rule => rule.id)).not.toContain('PROTO')
})
