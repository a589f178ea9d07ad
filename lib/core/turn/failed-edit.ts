// `resumeTurns` for an edit whose old text is not in the file: the model is shown the lines that come nearest.
import type { Call } from '../calls/schema.ts'
import { actionsOf, type ReadFile } from '../judge/actions.ts'
import { PLUGIN } from '../messages/endings.ts'
import { say } from '../messages/turns.ts'
import type { Reporter } from '../records/reporter.ts'
import { pathIn } from '../session/conversation.ts'
import type { Session } from '../session/session.ts'

/** A word, or one character of a script that has no spaces. Spacing and punctuation are what an edit gets wrong. */
const WORD = /[\w\u00c0-\u052f]{1,40}|[\u0590-\u1fff\u3040-\ud7ff]/g

const MAX_WORDS = 200
const MAX_LINES = 80
const MAX_SHOWN = 6000

/** The share of the old text's words, by weight, that the lines must hold to be worth showing. */
const MIN_LIKENESS = 0.35

/** Lines shown on each side, since the old text may be a line short. */
const MARGIN = 1

/** The run of lines that holds most of the words of `wanted`, with rare words counting most. `first` counts from 1. */
export function nearestLines(file: string, wanted: string): { first: number; last: number; text: string } | undefined {
  const words = new Set([...new Set(wanted.match(WORD))].slice(0, MAX_WORDS))
  const lines = file.split('\n')
  const found = lines.map(line => [...new Set(line.match(WORD)?.filter(word => words.has(word)))])
  const frequency = new Map<string, number>()
  for (const word of found.flat()) frequency.set(word, (frequency.get(word) ?? 0) + 1)
  const weight = (word: string): number => 1 / Math.log2(1 + (frequency.get(word) ?? 2))

  // A window one line longer than the old text slides over the file.
  const length = Math.min(wanted.trim().split('\n').length + 1, MAX_LINES)
  const inWindow = new Map<string, number>()
  let [score, best, end] = [0, 0, 0]
  function count(line: readonly string[] = [], change: 1 | -1): void {
    for (const word of line) {
      const before = inWindow.get(word) ?? 0
      inWindow.set(word, before + change)
      if (before === 0 || before + change === 0) score += change * weight(word)
    }
  }
  for (const [at, line] of found.entries()) {
    count(line, 1)
    count(found[at - length], -1)
    if (score > best + 1e-6) [best, end] = [score, at + 1]
  }
  if (best === 0 || best < MIN_LIKENESS * [...words].reduce((sum, word) => sum + weight(word), 0)) return undefined

  let start = Math.max(0, end - length)
  while (found[start]?.length === 0) start++
  // The window ends at the last new word, so closing brackets and the like come after it.
  const stop = Math.min(lines.length - Number(file.endsWith('\n')), Math.max(end, start + length - 1) + MARGIN)
  for (const [from, to] of [
    [Math.max(0, start - MARGIN), stop],
    [start, end],
  ] as const) {
    const text = lines.slice(from, to).join('\n')
    if (text.length <= MAX_SHOWN) return { first: from + 1, last: to, text }
  }
  return undefined
}

/** What to add to the error of such an edit. Nothing is ever applied by guess. */
export async function helpForEdit(
  call: Call,
  session: Session,
  read: ReadFile,
  reporter: Reporter,
): Promise<string | undefined> {
  const { path, replaced } = actionsOf(call).find(action => action.kind === 'write') ?? {}
  const file = path && replaced && (await read(path))
  const nearest = typeof file === 'string' && replaced ? nearestLines(file, replaced) : undefined
  if (!nearest || !path) return undefined
  const { first, last, text } = nearest
  reporter.scored({
    action: 'recovered',
    rules: [{ id: 'failed-edit', family: 'RECOVERY' }],
    reason: say('failed-edit', { first, last }),
    sample: '',
    hit: { start: 0, end: 0 },
    callId: call.id,
    toolName: call.name,
    file: pathIn(session, path),
  })
  const intro = `Nothing was changed. ${PLUGIN} found the nearest text at lines ${first} to ${last}. To edit it, copy it exactly:`
  return `\n\n${intro}\n${text}`
}
