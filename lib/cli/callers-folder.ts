// Finds the folder that the user is in, when dsh has started the command in a profile's folder instead.
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../core/messages/command/common.ts'
import { Explained } from '../core/messages/message.ts'
import { isJsonObject, tryParseJson } from '../core/text/json-value.ts'
import { unlessMissing } from '../storage/errors.ts'
import { profilesFolder } from './setup/profiles.ts'

const realPath = (folder: string): string | undefined => unlessMissing(() => fs.realpathSync.native(folder))

/** Whether this is the folder of an installed profile. A project that develops a profile has the same manifest. */
function isInProfile(): boolean {
  if (!fs.statSync('package.json', { throwIfNoEntry: false })?.isFile()) return false
  const manifest = tryParseJson(fs.readFileSync('package.json', 'utf8'))
  if (!isJsonObject(manifest) || !isJsonObject(manifest.dsh) || !('profile' in manifest.dsh)) return false
  const { PWD, DSH_HOME = '' } = process.env
  if (PWD && realPath(PWD) === realPath('.')) return false
  // A relative DSH_HOME starts from the caller's folder, which is not known yet.
  if (/^[^~]/.test(DSH_HOME.trim()) && !path.isAbsolute(DSH_HOME))
    return path.basename(path.resolve('..')) === 'profiles'
  const profiles = profilesFolder()
  const names = unlessMissing(() => fs.readdirSync(profiles)) ?? []
  return names.some(name => realPath(path.join(profiles, name)) === realPath('.'))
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
