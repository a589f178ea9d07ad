// What the page knows of the items of each kind of list: how they are typed, what to offer, and which match nothing.
import { nearest } from '../../lib/core/messages/names.ts'
import { matchesEntry } from '../../lib/core/settings/applies.ts'
import type { ItemKind } from '../../lib/core/settings/declare.ts'
import { segments } from '../../lib/core/text/path.ts'
import { matchesTool } from '../../lib/core/text/patterns.ts'
import type { HostAnswer, Named, State } from '../../lib/hosts/dsh/routes/types.ts'
import type { Option } from '../controls/Picker.tsx'
import { scriptLabel, scriptSample } from '../i18n/scripts.ts'
import type { Translate } from '../i18n/translate.ts'

export interface Vocabulary {
  /** The items in what was typed. */
  read(text: string): string[]
  options: readonly Option[]
  /** Offered beside the field, to add with one click. */
  favourites?: readonly string[]
  /** Absent if there is no telling. */
  matchesAny?(item: string): boolean
}

const split = (text: string, separator: RegExp): string[] => text.split(separator).flatMap(item => item.trim() || [])

const phrases = (text: string): string[] => split(text, /[,，、;；]/)
const words = (text: string): string[] => split(text, /[\s,，、;；]/)

const isAlike = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase()
const holds = (whole: string, part: string): boolean => whole.toLowerCase().includes(part.toLowerCase())

const OFTEN_WANTED = ['Cyrillic', 'Hiragana', 'Katakana', 'Hangul', 'Arabic', 'Hebrew', 'Thai', 'Devanagari']

export const bareId = (item: string): string => item.replace(/^=/, '')

/** The lists match ids, and people know the names that dsh shows. So a name is saved as `=id`, which matches no other. */
function routes(known: readonly Named[]): Vocabulary {
  const ids = (test: (one: Named) => boolean): string[] => [...new Set(known.filter(test).map(({ id }) => `=${id}`))]
  const exactly = (text: string): string[] => ids(({ id, name }) => isAlike(id, text) || isAlike(name, text))
  const matchesAny = (item: string): boolean => known.some(({ id }) => matchesEntry(item, id))
  function idsFor(text: string): string[] {
    const candidates = [exactly(text), matchesAny(text) ? [text] : ids(({ name }) => holds(name, text))]
    return candidates.find(found => found.length > 0) ?? [text]
  }
  const options = new Map(
    known.map(({ id, name }) => [id, { value: `=${id}`, label: name, detail: isAlike(id, name) ? undefined : id }]),
  )
  return {
    read: text => (exactly(text).length > 0 ? exactly(text) : phrases(text).flatMap(idsFor)),
    options: [...options.values()],
    matchesAny: known.length > 0 ? matchesAny : undefined,
  }
}

function tools(known: readonly string[], usual: readonly string[]): Vocabulary {
  const spelled = (word: string): string =>
    known.includes(word) ? word : (known.find(name => isAlike(name, word)) ?? word)
  // The defaults name tools that only some hosts have.
  const matchesAny = (item: string): boolean => usual.includes(item) || known.some(name => matchesTool(item, name))
  return {
    read: text => words(text).map(spelled),
    options: [...new Set([...known, ...usual])].map(value => ({ value, label: value })),
    matchesAny: known.length > 0 ? matchesAny : undefined,
  }
}

export function vocabularyOf(kind: ItemKind, t: Translate, state: State, host: HostAnswer | undefined): Vocabulary {
  switch (kind) {
    case 'text':
      return { read: phrases, options: [] }
    case 'glob':
      // Not at a comma between braces, as in *.{po,json}.
      return { read: text => split(text, /[,，、](?![^{]*\})/), options: [] }
    case 'host':
      // People paste addresses.
      return { read: text => words(text).map(word => word.replace(/^\w+:\/\/|(?::\d+)?(?:\/.*)?$/g, '')), options: [] }
    case 'rule': {
      const options = state.rules.map(({ id, description }) => ({
        value: id,
        label: id,
        detail: t(description),
        keywords: `${description.en} ${description.zh}`,
      }))
      return { read: words, options, matchesAny: item => state.rules.some(({ id }) => id === item) }
    }
    case 'script': {
      const options = state.scripts.map(value => ({
        value,
        label: scriptLabel(t, value),
        get detail() {
          return scriptSample(value)
        },
      }))
      const read = (text: string) =>
        phrases(text).map(name => options.find(({ label }) => label === name)?.value ?? name)
      return { read, options, favourites: [...state.defaults.allowedScripts, ...OFTEN_WANTED] }
    }
    case 'provider':
      return routes(host?.providers ?? [])
    case 'model':
      return routes(host?.providers.flatMap(({ models }) => models) ?? [])
    case 'tool':
      return tools(host?.tools ?? [], state.defaults.untrustedTools)
  }
}

/** What an item that matches nothing was probably meant to be. */
export function meantBy(item: string, { read, options, matchesAny }: Vocabulary): string[] {
  const respelled = read(item)
  if (respelled.length > 0 && respelled.every(one => matchesAny?.(one))) return respelled
  const near = nearest(
    bareId(item),
    options.flatMap(({ value, label }) => [bareId(value), label]),
  )
  return near === undefined ? [] : read(near)
}

/** Whether the pattern for `file` depends on where the workspace is. */
export const isOutside = (file: string): boolean => /^\.\.[\\/]/.test(file)

/**
 * The `.gitignore` pattern for this one file. The leading slash keeps it from matching its namesakes in other folders.
 * A file outside the workspace is named by its absolute path.
 */
export function literalPattern(file: string, workspace?: string): string | undefined {
  if (isOutside(file) && !workspace) return undefined
  const path = segments(isOutside(file) ? `${workspace}/${file}` : file).join('/')
  if (path === '') return undefined
  // In brackets, a last space outlives any trimming.
  return `/${path}`.replace(/[*?[\]{]/g, '\\$&').replace(/\s$/, '[$&]')
}
