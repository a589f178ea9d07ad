// Where the data folder is, and how paths relate to each other.
import os from 'node:os'
import path from 'node:path'
import { PLUGIN } from '../core/messages/endings.ts'

export function stepsBetween(folder: string, target: string): string[] {
  return path.relative(folder, target).split(path.sep).filter(Boolean)
}

export function isInside(folder: string, target: string): boolean {
  const relative = path.relative(folder, target)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export const withSlashes = (file: string): string => file.replaceAll(path.sep, '/')

/** The folder of the settings and audit files. `dshHomePath` is the host's service of that name, if it has one. */
export function dataFolder(dshHomePath?: unknown): string {
  if (typeof dshHomePath === 'function') return dshHomePath(PLUGIN) as string
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  return path.resolve(
    home.replace(/^~(?=$|[\\/])/, () => os.homedir()),
    PLUGIN,
  )
}

/** dsh's own folder, as a command sees it. */
export const dshHome = (): string => path.dirname(dataFolder())
