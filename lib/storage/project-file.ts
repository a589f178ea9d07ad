// Finds and reads `.injectionfilter.json`, for the live plugin and for `scan` alike.
import fs from 'node:fs'
import path from 'node:path'
import type * as v from 'valibot'
import { RULES } from '../core/detect/catalog.ts'
import { say } from '../core/messages/disk.ts'
import { sentences, type Text } from '../core/messages/message.ts'
import { suggest } from '../core/messages/names.ts'
import { MAX_GLOBSTARS } from '../core/settings/globs.ts'
import {
  asMeant,
  PROJECT_KEYS,
  PROJECT_VERSION,
  type ProjectSettings,
  projectSchema,
} from '../core/settings/project.ts'
import { LIMITS } from '../core/settings/settings.ts'
import { quote } from '../core/text/escape.ts'
import { MAX_ALTERNATIVES } from '../core/text/patterns.ts'
import { parseJsonFile } from './read.ts'

export const PROJECT_FILE = '.injectionfilter.json'

/** The top of the Git repository that `folder` is in. */
export function repositoryOf(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, '.git'))) return folder
  return folder === path.dirname(folder) ? undefined : repositoryOf(path.dirname(folder))
}

/** Unlike `existsSync`, it is true of a link to nothing, which must be reported and not passed over. */
function hasEntry(file: string): boolean {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined
  } catch {
    return false
  }
}

/** The nearest file called `name` from `folder` up to `top`, which holds it. */
export function nearestFile(name: string, folder: string, top: string): string | undefined {
  const file = path.join(folder, name)
  if (hasEntry(file)) return file
  return folder.length <= top.length ? undefined : nearestFile(name, path.dirname(folder), top)
}

function describe({ input, type }: v.GenericIssue, [given, index]: (string | number)[]): Text {
  const refuse = (expected: Text): Text => say('json.expected', { value: quote(input), expected })
  if (given === undefined) return refuse(say('project.object', { keys: PROJECT_KEYS.join(', ') }))
  if (type === 'strict_object') {
    return sentences(say('json.unknown-key', { key: quote(given) }), suggest(given, PROJECT_KEYS))
  }
  if (given === 'version') {
    const isLater = typeof input === 'number' && input > PROJECT_VERSION
    return isLater ? say('json.newer') : refuse(say('project.version', { version: PROJECT_VERSION }))
  }
  const key = PROJECT_KEYS.find(known => known === given)
  if (!key) return refuse(say('project.address'))
  if (index === undefined) return refuse(say('project.list', LIMITS.lists[key]))
  if (type === 'check') return refuse(say('project.pattern', { most: MAX_ALTERNATIVES, globstars: MAX_GLOBSTARS }))
  if (key !== 'disabledRules') return refuse(say('project.text', LIMITS.lists[key]))
  const ids = RULES.map(rule => rule.id)
  return sentences(say('project.rule', { rule: quote(input) }), suggest(input, ids, say('project.rules')))
}

/** Throws an `Explained` that names the line and column. */
export function parseProject(file: string, bytes: Buffer): ProjectSettings {
  return asMeant(parseJsonFile(file, bytes, projectSchema(), describe))
}
