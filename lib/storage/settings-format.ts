import { InvalidInput, parseSaved } from '../core/settings/check.ts'
import type { Settings } from '../core/settings/settings.ts'
import { Explained, type Text, worded } from '../core/messages/message.ts'
import { say } from '../core/messages/settings.ts'
import { isJsonObject } from '../core/text/json-value.ts'
import type { Problem } from './errors.ts'
import { brokenAt, jsonIn } from './json-file.ts'

const VERSION = 1

/** What a settings file holds. */
export type SettingsContent = { saved: Partial<Settings> } | { problem: Problem }

export function formatSettings(settings: object): string {
  return `${JSON.stringify({ version: VERSION, settings }, undefined, 2)}\n`
}

/** `path` is the file's, for a problem's message. */
export function parseSettings(bytes: Buffer, path: string): SettingsContent {
  try {
    return contentOf(jsonIn(path, bytes), path)
  } catch (error) {
    if (error instanceof Explained) return { problem: { kind: 'broken', ...worded(error.text) } }
    throw error
  }
}

function contentOf({ text, json }: ReturnType<typeof jsonIn>, path: string): SettingsContent {
  const brokenAtKey = (key: string, why: Text): Explained =>
    brokenAt(path, text, text.indexOf(JSON.stringify(key)), why)
  const { version, settings, ...others } = isJsonObject(json) ? json : {}
  if (typeof version === 'number' && version > VERSION) {
    return { problem: { kind: 'newer', ...worded(say('file.newer', { path, version, known: VERSION })) } }
  }
  const [stray] = Object.keys(others)
  if (version !== VERSION || !isJsonObject(settings) || stray !== undefined) {
    const key = stray ?? (version === VERSION ? 'settings' : 'version')
    throw brokenAtKey(key, say('file.shape', { shape: `{"version": ${VERSION}, "settings": {...}}` }))
  }
  try {
    return { saved: parseSaved(settings) }
  } catch (error) {
    if (error instanceof InvalidInput) throw brokenAtKey(error.issues[0]!.key, error.text)
    throw error
  }
}
