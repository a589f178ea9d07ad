// A throwaway DSH_HOME and workspace, with the plugin installed. It can serve several runs of the host.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { type Place, REPOSITORY, runDsh } from './dsh.mts'
import { defaultHost, type TestHost } from './hosts.mts'

/** Contents by relative path. */
export type Files = Record<string, string | Uint8Array>

export interface SandboxOptions {
  host?: TestHost
  /** Those that get the plugin. */
  profiles?: string[]
  /** What to give `dsh plugin add`, or `false` for a host without the plugin. By default, a link to this checkout. */
  plugin?: string | false
  /** Put in the workspace. */
  files?: Files
  /** Put in DSH_HOME. */
  homeFiles?: Files
}

export interface Sandbox extends Place {
  /** A workspace file's text, if it exists. */
  file(name: string): string | undefined
  cleanup(): void
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    fs.writeFileSync(path.join(folder, name), content)
  }
}

async function install(place: Place, profile: string, plugin: string): Promise<void> {
  // On Windows dsh hands its arguments to a shell as they are, and a path may hold a space.
  const spec = process.platform === 'win32' ? `"${plugin}"` : plugin
  const { exitCode, stdout, stderr } = await runDsh(['plugin', '--profile', profile, 'add', spec], place)
  if (exitCode !== 0) throw new Error(`dsh plugin add ${plugin} failed:\n${stdout}${stderr}`)
}

/** What the first real `link:` install wrote in each profile of each host. Copying it saves a run of pnpm. */
const linkedProfiles = new Map<string, Files>()

async function link(place: Place, profile: string): Promise<void> {
  const folder = path.join(place.home, 'profiles', profile)
  const key = `${place.host.version} ${profile}`
  const known = linkedProfiles.get(key)
  if (known) {
    writeFiles(folder, known)
    fs.mkdirSync(path.join(folder, 'node_modules'))
    fs.symlinkSync(REPOSITORY, path.join(folder, 'node_modules/dsh-llm-injection-filter'), 'junction')
    return
  }
  await install(place, profile, `link:${REPOSITORY}`)
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter(entry => entry.isFile())
  const contents = files.map(({ name }) => [name, fs.readFileSync(path.join(folder, name))])
  linkedProfiles.set(key, Object.fromEntries(contents))
}

export async function createSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { host = defaultHost(), profiles = ['headless'], plugin, files = {}, homeFiles = {} } = options
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-rig-')))
  const home = path.join(root, 'home')
  const workspace = path.join(root, 'workspace')
  const sandbox: Sandbox = {
    host,
    root,
    home,
    workspace,
    file(name) {
      const file = path.join(workspace, name)
      return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined
    },
    cleanup: () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  }
  try {
    fs.mkdirSync(home)
    fs.mkdirSync(workspace)
    for (const profile of profiles) {
      if (plugin === undefined) await link(sandbox, profile)
      else if (plugin) await install(sandbox, profile, plugin)
    }
    writeFiles(workspace, files)
    writeFiles(home, homeFiles)
    return sandbox
  } catch (error) {
    sandbox.cleanup()
    throw error
  }
}
