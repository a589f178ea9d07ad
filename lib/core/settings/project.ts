// `.injectionfilter.json`: the settings that a team shares.
import * as v from 'valibot'
import { RULES } from '../detect/catalog.ts'
import { alternatives } from '../text/patterns.ts'
import { isQuick } from './globs.ts'
import { LIMITS } from './settings.ts'

export const PROJECT_KEYS = ['ignorePaths', 'disabledRules', 'allowedWords', 'extraKeywords'] as const

export const PROJECT_VERSION = 1

export type ProjectSettings = Partial<Record<(typeof PROJECT_KEYS)[number], readonly string[]>>

function list(key: keyof ProjectSettings, item: v.GenericSchema<string>, description: string) {
  return v.optional(v.pipe(v.array(item), v.maxLength(LIMITS.lists[key].items), v.description(description)))
}

/** A blank item is refused: as a keyword it would match every text. */
const text = (key: keyof ProjectSettings) => v.pipe(v.string(), v.maxLength(LIMITS.lists[key].length), v.regex(/\S/))

/** The published JSON Schema is generated from this, descriptions included. */
export function projectSchema(): v.GenericSchema<unknown, ProjectSettings> {
  const glob = v.pipe(
    text('ignorePaths'),
    v.check(pattern => alternatives(pattern)?.every(isQuick) === true),
  )
  return v.strictObject({
    $schema: v.optional(v.string()),
    version: v.optional(v.literal(PROJECT_VERSION)),
    ignorePaths: list('ignorePaths', glob, 'Files that are not judged: patterns as in .gitignore, at any depth.'),
    disabledRules: list('disabledRules', v.picklist(RULES.map(rule => rule.id)), 'Rules that do not count.'),
    allowedWords: list('allowedWords', text('allowedWords'), 'Words and phrases that are never evidence.'),
    extraKeywords: list('extraKeywords', text('extraKeywords'), 'Words that are a finding by themselves.'),
  })
}

/** A pattern as it is, and with slashes where a Windows user wrote backslashes. One before a bracket stays an escape. */
export const withSeparators = (pattern: string): string[] => [
  ...new Set([pattern, pattern.replace(/\\(?![[\]{}#! ])/g, '/')]),
]

const EDGE_BLANKS = /^[\s\u200b]+|[\s\u200b]+$/g

/** A pasted phrase may bring blanks at its ends, or no-break spaces between its words. */
function spellingsOf(phrase: string): string[] {
  const trimmed = phrase.replace(EDGE_BLANKS, '')
  return [...new Set([trimmed, trimmed.replace(/\s+/g, ' ')])].filter(Boolean)
}

/** The settings with each item in the spellings that its author meant. */
export function asMeant({ ignorePaths, disabledRules, allowedWords, extraKeywords }: ProjectSettings): ProjectSettings {
  return {
    ...(ignorePaths && { ignorePaths: ignorePaths.flatMap(pattern => withSeparators(pattern.trim())) }),
    ...(disabledRules && { disabledRules }),
    ...(allowedWords && { allowedWords: allowedWords.flatMap(spellingsOf) }),
    ...(extraKeywords && { extraKeywords: extraKeywords.flatMap(spellingsOf) }),
  }
}
