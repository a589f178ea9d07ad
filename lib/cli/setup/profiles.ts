// Reads dsh's profiles from their folders.
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { decodeUnicode } from '../../storage/encoding.ts'
import { unlessMissing } from '../../storage/errors.ts'
import { dataFolder } from '../../storage/paths.ts'
import { tryParseJson } from '../../core/text/json-value.ts'
import { PROGRAM } from '../terminal.ts'

export interface Profile {
  name: string
  folder: string
  /** False if its package.json cannot be understood. */
  isReadable: boolean
  /** What `dsh plugin add` was given, if the plugin was added. */
  source?: string
  /** Whether dsh is to load the plugin. */
  isListed: boolean
  /** The plugin's real folder and version, if its files are there. */
  installed?: { folder: string; version: string }
}

export const dshHome = (): string => path.dirname(dataFolder())

export const profilesFolder = (): string => path.join(dshHome(), 'profiles')

function manifestIn<Shape>(folder: string, schema: v.GenericSchema<unknown, Shape>): Shape | undefined {
  const bytes = unlessMissing(() => fs.readFileSync(path.join(folder, 'package.json')))
  const parsed = v.safeParse(schema, tryParseJson((bytes && decodeUnicode(bytes)) ?? ''))
  return parsed.success ? parsed.output : undefined
}

export function profileNamed(name: string): Profile {
  const folder = path.join(profilesFolder(), name)
  const bundles = v.optional(v.array(v.string()))
  const manifest = manifestIn(
    folder,
    v.object({
      dependencies: v.optional(v.record(v.string(), v.string())),
      dsh: v.optional(v.object({ profile: v.optional(v.object({ bundles })) })),
    }),
  )
  const plugin = path.join(folder, 'node_modules', PROGRAM)
  const version = manifestIn(plugin, v.object({ version: v.string() }))?.version
  return {
    name,
    folder,
    isReadable: manifest !== undefined,
    source: manifest?.dependencies?.[PROGRAM],
    isListed: manifest?.dsh?.profile?.bundles?.includes(PROGRAM) ?? false,
    installed: version === undefined ? undefined : { folder: fs.realpathSync(plugin), version },
  }
}

/** Whether this process runs under `dsh plugin exec`, on a dsh that keeps the profile locked until the process ends. */
export const isLockedByCaller = ({ name, folder }: Profile): boolean =>
  process.env.PNPM_PACKAGE_NAME === `dsh-profile-${name}` && fs.existsSync(path.join(folder, 'package.json.lock'))

export function existingProfiles(): Profile[] {
  const names = unlessMissing(() => fs.readdirSync(profilesFolder())) ?? []
  const isProfile = (name: string): boolean => fs.existsSync(path.join(profilesFolder(), name, 'package.json'))
  return names.filter(isProfile).sort().map(profileNamed)
}
