import os from 'node:os'
import path from 'node:path'
import { PLUGIN } from '../core/records/record.ts'

/** The folder of the settings and audit files. `dshHomePath` is the host's service of that name, if it has one. */
export function dataFolder(dshHomePath?: unknown): string {
  if (typeof dshHomePath === 'function') return dshHomePath(PLUGIN) as string
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  return path.resolve(
    home.replace(/^~(?=$|[\\/])/, () => os.homedir()),
    PLUGIN,
  )
}
