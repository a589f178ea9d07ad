// The package's `defenses` export.
import { checkDefenseEntry, DEFENSE_CATALOG } from './catalog.ts'
import { type DefenseLayer, layerOf, type RandomBytes } from './layers.ts'
import type { DefenseKey, DefenseOptions } from './options.ts'
import { harden } from './stack.ts'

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
  // This hook takes every defense.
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
