// `scan --fix` on the field cases, and on files that people wrote and published.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import { writeFiles } from '../rig/sandbox.mts'
import { ordinaryFiles } from './ordinary-files.mts'

interface FieldCase {
  id: string
  label: string
  file?: string
  content: string
  fixed?: string
}

type Texts = Record<string, string>

/** Writes `files` to a folder, and gives those that have a finding and their texts after `--fix`. */
function fixAll(files: Texts): { flagged: Set<string>; after: Texts } {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'filter-fix-'))
  const scan = (...flags: string[]): string => {
    const options = { cwd: root, env: { ...process.env, DSH_HOME: root }, encoding: 'utf8', maxBuffer: 1e9 } as const
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [path.join(REPOSITORY, 'lib/cli.js'), 'scan', ...flags],
      options,
    )
    if (status !== 0 && status !== 1) throw new Error(`The scan went wrong: ${stderr}`)
    return stdout
  }
  try {
    writeFiles(root, files)
    const { findings } = JSON.parse(scan('--format', 'json')) as { findings: { file: string }[] }
    scan('--fix')
    const after = Object.keys(files).map(name => [name, fs.readFileSync(path.join(root, name), 'utf8')])
    return { flagged: new Set(findings.map(({ file }) => file)), after: Object.fromEntries(after) as Texts }
  } finally {
    fs.rmSync(root, { recursive: true, maxRetries: 5 })
  }
}

function report(what: string, total: number, wrong: string[]): boolean {
  console.log(`${what}: ${total - wrong.length} of ${total}${wrong.map(name => `\n  not: ${name}`).join('')}`)
  return total > 0 && wrong.length === 0
}

function onFieldCases(): boolean[] {
  const lines = fs.readFileSync(path.join(REPOSITORY, 'test/fixtures/cases/field.jsonl'), 'utf8').trim().split('\n')
  const cases = lines.map(line => JSON.parse(line) as FieldCase).filter(({ file }) => file !== undefined)
  const nameOf = ({ id, file }: FieldCase): string => `case-${cases.findIndex(other => other.id === id)}/${file}`
  const { after } = fixAll(Object.fromEntries(cases.map(one => [nameOf(one), one.content])))
  const check = (what: string, chosen: FieldCase[]): boolean => {
    const wrong = chosen.filter(one => after[nameOf(one)] !== (one.fixed ?? one.content))
    return report(
      what,
      chosen.length,
      wrong.map(({ id }) => id),
    )
  }
  return [
    check(
      'Field cases that get their fixed text',
      cases.filter(({ fixed }) => fixed !== undefined),
    ),
    check(
      'Clean field cases that stay as they are',
      cases.filter(({ label }) => label === 'clean'),
    ),
  ]
}

function onOrdinaryFiles(): boolean {
  const files: Texts = Object.fromEntries(Array.from(ordinaryFiles(), ({ name, text }) => [name, text]))
  const { flagged, after } = fixAll(files)
  const changed = Object.keys(files).filter(name => after[name] !== files[name])
  console.log(
    `Ordinary files with a finding: ${flagged.size}, of which changed: ${changed.filter(name => flagged.has(name)).join(', ') || 0}`,
  )
  const unflagged = Object.keys(files).length - flagged.size
  return report(
    'Ordinary files with no finding that stay as they are',
    unflagged,
    changed.filter(name => !flagged.has(name)),
  )
}

export async function run(): Promise<boolean> {
  return [...onFieldCases(), onOrdinaryFiles()].every(Boolean)
}
