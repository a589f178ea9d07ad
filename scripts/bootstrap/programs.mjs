// Finding and running programs, in ways that also work on Windows.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const REPOSITORY = path.resolve(fileURLToPath(import.meta.url), '../../..')

/** A problem that the user can mend. Its message says how, and is printed without a stack. */
export class Failure extends Error {}

/** @param {string} file relative to the repository */
export const readJson = file => JSON.parse(fs.readFileSync(path.join(REPOSITORY, file), 'utf8'))

/**
 * The script behind an installed package's command. The shims in node_modules/.bin need a shell on Windows.
 * @param {string} name
 * @param {string} command
 */
export function binOf(name, command = name) {
  const { bin } = readJson(`node_modules/${name}/package.json`)
  return path.join(REPOSITORY, 'node_modules', name, typeof bin === 'string' ? bin : bin[command])
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
export function findOnPath(name, env = process.env) {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean)
  return folders.map(folder => path.join(folder, file)).find(candidate => fs.existsSync(candidate))
}

/**
 * Runs a program on the user's terminal and gives its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: REPOSITORY, stdio: 'inherit', ...options })
  if (error) throw new Failure(`Could not start ${program}: ${error.message}`)
  return status ?? 1
}

/**
 * A program from conda-forge, fetched into .cache the first time. Undefined if that takes micromamba and there is none.
 * @param {string} folder its folder in .cache
 * @param {string} spec the package, such as `nodejs=24`
 * @param {string} executable relative to the folder
 */
export function condaProgram(folder, spec, executable) {
  const prefix = path.join(REPOSITORY, '.cache', folder)
  const program = path.join(prefix, executable)
  if (spawnSync(program, ['--version']).status === 0) return program

  const micromamba = findOnPath('micromamba')
  if (!micromamba) return undefined
  console.error(`Getting ${spec} from conda-forge into .cache/${folder} ...`)
  const where = ['--root-prefix', path.join(REPOSITORY, '.cache/mamba'), '--prefix', prefix]
  const what = ['--override-channels', '--channel', 'conda-forge', spec]
  if (run(micromamba, ['create', '--yes', '--quiet', ...where, ...what]) === 0) return program
  throw new Failure(`micromamba could not get ${spec}. Its reason is above.`)
}
