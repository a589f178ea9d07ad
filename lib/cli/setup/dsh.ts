// Finds and runs the user's dsh. A profile is changed only through `dsh plugin`, never by editing its files.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { say } from '../../core/messages/command/setup.ts'
import { Explained } from '../../core/messages/message.ts'
import { unlessMissing } from '../../storage/errors.ts'
import { findProgram } from '../programs.ts'
import { profilesFolder } from './profiles.ts'

const SCRIPT = 'node_modules/@deepseek-ai/dsh/lib/bin.js'

const VERSION_TIMEOUT_MS = 10_000

function dshOnPath(): string | undefined {
  const program = findProgram('dsh', ['.exe', '.cmd'])
  if (!program?.endsWith('.cmd')) return program
  // A batch file needs a shell, so the script that npm puts beside it is preferred.
  const script = path.join(path.dirname(program), SCRIPT)
  return fs.existsSync(script) ? script : program
}

/** The copies of dsh that `npx @deepseek-ai/dsh` has left in npm's cache, the newest first. */
function npxCopies(): string[] {
  const { npm_config_cache: configured, LOCALAPPDATA: local = '' } = process.env
  const usual = process.platform === 'win32' ? path.join(local, 'npm-cache') : path.join(os.homedir(), '.npm')
  const folder = path.resolve(os.homedir(), configured ?? usual, '_npx')
  return (unlessMissing(() => fs.readdirSync(folder)) ?? [])
    .map(name => path.join(folder, name, SCRIPT))
    .filter(script => fs.existsSync(script))
    .sort((a, b) => fs.statSync(b).ctimeMs - fs.statSync(a).ctimeMs)
}

/** The dsh on the PATH; else the one that older versions link into the profiles folder; else the one that npx ran. */
export function findDsh(): string | undefined {
  const linked = path.join(profilesFolder(), SCRIPT)
  return dshOnPath() ?? (fs.existsSync(linked) ? linked : npxCopies()[0])
}

/** The program that `--dsh` names, or else the one that is found. Throws if there is none. */
export function requireDsh(given: string | undefined): string {
  const dsh = given === undefined ? findDsh() : path.resolve(given)
  if (dsh && fs.existsSync(dsh)) return dsh
  throw new Explained(given === undefined ? say('dsh.absent') : say('dsh.not-there', { file: given }))
}

function runDsh(dsh: string, args: string[], timeout?: number): SpawnSyncReturns<string> {
  const options = { encoding: 'utf8', windowsHide: true, input: '', timeout } as const
  if (/\.[cm]?js$/.test(dsh)) return spawnSync(process.execPath, [dsh, ...args], options)
  if (!dsh.endsWith('.cmd')) return spawnSync(dsh, args, options)
  const line = [dsh, ...args].map(word => `"${word.replaceAll('"', '""')}"`).join(' ')
  return spawnSync(line, { ...options, shell: true })
}

/** Returns what dsh printed if it failed, and nothing if it succeeded. */
export function runPlugin(dsh: string, profile: string, verb: 'add' | 'remove', operand: string): string | undefined {
  // On Windows dsh hands its arguments to a shell as they are, and a path may hold a space.
  const args = ['plugin', '--profile', profile, verb, process.platform === 'win32' ? `"${operand}"` : operand]
  const { status, stdout, stderr, error } = runDsh(dsh, args)
  return status === 0 ? undefined : (error?.message ?? stdout + stderr)
}

/** What `dsh --version` prints, if that is a version. */
export function dshVersion(dsh: string): string | undefined {
  const { stdout } = runDsh(dsh, ['--version'], VERSION_TIMEOUT_MS)
  return /^\d+\.\d+\.\d+\S*$/m.exec(stdout ?? '')?.[0]
}
