// The built command line, in a project and a home of its own.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { type Files, writeFiles } from '../../scripts/rig/sandbox.mts'
import { tempFolder } from './folders.ts'
import { ROOT, startNode } from './processes.ts'

export const CLI = path.join(ROOT, 'lib/cli.js')

/** One line that both rule sets report, starting at its first column. */
export const LEAK = 'assistant to=functions.edit'

/** A made-up key, in two pieces so that no scanner takes this file for a leak. */
export const SECRET = ['sk', 'Zx81Qw7Lm20Pd54Rt96Yb3Kc'].join('-')

export function project(files: Files = {}) {
  const folder = tempFolder(files)
  const home = tempFolder()
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
    DSH_HOME: home,
    GIT_CONFIG_GLOBAL: path.join(home, 'gitconfig'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CEILING_DIRECTORIES: path.dirname(folder),
    XDG_CONFIG_HOME: home,
    LC_ALL: 'C',
  }
  const start = (args, options = {}) => startNode([CLI, ...args], { cwd: folder, env, ...options })
  function run(args, { input = '', ...options } = {}) {
    const { child, ended } = start(args, options)
    child.stdin.on('error', () => {}).end(input)
    return ended
  }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }).trim()
  function stage(changed: Files = {}) {
    writeFiles(folder, changed)
    git('add', '--all')
  }
  async function findings(args = [], options = {}) {
    const { stdout, stderr } = await run(['scan', '--format', 'json', ...args], options)
    if (!stdout) throw new Error(stderr)
    return JSON.parse(stdout).findings
  }
  return {
    folder,
    env,
    data: path.join(home, 'llm-injection-filter'),
    start,
    run,
    git,
    stage,
    findings,
    write: (changed: Files) => writeFiles(folder, changed),
    read: name => fs.readFileSync(path.join(folder, name), 'utf8'),
    /** Each `file:line` that has a finding. */
    places: async (args?, options?) => [...new Set((await findings(args, options)).map(at => `${at.file}:${at.line}`))],
    commit(changed: Files = {}, message = 'change') {
      stage(changed)
      git('commit', '--quiet', '--allow-empty', '--message', message)
      return git('rev-parse', 'HEAD')
    },
  }
}

export function repository(files: Files = {}) {
  const made = project(files)
  made.git('init', '--quiet', '--initial-branch', 'main')
  return made
}

/** Starts the command as on a terminal, with a clock that makes every run a long one. */
export function onTerminal(args, { env, ...options }) {
  const terminal = `process.stdout.isTTY = process.stderr.isTTY = true
    let clock = 0
    performance.now = () => (clock += 1000)
    process.argv.splice(1, 0, 'cli')
    require(${JSON.stringify(CLI)})`
  return startNode(['-e', terminal, ...args], { ...options, env: { ...env, TERM: 'xterm' } })
}
