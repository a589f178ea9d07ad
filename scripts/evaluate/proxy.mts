// The fault catalogue through the proxy, with dsh as a plain client and no plugin. Arguments: ids or kinds of cases.
import { OLDEST_HOST } from '../rig/hosts.mts'
import { startProxy } from '../rig/proxy.mts'
import { casesNamed, playAll } from './faults.mts'
import { verdict } from './report.mts'

/** The proxy cannot read the file of a failed edit, and does not know the sandbox mode that a call runs in. */
const NEEDS_THE_HOST = ['edit-misses-by-spacing', 'needless-escalation']

export async function run(names: string[]): Promise<boolean> {
  const cases = casesNamed(names).filter(({ id }) => !NEEDS_THE_HOST.includes(id))
  const routes = (['deepseek', 'pi-ai'] as const).map(adapter => ({ host: OLDEST_HOST, adapter, via: startProxy }))
  console.log(`  Left out, as they need the host: ${NEEDS_THE_HOST.join(', ')}`)
  const misses = await playAll('through the proxy', cases, routes)
  return verdict('every other case holds', misses.length === 0, misses)
}
