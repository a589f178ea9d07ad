// The package that `setup` links the profiles to: the very one that is running, so nothing is downloaded.
import fs from 'node:fs'
import path from 'node:path'
import { dataFolder } from '../../storage/paths.ts'
import { handOver, makeFolder } from '../../storage/write.ts'

/** The command is `lib/cli.js`. */
export const runningPackage = (): string => fs.realpathSync(path.dirname(__dirname))

export const keptPackage = (): string => path.join(dataFolder(), 'package')

/** All that runs is at the top or directly in `lib/`. */
function copyFiles(from: string, to: string): void {
  makeFolder(to)
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory() || entry.name.startsWith('.')) continue
    fs.copyFileSync(path.join(from, entry.name), path.join(to, entry.name))
    handOver(path.join(to, entry.name))
  }
}

/**
 * A folder with this package that will still be there later. A clone is, and `git pull` then upgrades it. Anything else
 * may be npx's cache or a download, and is copied next to the settings.
 */
export function lastingPackage(): string {
  const running = runningPackage()
  const kept = keptPackage()
  if (fs.existsSync(path.join(running, '.git'))) return running
  if (fs.existsSync(kept) && fs.realpathSync(kept) === running) return kept
  // Made aside first, so that a full disk leaves the earlier copy whole.
  const fresh = `${kept}.new`
  fs.rmSync(fresh, { recursive: true, force: true })
  for (const folder of ['.', 'lib']) copyFiles(path.join(running, folder), path.join(fresh, folder))
  fs.rmSync(kept, { recursive: true, force: true })
  fs.renameSync(fresh, kept)
  return kept
}
