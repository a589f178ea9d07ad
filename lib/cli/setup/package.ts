// The package that `setup` links the profiles to. It is the one that is running, so nothing is downloaded.
import fs from 'node:fs'
import path from 'node:path'
import { dataFolder } from '../../storage/paths.ts'
import { handOver, makeFolder } from '../../storage/write.ts'
import { findProgram } from '../programs.ts'
import { PROGRAM } from '../terminal.ts'

/** The command is `lib/cli.js`. */
export const runningPackage = (): string => fs.realpathSync(path.dirname(__dirname))

export const packageCopy = (): string => path.join(dataFolder(), 'package')

/** Every file that runs is at the top of the package or directly in `lib/`. */
const FOLDERS = ['lib', '.']

const filesIn = (root: string): string[] =>
  FOLDERS.flatMap(folder =>
    fs
      .readdirSync(path.join(root, folder), { withFileTypes: true })
      .filter(entry => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(entry => path.join(folder, entry.name)),
  )

/**
 * dsh does not start while a linked folder is missing, and a folder cannot be replaced in one step. So the files are
 * first copied aside, which is where a full disk would stop it, and then each is renamed over the old one.
 */
function updateCopy(from: string, to: string): void {
  const staging = `${to}.new`
  const files = filesIn(from)
  fs.rmSync(staging, { recursive: true, force: true })
  makeFolder(path.join(staging, 'lib'))
  for (const file of files) {
    fs.copyFileSync(path.join(from, file), path.join(staging, file))
    handOver(path.join(staging, file))
  }
  makeFolder(path.join(to, 'lib'))
  for (const file of files) fs.renameSync(path.join(staging, file), path.join(to, file))
  for (const file of filesIn(to)) if (!files.includes(file)) fs.rmSync(path.join(to, file))
  fs.rmSync(staging, { recursive: true })
}

/**
 * A folder with this package that will still be there later. A clone is used where it is, so `git pull` upgrades it.
 * Anything else may be npx's cache or a download, and is copied next to the settings.
 */
export function permanentPackage(): string {
  const running = runningPackage()
  const copy = packageCopy()
  if (fs.existsSync(path.join(running, '.git'))) return running
  if (!fs.existsSync(copy) || fs.realpathSync(copy) !== running) updateCopy(running, copy)
  return copy
}

function shellWord(file: string): string {
  if (process.platform === 'win32') return `"${file}"`
  return /^[\w./@+-]+$/.test(file) ? file : `'${file.replaceAll("'", String.raw`'\''`)}'`
}

/** How the user can run the command of the package in `folder`. npx and pnpm put it on the PATH for one run only. */
export function commandOf(folder: string): string {
  const onPath = findProgram(PROGRAM, ['.exe', '.cmd'])
  if (onPath && path.basename(path.dirname(onPath)) !== '.bin') return PROGRAM
  return `node ${shellWord(path.join(folder, 'lib', 'cli.js'))}`
}
