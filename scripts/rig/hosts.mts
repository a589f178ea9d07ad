// The two versions of dsh that the plugin is tested on. npm has nothing later than the first; the second is on PyPI.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import { installVenv, venvCommands } from '../bootstrap/python.mjs'

export interface TestHost {
  /** As `dsh --version` prints it. */
  version: string
  /** The folder to put on PATH for the `dsh` command. */
  commands: string
  /** The program and its first arguments. No wrapper is in between, so killing the child ends the host. */
  launcher(): [string, ...string[]]
}

const NPM_FOLDER = path.join(REPOSITORY, 'test/host-install/node_modules')

export const OLDEST_HOST: TestHost = {
  version: '0.1.0-rc.8',
  commands: path.join(NPM_FOLDER, '.bin'),
  launcher: () => [process.execPath, path.join(NPM_FOLDER, '@deepseek-ai/dsh/lib/bin.js')],
}

const WHEEL_VERSION = '0.2.1rc2'
const VENV = `dsh-${WHEEL_VERSION}`
/** Holds the path of the wheel's executable. */
const LOCATION = path.join(venvCommands(VENV), '../executable.txt')

export const CURRENT_HOST: TestHost = {
  version: WHEEL_VERSION.replace('rc', '-rc.'),
  commands: venvCommands(VENV),
  launcher: () => [fs.readFileSync(LOCATION, 'utf8')],
}

export const hasCurrentHost = (): boolean => fs.existsSync(LOCATION)

export function installCurrentHost(): void {
  const python = installVenv(VENV, [`deepseek-harness-runtime-bin==${WHEEL_VERSION}`])
  const locate = 'import deepseek_harness_runtime as dsh; print(dsh.bundled_runtime_path(), end="")'
  fs.writeFileSync(LOCATION, execFileSync(python, ['-X', 'utf8', '-c', locate]))
}

/** The newest host that is installed. */
export const newestHost = (): TestHost => (hasCurrentHost() ? CURRENT_HOST : OLDEST_HOST)

/** The host of a run that names none. `TEST_HOST=current`, or its version, moves all such runs to the current one. */
export const defaultHost = (): TestHost =>
  ['current', CURRENT_HOST.version].includes(process.env.TEST_HOST ?? '') ? CURRENT_HOST : OLDEST_HOST
