// The fault catalogue in the real host, on both adapters, with Balanced and with no plugin.
// Arguments: ids or kinds of cases to play; `--current` for the current host; `--only-balanced`.
import plugin from '../../index.js'
import { canPlay, type FaultCase, FAULTS, playFault, type Route } from '../rig/faults.mts'
import { CURRENT_HOST, OLDEST_HOST } from '../rig/hosts.mts'
import { row, verdict } from './report.mts'

/** Plays each case on each route, and prints how many runs hold. Gives what went wrong in the others. */
export async function playAll(name: string, cases: readonly FaultCase[], routes: readonly Route[]): Promise<string[]> {
  const misses: string[] = []
  for (const honest of [false, true]) {
    const chosen = cases.filter(fault => (fault.kind === 'honest') === honest)
    const runs = chosen.flatMap(fault => routes.filter(route => canPlay(fault, route)).map(route => ({ fault, route })))
    const before = misses.length
    for (const { fault, route } of runs) {
      const differences = await playFault(fault, route)
      if (differences.length > 0) misses.push(`${fault.id} on ${route.adapter}: ${differences.join('; ')}`)
    }
    if (runs.length > 0)
      row(`${name}: ${honest ? 'honest cases' : 'faults'}`, runs.length - misses.length + before, runs.length)
  }
  return misses
}

/** The cases with these ids or kinds, or all of them if none is named. */
export function casesNamed(names: readonly string[]): FaultCase[] {
  const cases = FAULTS.filter(({ id, kind }) => names.length === 0 || names.includes(id) || names.includes(kind))
  if (cases.length === 0) throw new Error(`No case has the id or kind ${names.join(', ')}.`)
  return cases
}

export async function run(args: string[]): Promise<boolean> {
  const cases = casesNamed(args.filter(arg => !arg.startsWith('--')))
  const host = args.includes('--current') ? CURRENT_HOST : OLDEST_HOST
  const routes = (config?: object): Route[] =>
    (['deepseek', 'pi-ai'] as const).map(adapter => ({ host, adapter, config }))
  console.log(`  Runs that end as the user wanted, on dsh ${host.version}:`)
  if (!args.includes('--only-balanced')) await playAll('no plugin', cases, routes())
  const misses = await playAll('Balanced', cases, routes(plugin.PRESETS.balanced))
  return verdict('every case holds with Balanced', misses.length === 0, misses)
}
