import { defangMarkers } from './labels.ts'
import { type DefenseLayer, layerOf, type RandomBytes } from './layers.ts'
import type { DefenseEntry } from './options.ts'
import { SYSTEM_SCOPE } from './wording.ts'

/** `data` rewritten by each layer in turn, with no marker of any layer left in it. */
function rewriteData(layers: readonly DefenseLayer[], data: string): string {
  const labels = layers.flatMap(layer => layer.labels ?? [])
  const isMarked = layers.some(layer => layer.labels)
  const clean = (text: string): string => (isMarked ? defangMarkers(text, labels) : text)
  // Markers are defanged before each rewrite, which could disguise one, and after it, because it could make one.
  return layers.reduce((text, { rewrite }) => (rewrite ? clean(rewrite(text)) : text), clean(data))
}

/** `data` under `layers`: preambles, then the data with the first enclosure innermost, then postscripts. */
export function harden(
  layers: readonly DefenseLayer[],
  data: string,
  random: RandomBytes,
  instruction?: string,
): string {
  const enclosures = layers.filter(layer => layer.enclose)
  const body = enclosures.reduce(
    (text, { enclose, isInline }, depth) => {
      // An inline enclosure must not share a line with an inner marker that the preamble says stands alone.
      const padded = isInline && depth > 0 && !enclosures[depth - 1]?.isInline ? `\n${text}\n` : text
      return enclose?.(padded, random) ?? text
    },
    rewriteData(layers, data),
  )
  // Outermost first, the order in which the reader meets the enclosures.
  const preambles = layers.flatMap(layer => layer.preamble ?? []).reverse()
  const postscripts = layers.flatMap(layer => layer.postscript?.(instruction?.trim() ? instruction : undefined) ?? [])
  return [...preambles, body, ...postscripts].join('\n\n')
}

/** A request is restated after every result, so a pasted log must not come along whole. */
const MAX_RESTATED = 2000

function shorten(request: string): string {
  if (request.length <= MAX_RESTATED) return request
  // Both ends are kept, because the question may stand before or after the pasted text.
  const start = request.slice(0, MAX_RESTATED / 2).replace(/\p{Cs}$/u, '')
  const end = request.slice(-MAX_RESTATED / 2).replace(/^\p{Cs}/u, '')
  return `${start} [...] ${end}`
}

/** What a hook gives the model for `data`. All of it is data, even if it starts with the request. */
export function defend(entries: readonly DefenseEntry[], data: string, random: RandomBytes, request = ''): string {
  return harden(entries.map(layerOf), data, random, shorten(request))
}

/** The section of the system prompt. It depends on nothing but `entries`, which keeps the provider's cache valid. */
export function systemSection(entries: readonly DefenseEntry[]): string {
  if (entries.length === 0) return ''
  const section = [SYSTEM_SCOPE, ...entries.flatMap(entry => layerOf(entry).system ?? [])].join('\n\n')
  // The host reads two braces as a variable, and fails the turn on one that it does not know.
  return section.replace(/\{(?=\{)/g, '{ ')
}
