// The edits that take a leak out of its file. Each way of repair returns nothing where a person has to choose.
import { type Edit, pieceAt, type Span } from '../../text/span.ts'
import { type Finding, type Hit, isFileRule } from '../rule.ts'
import { rulesOf } from '../scanner/score.ts'
import type { TextLayer } from './layers.ts'
import { linesRound, textIn } from './lines.ts'

const deletion = (start: number, end: number): Edit[] => [{ start, end, text: '' }]

/** Deletes the run and nothing else. */
export const erase = (_: string, { start, end }: Span): Edit[] => deletion(start, end)

/** Deletes the run with the blanks before it, and its lines if nothing but an empty comment would be left of them. */
export function remove(text: string, run: Span): Edit[] {
  const lines = linesRound(text, run)
  const [left, right] = [text.slice(lines.start, run.start), text.slice(run.end, lines.end)]
  if (right.trim() !== '') {
    if (left.trim() === '') return deletion(run.start, lines.end - right.trimStart().length)
    return deletion(run.start - Number(left.endsWith(' ') && /^[\s"'`<.,;)]/.test(right)), run.end)
  }
  const kept = left
    .trimEnd()
    .replace(/(?:^|\s)(?:\/\/|#|--)$/, '')
    .trimEnd()
  if (kept !== '') return deletion(lines.start + kept.length, lines.end)
  const next = Math.min(text.length, lines.end + (text[lines.end] === '\r' ? 2 : 1))
  if (text.length - next > 200 || text.slice(next).trim() !== '') return deletion(lines.start, next)
  // At the end of a file, the empty lines before the leak came with it.
  const lastBreak = text.indexOf('\n', text.slice(0, lines.start).trimEnd().length)
  return deletion(lastBreak < 0 ? 0 : Math.min(lines.start, lastBreak + 1), text.length)
}

const restOfLine = (text: string, run: Span): string => text.slice(run.end, linesRound(text, run).end)

/** Removes a marker only at the end of its line, since words after it could belong to the file or to the leak. */
export const removeIfLast = (text: string, run: Span): Edit[] | undefined =>
  /^\s*$|^["'][,;)\s]*$/.test(restOfLine(text, run)) ? remove(text, run) : undefined

/** A token that opens a turn has no repair: the turn's text would stay behind as if it were part of the file. */
export const removeToken = (text: string, run: Span): Edit[] | undefined =>
  /(?:user|assistant|system|model|file_sep\|>)$/.test(textIn(text, run)) &&
  run.start > 0 &&
  /\S/.test(text.slice(run.end, run.end + 200))
    ? undefined
    : removeIfLast(text, run)

/** What follows the end of a call's content: more closers, its other arguments, and the host's answer. */
const REST_OF_CALL =
  /\s*(?:<\/[^<>\n]{1,60}>?|<([\w-]+)>[^]*?<\/\1>|<task_progress>[^<]*|<[^<>\n]*parameter[^<>\n]*>[^<\n]*|<\|\w+\|>|IMPORTANT: .*|\(End of file.*|```)/y
const MAX_REST = 4000

function endsFile(text: string, from: number): boolean {
  if (text.length - from > MAX_REST) return false
  let end = from
  for (REST_OF_CALL.lastIndex = from; REST_OF_CALL.test(text);) end = REST_OF_CALL.lastIndex
  return text.slice(end).trim() === ''
}

/** Removes call markup at the end of a file, and lone closers. An opener further up may enclose the file's own text. */
export function removeMarkup(text: string, run: Span): Edit[] | undefined {
  const leak = textIn(text, run)
  const holdsContent = /(?:name="|=|<)(?:content|file_text|new_str\w*)\b/.test(leak)
  if (holdsContent) return undefined
  const closes = /^\S? ?\//.test(leak)
  const end = run.end + (closes && /"?>$/.test(leak) && !/<\/[^<]*$/.test(leak) ? restOfLine(text, run).length : 0)
  if (run.start > 0 && endsFile(text, end)) return remove(text, { start: run.start, end: text.trimEnd().length })
  return /^(?:\s*<\/[^<>]*>)+$/.test(leak) ? removeIfLast(text, run) : undefined
}

/** Removes a reasoning block with its content. A lone closer needs a person, as the text before it may be reasoning. */
export function removeReasoning(text: string, run: Span): Edit[] | undefined {
  const name = /^<([\w:]+)>/.exec(textIn(text, run))?.[1]
  if (!name) return endsFile(text, run.end) ? removeMarkup(text, run) : undefined
  const closer = text.slice(run.start, run.start + 20_000).indexOf(`</${name}>`)
  return closer < 0 ? undefined : remove(text, { start: run.start, end: run.start + closer + name.length + 3 })
}

/** The arguments of each command of SVG path data: `.` is a number, and `f` a flag. */
const PATH_ARGUMENTS: Readonly<Record<string, string>> = {
  m: '..',
  l: '..',
  t: '..',
  h: '.',
  v: '.',
  c: '......',
  s: '....',
  q: '....',
  a: '...ff..',
  z: '',
}

/** Whether each command of SVG path data has whole sets of arguments. An arc's flags need no space after them. */
function isWholePath(path: string): boolean {
  return path.split(/(?=[a-z])/i).every(part => {
    const shape = Array.from(PATH_ARGUMENTS[part.charAt(0).toLowerCase()] ?? '!', kind =>
      kind === 'f' ? '[ ,]*[01]' : '[ ,]*-?(?:\\d+\\.\\d+|\\d+(?!\\.\\d)|\\.\\d+)(?!\\d)',
    )
    return new RegExp(`^.(?:${shape.join('')})+[ ,]*$`).test(part)
  })
}

/** Stray words were either inserted or replaced some characters. Deletes them only where they were clearly inserted. */
export function removeInsertion(text: string, run: Span): Edit[] | undefined {
  const lines = linesRound(text, run)
  const [left, right] = [text.slice(lines.start, run.start), text.slice(run.end, lines.end)]
  // A sentence that goes on after the run has no known end.
  if (/^(?:[，。、；！？]|[?!],) ?\p{L}/u.test(right)) return undefined
  const drawn = /^m ?[\d.-][^a-z]*(?:[mlhvcsqtaz][^a-z]*)*$/i.exec(left.split(/["'`]/).at(-1) ?? '')?.[0]
  if (drawn) {
    const edits = left.endsWith(' ') && right.startsWith(' ') ? remove(text, run) : erase(text, run)
    const path = (drawn + right.split(/["'`]/, 1)[0]).replace(/[^\0-\x7f]/g, '')
    return isWholePath(path) ? edits : undefined
  }
  const [head, tail] = [/\w*$/.exec(left.slice(-64))?.[0] ?? '', /^\w*/.exec(right)?.[0] ?? '']
  // A string of little else may be an entry of a word list.
  if (/["'`].{0,3}$/.test(left) && /^[a-z ]{0,3}["'`]/.test(right)) return undefined
  const isPhrase = run.end - run.start > 4
  if (!/[a-z\d]$/i.test(head))
    return isPhrase || tail !== '' || /(?:^|[;,)\]}])\s*$/.test(left) ? remove(text, run) : undefined
  if (/\d$/.test(head) || /^\d/.test(tail)) return isPhrase && tail !== '' ? erase(text, run) : undefined
  const near =
    text.slice(lines.start, run.start - head.length) +
    text.slice(run.end, run.end + 4000) +
    text.slice(Math.max(0, lines.start - 4000), lines.start)
  return isPhrase || tail !== '' || /^["']/.test(right) || near.includes(head) ? erase(text, run) : undefined
}

/** The edits for the hits of one cut. The first rule that knows a repair gives it. */
function repairRun(text: string, run: Span, hits: readonly Hit[]): readonly Edit[] | undefined {
  const matches = hits.filter(hit => isFileRule(hit.rule))
  // Hits come in order, so one that lies inside a file rule's match comes after it.
  let covered = 0
  const isAllFileRules = hits.every(hit =>
    isFileRule(hit.rule) ? (covered = Math.max(covered, hit.end)) : hit.end <= covered,
  )
  if (isAllFileRules)
    return matches.every(match => match.repair) ? matches.flatMap(match => match.repair ?? []) : undefined
  const rules = rulesOf(hits)
  const leaders = rules.filter(rule => !rule.supports)
  for (const rule of leaders.length > 0 ? leaders : rules) {
    const edits = rule.repair?.(text, run)
    if (edits) return edits
  }
  return undefined
}

/** In order and apart. Deletions that overlap become one. */
function merged(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = []
  for (const edit of edits.slice().sort((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end)
    else result.push({ ...edit })
  }
  return result
}

/** For each leak, its repair in its passage. `cuts` has the runs of each layer, and a hit's `index` names its layer. */
export function repairsOf(
  leaks: readonly Finding[],
  layers: readonly TextLayer[],
  cuts: readonly (readonly Span[])[],
): (Edit[] | undefined)[] {
  const starts = cuts.map(runs => runs.map(run => run.start))
  return leaks.map(({ index, hits }) => {
    const layer = layers[index]
    if (!layer || layer.context.role || hits.some(hit => hit.index !== index)) return undefined
    const byRun = new Map<Span | undefined, Hit[]>()
    for (const hit of hits) {
      const run = cuts[index]?.[pieceAt(starts[index] ?? [], hit.start)]
      if (!byRun.get(run)?.push(hit)) byRun.set(run, [hit])
    }
    const repaired = [...byRun].map(([run, own]) => ({ run, edits: run && repairRun(layer.text, run, own) }))
    const edits = merged(repaired.flatMap(one => one.edits ?? []))
    const editStarts = edits.map(edit => edit.start)
    const isCovered = (run?: Span): boolean => {
      const edit = run && edits[pieceAt(editStarts, run.start)]
      return edit !== undefined && run !== undefined && edit.start <= run.start && run.end <= edit.end
    }
    if (!repaired.every(one => one.edits ?? isCovered(one.run))) return undefined
    return edits.flatMap(edit =>
      layer.place(edit).map((piece, at) => ({ ...piece, text: at === 0 ? layer.spell(edit.text) : '' })),
    )
  })
}
