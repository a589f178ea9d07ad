// Installs packages from PyPI into virtual environments under .cache.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { Failure, REPOSITORY, run } from './programs.mjs'

const RECENT_ENOUGH = 'import sys, venv, ensurepip; sys.exit(sys.version_info < (3, 10))'

/** The command of a Python that can make a virtual environment, if there is one. */
export const findPython = () =>
  ['python3', 'python', 'py'].find(command => spawnSync(command, ['-c', RECENT_ENOUGH]).status === 0)

/**
 * The folder that holds the commands of a virtual environment.
 * @param {string} name
 */
export const venvCommands = name =>
  path.join(REPOSITORY, '.cache', name, process.platform === 'win32' ? 'Scripts' : 'bin')

/**
 * Makes the virtual environment `name` with these packages, unless it has them already. Returns its Python.
 * @param {string} name
 * @param {string[]} requirements
 */
export function installVenv(name, requirements) {
  const folder = path.dirname(venvCommands(name))
  const python = path.join(venvCommands(name), 'python')
  // Written last, so that an interrupted installation is made again.
  const record = path.join(folder, 'requirements.txt')
  const wanted = requirements.join('\n')
  if (fs.existsSync(record) && fs.readFileSync(record, 'utf8') === wanted) return python

  const system = findPython()
  if (!system) throw new Failure('Python 3.10 or later, with its venv module, was not found on PATH.')
  console.error(`Installing ${requirements.join(', ')} from PyPI into .cache/${name} ...`)
  const install = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--only-binary=:all:']
  if (run(system, ['-m', 'venv', '--clear', folder]) !== 0 || run(python, [...install, ...requirements]) !== 0) {
    throw new Failure(`Could not install ${requirements.join(', ')}. The reason is above.`)
  }
  fs.writeFileSync(record, wanted)
  return python
}
