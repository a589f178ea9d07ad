// Reads dsh's profiles from their folders: whether each has the plugin, and its row, the plugin's entry in dsh's
// configuration.
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { parseDocument } from 'yaml'
import { say } from '../../core/messages/command/setup.ts'
import { PLUGIN } from '../../core/messages/endings.ts'
import { explain, Explained } from '../../core/messages/message.ts'
import { parseRow } from '../../core/settings/check.ts'
import type { Settings } from '../../core/settings/settings.ts'
import { isJsonObject, tryParseJson } from '../../core/text/json-value.ts'
import { decodeUnicode } from '../../storage/encoding.ts'
import { unlessMissing } from '../../storage/errors.ts'
import { dshHome } from '../../storage/paths.ts'
import { brokenAt, readBounded } from '../../storage/read.ts'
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

const PATCH_FILE = 'cordis.patch.yml'
const MAX_BYTES = 4 * 1024 * 1024

/** Stands for a `!!js` expression, which only dsh can evaluate. */
const COMPUTED = Symbol('computed')

function patchesIn(file: string): { config?: unknown; disabled?: unknown }[] {
  const text = readBounded(file, MAX_BYTES)?.toString() ?? ''
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: () => COMPUTED }]
  const document = parseDocument(text, { customTags, prettyErrors: false })
  const [error] = document.errors
  if (error) throw brokenAt(file, text, error.pos[0], explain(error))
  const ours = v.object({ id: v.literal(PLUGIN), config: v.optional(v.unknown()), disabled: v.optional(v.unknown()) })
  const patches: unknown = document.toJS()
  return Array.isArray(patches) ? patches.filter(patch => v.is(ours, patch)) : []
}

const isComputed = (value: unknown): boolean =>
  value === COMPUTED || (typeof value === 'object' && value !== null && Object.values(value).some(isComputed))

function checked(config: unknown, file: string): Partial<Settings> {
  const known = isJsonObject(config) ? Object.entries(config).filter(([, value]) => !isComputed(value)) : []
  try {
    const settings = parseRow(isJsonObject(config) || config === COMPUTED ? Object.fromEntries(known) : config)
    return Object.fromEntries(known.map(([key]) => [key, settings[key as keyof Settings]]))
  } catch (error) {
    throw new Explained(say('row.invalid', { file, cause: explain(error) }))
  }
}

/**
 * The plugin's row: only the settings that it sets, and the file that they are from. The home's patches come after the
 * profile's, and each replaces the whole `config`. Throws if the row is invalid.
 */
export function rowOf(profile: Profile): { config: Partial<Settings>; file?: string; isDisabled: boolean } {
  const files = [profile.folder, dshHome()].map(folder => path.join(folder, PATCH_FILE))
  const patches = files.flatMap(file => patchesIn(file).map(patch => ({ ...patch, file })))
  const last = patches.filter(patch => 'config' in patch).at(-1)
  const isDisabled = patches.filter(patch => 'disabled' in patch).at(-1)?.disabled === true
  return { config: last ? checked(last.config, last.file) : {}, file: last?.file, isDisabled }
}
