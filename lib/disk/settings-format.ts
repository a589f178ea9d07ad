import { InvalidInput, parseSaved } from '../config/check.ts'
import type { Settings } from '../config/settings.ts'
import { say as disk } from '../messages/disk.ts'
import type { Text } from '../messages/message.ts'
import { say } from '../messages/settings.ts'
import { worded } from '../messages/worded.ts'
import { isJsonObject, jsonFaultOffset, tryParseJson } from '../text/json-value.ts'
import { quote } from '../text/quote.ts'
import { characterAt } from '../text/span.ts'
import type { Problem } from '../wire/routes.ts'
import { decodeUnicode } from './encoding.ts'
import { brokenAt } from './json-file.ts'

const VERSION = 1

/** What a settings file holds. */
export type Content = { saved: Partial<Settings> } | { problem: Problem }

export function formatSettings(settings: object): string {
  return `${JSON.stringify({ version: VERSION, settings }, undefined, 2)}\n`
}

/** `path` is the file's, for a problem's message. */
export function parseSettings(bytes: Buffer, path: string): Content {
  const decoded = decodeUnicode(bytes)
  const text = decoded ?? bytes.toString()

  const broken = (offset: number, why: Text): Content => ({
    problem: { kind: 'broken', ...worded(brokenAt(path, text, offset, why).text) },
  })
  const offsetOf = (key: string): number => text.indexOf(JSON.stringify(key))

  if (decoded === undefined) return broken(text.indexOf('\ufffd'), disk('disk.not-unicode'))
  const json = tryParseJson(text)
  if (json === undefined) {
    const offset = jsonFaultOffset(text)
    if (offset === text.length) return broken(offset, disk('json.ends'))
    return broken(offset, disk('json.character', { character: quote(characterAt(text, offset)) }))
  }
  const { version, settings, ...others } = isJsonObject(json) ? json : {}
  if (typeof version === 'number' && version > VERSION) {
    return { problem: { kind: 'newer', ...worded(say('file.newer', { path, version, known: VERSION })) } }
  }
  const [stray] = Object.keys(others)
  if (version !== VERSION || !isJsonObject(settings) || stray !== undefined) {
    const key = stray ?? (version === VERSION ? 'settings' : 'version')
    return broken(offsetOf(key), say('file.shape', { shape: `{"version": ${VERSION}, "settings": {...}}` }))
  }
  try {
    return { saved: parseSaved(settings) }
  } catch (error) {
    if (error instanceof InvalidInput) return broken(offsetOf(error.issues[0]!.key), error.text)
    throw error
  }
}
