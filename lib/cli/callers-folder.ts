import fs from 'node:fs'
import path from 'node:path'
import { say } from '../core/messages/command/common.ts'
import { Explained } from '../core/messages/message.ts'
import { isJsonObject, tryParseJson } from '../core/text/json-value.ts'

function isInProfile(): boolean {
  if (!fs.statSync('package.json', { throwIfNoEntry: false })?.isFile()) return false
  const manifest = tryParseJson(fs.readFileSync('package.json', 'utf8'))
  return isJsonObject(manifest) && isJsonObject(manifest.dsh) && 'profile' in manifest.dsh
}

/**
 * `dsh plugin exec` runs us in the profile's folder, and only `PWD` still says where the user is.
 * Anywhere else `PWD` is not believed, as a program that starts us in another folder leaves it stale.
 */
export function enterCallersFolder(): void {
  const { PWD } = process.env
  if (PWD && fs.existsSync(PWD) && isInProfile()) process.chdir(PWD)
}

/**
 * Windows has no `PWD`, so there we are still in the profile's folder, which would be called clean. Only absolute paths
 * will do then. For Git, `needsFolder`, the last of them stands in for the user's folder.
 */
export function requireCallersFolder(paths: string[], needsFolder = false): void {
  if (!isInProfile()) return
  const last = paths.at(-1)
  if (paths.some(given => !path.isAbsolute(given)) || (needsFolder && last === undefined)) {
    throw new Explained(say('folder.unknown', { folder: process.cwd() }))
  }
  if (needsFolder && last && fs.existsSync(last))
    process.chdir(fs.statSync(last).isDirectory() ? last : path.dirname(last))
}
