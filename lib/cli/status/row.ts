// Reads the plugin's row (its entry in dsh's configuration) from the patch files of a profile.
import path from 'node:path'
import * as v from 'valibot'
import { parseDocument } from 'yaml'
import { PLUGIN } from '../../core/messages/endings.ts'
import { parseRow } from '../../core/settings/check.ts'
import type { Settings } from '../../core/settings/settings.ts'
import { brokenAt, readBounded } from '../../storage/read.ts'
import { say } from '../../core/messages/command/setup.ts'
import { explain, Explained } from '../../core/messages/message.ts'
import { isJsonObject } from '../../core/text/json-value.ts'
import { dshHome, type Profile } from '../setup/profiles.ts'

const PATCH_FILE = 'cordis.patch.yml'
const MAX_BYTES = 4 * 1024 * 1024

export interface PluginRow {
  /** Only the keys that it sets. */
  config: Partial<Settings>
  /** The file that `config` is from. */
  file?: string
  isDisabled: boolean
}

/** Replaces a `!!js` expression, which only dsh can evaluate. */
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

/** The home's patches come after the profile's, and each replaces the whole `config`. Throws if the row is invalid. */
export function rowOf(profile: Profile): PluginRow {
  const files = [profile.folder, dshHome()].map(folder => path.join(folder, PATCH_FILE))
  const patches = files.flatMap(file => patchesIn(file).map(patch => ({ ...patch, file })))
  const last = patches.filter(patch => 'config' in patch).at(-1)
  const isDisabled = patches.filter(patch => 'disabled' in patch).at(-1)?.disabled === true
  return { config: last ? checked(last.config, last.file) : {}, file: last?.file, isDisabled }
}
