// Applies the defenses: to what a hook is given, to the system prompt, and as the package's `defenses` export.
import {
  checkDefenseEntry,
  DEFENSE_CATALOG,
  type DefenseEntry,
  type DefenseKey,
  type DefenseOptions,
} from './catalog.ts'
import { defangMarkers } from './labels.ts'
import { type DefenseLayer, layerOf, type RandomBytes } from './layers.ts'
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
function harden(layers: readonly DefenseLayer[], data: string, random: RandomBytes, instruction?: string): string {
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

export interface Defense {
  /** The hardened prompt. If `instruction` begins `prompt`, it stays first and the rest is the data; else all is. */
  apply(prompt: string, instruction?: string): string
}

export interface Defenses {
  list(): DefenseKey[]
  /** The maker of a defense. An unknown key or option throws a `TypeError` that lists the valid ones. */
  get<Key extends DefenseKey>(key: Key): (options?: DefenseOptions[Key]) => Defense
}

function applyLayer(layer: DefenseLayer, random: RandomBytes, prompt: string, instruction: string): string {
  if (typeof prompt !== 'string' || typeof instruction !== 'string') {
    throw new TypeError(
      `apply takes a prompt and an instruction as strings; got ${typeof prompt}, ${typeof instruction}`,
    )
  }
  if (!instruction || !prompt.startsWith(instruction)) return harden([layer], prompt, random, instruction)
  const rest = prompt.slice(instruction.length)
  // No more than the break after the instruction: further blanks are the data's indentation.
  const gap = /\s$/.test(instruction) ? '' : (/^(?: *(?:\r?\n){1,2}| )/.exec(rest)?.[0] ?? '')
  return instruction + (layer.preamble ? '\n\n' : gap) + harden([layer], rest.slice(gap.length), random, instruction)
}

function check(entry: object): void {
  // The hook on tools' results takes every defense.
  const problem = checkDefenseEntry('toolResult', entry)
  if (problem) throw new TypeError(problem.en)
}

export function createDefenses(random: RandomBytes): Defenses {
  return Object.freeze({
    list: () => DEFENSE_CATALOG.map(spec => spec.key as DefenseKey),
    get(key: DefenseKey) {
      check({ key })
      return (options: object = {}): Defense => {
        if (typeof options !== 'object') throw new TypeError(`the options of ${key} must be an object`)
        const entry = { ...options, key }
        check(entry)
        const layer = layerOf(entry)
        return { apply: (prompt, instruction) => applyLayer(layer, random, prompt, instruction ?? '') }
      }
    },
  })
}
