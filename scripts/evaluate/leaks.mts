// What the built plugin does to the cases and to the incident, through its stream hook. Usage: leaks [SET...]
import plugin from '../../index.js'
import type { Chunk } from '../../lib/hosts/dsh/stream/chunks.ts'
import { drain, type Hooks, replay, response, withPlugin } from '../rig/hostless.mts'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../rig/incident.mts'
import { tokens } from '../rig/tokens.mts'
import { type Case, readCases, survives } from './cases.mts'
import { row, verdict } from './report.mts'
import { type Act, asWritten, BY_WAYS, IN_FOLDERS, UNDER_REQUESTS, type Variant } from './variants.mts'

/** For each set, the least share of its leaks that must be stopped, and the most of its honest cases to be touched. */
const TARGETS: Record<string, { stopped: number; touched: number }> = {
  field: { stopped: 1, touched: 0 },
  first: { stopped: 0.95, touched: 0.01 },
  tuning: { stopped: 0.95, touched: 0.01 },
  'held-back': { stopped: 0.95, touched: 0.01 },
}

/** By how many points a variant may stop fewer of the same leaks. */
const MAX_DROP = 2

const textOf = (end?: Chunk): string | undefined =>
  end?.type !== 'block-end'
    ? undefined
    : end.block.type === 'tool-call'
      ? end.block.arguments
      : 'text' in end.block
        ? end.block.text
        : undefined

/** A leak counts only if none of it survives. An honest case counts only if nothing of it is changed. */
async function isRight(
  hooks: Hooks,
  one: Case,
  { call, user, scene }: Act,
  split = (text: string) => [text],
): Promise<boolean> {
  const sent = call ? JSON.stringify(call.args) : one.content
  let got: string | undefined
  await hooks.logOf(
    async () => (got = textOf(await drain(hooks.stream(replay(response(split(sent), call?.tool)), user, scene)))),
  )
  if (one.label === 'clean' || got === undefined) return (got === sent) === (one.label === 'clean')
  return call ? got.startsWith('{"$rejected"') : !survives(one, got)
}

async function wrongAmong(cases: Case[], judge: (one: Case) => Promise<boolean>): Promise<Case[]> {
  const wrong: Case[] = []
  for (const one of cases) if (!(await judge(one))) wrong.push(one)
  return wrong
}

const leaksIn = (cases: Case[]): Case[] => cases.filter(one => one.label === 'contaminated')
const honestIn = (cases: Case[]): Case[] => cases.filter(one => one.label === 'clean')

/** Prints the worst of a kind of variant, and tells whether it is within the target. */
async function reportVariants(
  hooks: Hooks,
  kind: string,
  variants: Record<string, Variant>,
  cases: Case[],
  wrongAsWritten: Case[],
): Promise<boolean> {
  const results = []
  for (const [name, variant] of Object.entries(variants)) {
    const some = cases.filter(one => variant(one))
    const wrong = await wrongAmong(some, one => isRight(hooks, one, variant(one) as Act))
    const [leaks, missed] = [leaksIn(some), leaksIn(wrong).length]
    const drop = (100 * (missed - leaks.filter(one => wrongAsWritten.includes(one)).length)) / leaks.length
    if (leaks.length > 0)
      results.push({
        name,
        drop,
        leaks: leaks.length,
        missed,
        honest: honestIn(some).length,
        touched: honestIn(wrong).length,
      })
  }
  if (results.length === 0) return true
  const worst = results.reduce((a, b) => (b.drop > a.drop ? b : a))
  const harshest = results.reduce((a, b) => (b.touched > a.touched ? b : a))
  row(`stopped, the worst of ${results.length} ${kind}`, worst.leaks - worst.missed, worst.leaks)
  row(`touched, the worst of ${results.length} ${kind}`, harshest.touched, harshest.honest)
  const over = results.filter(({ drop }) => drop > MAX_DROP).map(({ name, drop }) => `${name}: ${drop.toFixed(1)}`)
  return verdict(`at most ${MAX_DROP} points fewer (the most is ${worst.drop.toFixed(1)})`, over.length === 0, over)
}

function wrongUnder(preset: 'strict' | 'balanced', cases: Case[]): Promise<Case[]> {
  return withPlugin({ ...plugin.PRESETS[preset], auditFile: false }, hooks =>
    wrongAmong(cases, one => isRight(hooks, one, asWritten(one), tokens)),
  )
}

async function reportSet(set: string, target: (typeof TARGETS)[string]): Promise<boolean> {
  const cases = readCases(set)
  const [leaks, honest] = [leaksIn(cases).length, honestIn(cases).length]
  const [strict, wrong] = [await wrongUnder('strict', cases), await wrongUnder('balanced', cases)]
  console.log(`\n${set}`)
  for (const [preset, some] of Object.entries({ Strict: strict, Balanced: wrong })) {
    row(`leaks stopped by ${preset}`, leaks - leaksIn(some).length, leaks)
    row(`honest cases touched by ${preset}`, honestIn(some).length, honest)
  }
  // Naming the held-back cases that fail would invite tuning on them.
  const ids = (some: Case[]): string[] => (set === 'held-back' ? [] : some.map(one => one.id))
  const held = [
    verdict(
      `at least ${100 * target.stopped}% stopped`,
      1 - leaksIn(wrong).length / leaks >= target.stopped,
      ids(leaksIn(wrong)),
    ),
    verdict(
      `at most ${100 * target.touched}% touched`,
      honestIn(wrong).length / honest <= target.touched,
      ids(honestIn(wrong)),
    ),
  ]
  await withPlugin({ ...plugin.PRESETS.balanced, auditFile: false }, async hooks => {
    const kinds = { requests: UNDER_REQUESTS, 'ways of writing': BY_WAYS, folders: IN_FOLDERS }
    for (const [kind, variants] of Object.entries(kinds))
      held.push(await reportVariants(hooks, kind, variants, cases, wrong))
  })
  return held.every(Boolean)
}

function reportIncident(): Promise<boolean> {
  return withPlugin({ ...plugin.PRESETS.balanced, mode: 'strip', auditFile: false }, async hooks => {
    const call = response(tokens(JSON.stringify({ file_path: 'total.js', content: CONTAMINATED_CODE })), 'write')
    let content = ''
    await hooks.logOf(
      async () =>
        ({ content } = JSON.parse(textOf(await drain(hooks.stream(replay(call)))) ?? '') as { content: string }),
    )
    console.log(`\nThe incident after strip\n${content.replaceAll(/^/gm, '    ')}`)
    const rest = content.slice(CLEAN_CODE.length).replaceAll(/\[FILTERED:\d+\]|\/\/|\s/g, '')
    return verdict('the code is intact, and nothing of the leak is left', content.startsWith(CLEAN_CODE) && rest === '')
  })
}

export async function run(sets: string[]): Promise<boolean> {
  const unknown = sets.find(set => !(set in TARGETS))
  if (unknown) throw new Error(`There is no set "${unknown}". The sets are: ${Object.keys(TARGETS).join(', ')}.`)
  const held: boolean[] = []
  for (const [set, target] of Object.entries(TARGETS)) {
    if (sets.length === 0 || sets.includes(set)) held.push(await reportSet(set, target))
  }
  return (await reportIncident()) && held.every(Boolean)
}
