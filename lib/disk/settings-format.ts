import { InvalidInput, parseSaved } from '../config/check.ts'
import type { Settings } from '../config/settings.ts'
import { isJsonObject, jsonFaultOffset, tryParseJson } from '../text/json-value.ts'
import { quote } from '../text/quote.ts'
import type { Problem } from '../wire/routes.ts'
import { decodeUnicode } from './encoding.ts'

const VERSION = 1

/** What a settings file holds. A problem's message goes on from the file's name. */
export type Content = { saved: Partial<Settings> } | { problem: Problem }

export function formatSettings(settings: object): string {
  return `${JSON.stringify({ version: VERSION, settings }, undefined, 2)}\n`
}

function broken(text: string, offset: number, why: string): Content {
  const lines = text.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/)
  const column = lines.at(-1)!.length + 1
  return { problem: { kind: 'broken', message: `is broken at line ${lines.length}, column ${column}: ${why}` } }
}

function notJson(text: string): Content {
  const offset = jsonFaultOffset(text)
  if (offset === text.length) return broken(text, offset, 'the JSON ends too soon.')
  return broken(text, offset, `JSON cannot have ${quote(String.fromCodePoint(text.codePointAt(offset)!))} there.`)
}

export function parseSettings(bytes: Buffer): Content {
  const text = decodeUnicode(bytes)
  if (text === undefined) {
    const lossy = bytes.toString()
    return broken(lossy, lossy.indexOf('\ufffd'), 'this is not UTF-8. Save it as UTF-8.')
  }
  const json = tryParseJson(text)
  if (json === undefined) return notJson(text)
  const brokenAtKey = (key: string, why: string): Content => broken(text, text.indexOf(JSON.stringify(key)), why)
  const { version, settings, ...others } = isJsonObject(json) ? json : {}
  if (typeof version === 'number' && version > VERSION) {
    const message = `has version ${version}, and this plugin reads version ${VERSION}. Upgrade the plugin.`
    return { problem: { kind: 'newer', message } }
  }
  const [stray] = Object.keys(others)
  if (version !== VERSION || !isJsonObject(settings) || stray !== undefined) {
    const key = stray ?? (version === VERSION ? 'settings' : 'version')
    return brokenAtKey(key, `expected {"version": ${VERSION}, "settings": {...}} and nothing else.`)
  }
  try {
    return { saved: parseSaved(settings) }
  } catch (error) {
    if (error instanceof InvalidInput) return brokenAtKey(error.issues[0]!.key, error.message)
    throw error
  }
}
