// Runs `dsh plugin`, so that a profile is changed only by dsh itself.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../../core/messages/command/setup.ts'
import { Explained } from '../../core/messages/message.ts'
import { findProgram } from '../programs.ts'
import { profilesFolder } from './profiles.ts'

const SCRIPT = 'node_modules/@deepseek-ai/dsh/lib/bin.js'

/** The program that `--dsh` names, or the one on the PATH, or else the one that last ran with these profiles. */
export function findDsh(given: string | undefined): string {
  const onPath = findProgram('dsh', ['.exe', '.cmd'])
  // A batch file would need a shell, so the script that npm puts beside it comes first.
  const beside = onPath?.endsWith('.cmd') ? path.join(path.dirname(onPath), SCRIPT) : undefined
  const candidates = given === undefined ? [beside, onPath, path.join(profilesFolder(), SCRIPT)] : [path.resolve(given)]
  const found = candidates.find(file => file !== undefined && fs.existsSync(file))
  if (found) return found
  throw new Explained(given === undefined ? say('dsh.absent') : say('dsh.not-there', { file: given }))
}

/** Returns what dsh printed if it failed, and nothing if it did not. */
export function runPlugin(dsh: string, profile: string, verb: 'add' | 'remove', operand: string): string | undefined {
  // On Windows dsh hands its arguments to a shell as they are, and a path may hold a space.
  const args = ['plugin', '--profile', profile, verb, process.platform === 'win32' ? `"${operand}"` : operand]
  const options = { encoding: 'utf8', windowsHide: true, input: '' } as const
  const { status, stdout, stderr, error } = dsh.endsWith('.cmd')
    ? spawnSync([dsh, ...args].map(word => `"${word.replaceAll('"', '""')}"`).join(' '), { ...options, shell: true })
    : /\.[cm]?js$/.test(dsh)
      ? spawnSync(process.execPath, [dsh, ...args], options)
      : spawnSync(dsh, args, options)
  return status === 0 ? undefined : (error?.message ?? stdout + stderr)
}
