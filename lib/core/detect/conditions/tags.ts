// Conditions for XML-like tags, whose names honest documents use too.
import { CALL_MARKERS } from '../../calls/markers.ts'
import type { Condition, Site } from '../rule.ts'
import { inFragment, syntaxOf } from './file-type.ts'
import { indented } from './place.ts'
import { requestOf } from './request.ts'
import { hitText, perText } from './site.ts'

const TAG = /<(\/?)([A-Za-z][\w:.-]{0,40})/g
const LONGEST_TAG = 48

/** Where each name is first opened and last closed, in the part of the text that has been read. */
const indexOf = perText(() => ({ read: 0, opened: new Map<string, number>(), closed: new Map<string, number>() }))

function tagsUpTo(site: Site, end: number): ReturnType<typeof indexOf> {
  const index = indexOf(site)
  if (end <= index.read) return index
  const from = Math.max(0, index.read - LONGEST_TAG)
  for (const { 1: slash, 2: name = '', index: at } of site.scanned.buffer.slice(from, end).matchAll(TAG)) {
    if (slash) index.closed.set(name, from + at)
    else if (!index.opened.has(name)) index.opened.set(name, from + at)
  }
  index.read = end
  return index
}

const nameOf = (site: Site): string => /[A-Za-z][\w:.-]*/.exec(hitText(site))?.[0] ?? ''

/** Its opening tag stands earlier. */
export const opened: Condition = site => {
  const start = site.base + site.start
  return (tagsUpTo(site, start).opened.get(nameOf(site)) ?? Infinity) < start
}

/** The tag has its partner. This never holds in a reply, where even a complete call is a leak. */
export const balanced: Condition = site => {
  const { context, buffer } = site.scanned
  if (context.surface === 'text') return false
  if (hitText(site).startsWith('</')) return opened(site)
  return (tagsUpTo(site, buffer.length).closed.get(nameOf(site)) ?? 0) > site.base + site.start
}

/** The names that models use for calls and their arguments. Any other element makes a text a document. */
const CALL_NAMES =
  /^(?:\w+:)?(?:invoke|parameter|function|name|path|file_path|content|command|(?:new|old)_str(?:ing)?|file_text|arguments?|output|think(?:ing)?|(?:tool|function)_\w+|arg_\w+|diff|\w+_file\w*|task_progress)$/

/** The names of the tags in the call formats that we can read. */
const FORMAT_NAMES = new Set(CALL_MARKERS.flatMap(marker => /^<\/?([\w:-]+)/.exec(marker)?.[1] ?? []))

const isCallName = (name: string): boolean => CALL_NAMES.test(name) || FORMAT_NAMES.has(name)

function hasOtherElements(text: string): boolean {
  const elements = text.matchAll(/<\/([A-Za-z][\w:.-]{0,40})>|(?<![\w.])<([A-Za-z][\w:.-]{0,40})(?: [\w:-]+=|\/?>)/g)
  return [...elements].some(({ 1: closed, 2: open }) => !isCallName(closed ?? open ?? ''))
}

export const inDocument: Condition = site => syntaxOf(site.scanned.context) === 'markup' || hasOtherElements(site.view)

const editsDocument = perText(
  ({ context }) => syntaxOf(context) === 'markup' || hasOtherElements(context.replaced ?? ''),
)

/** An edit may close an element that was opened above it. Indentation is a sign of that, as leaked tags have none. */
export const endsEditedElement: Condition = site => {
  if (!inFragment(site)) return false
  const asked = /\bxml\b|\belement\b/i.test(requestOf(site) ?? '')
  // Elements in appended text say nothing about the file above it.
  const isAmongElements = site.scanned.context.replaced !== undefined && hasOtherElements(site.view)
  return indented(site) || asked || editsDocument(site) || isAmongElements
}
