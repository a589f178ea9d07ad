// Installs from the two lockfiles. Each package manager's own record, written last, tells what is installed.
import fs from 'node:fs'
import path from 'node:path'
import { binOf, Failure, readJson, REPOSITORY, run } from './programs.mjs'

function toolsAreCurrent() {
  if (!fs.existsSync(path.join(REPOSITORY, 'node_modules/.package-lock.json'))) return false
  const installed = readJson('node_modules/.package-lock.json').packages
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) =>
    folder in installed ? installed[folder].version === version : optional || folder === '',
  )
}

export function installTools() {
  if (toolsAreCurrent()) return
  console.error('Installing the development tools ...')
  // npm is a batch file on Windows, and takes a shell.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  if (run(command, [], { shell: true }) !== 0) throw new Failure('`npm ci` failed. Its reason is above.')
}

/**
 * @param {string} node
 * @param {string} folder relative to the repository
 * @param {string} what
 */
function installLocked(node, folder, what) {
  const cwd = path.join(REPOSITORY, folder)
  const wanted = fs.readFileSync(path.join(cwd, 'pnpm-lock.yaml'))
  const record = path.join(cwd, 'node_modules/.pnpm/lock.yaml')
  if (fs.existsSync(record) && fs.readFileSync(record).equals(wanted)) return
  console.error(`Installing ${what} into ${folder} ...`)
  const args = [binOf('pnpm'), 'install', '--frozen-lockfile', '--config.update-notifier=false']
  if (run(node, args, { cwd }) !== 0) throw new Failure('`pnpm install` failed. Its reason is above.')
}

/** @param {string} node */
export const installTestHost = node => installLocked(node, 'test/host-install', 'dsh (about 270 MB)')

/** A real coding agent, as a client of the proxy. */
export const installTestAgent = () => installLocked(process.execPath, 'test/agent-install', 'pi (about 170 MB)')
