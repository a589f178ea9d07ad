// What the leak rules do to the replies and calls of real sessions, through the built plugin's stream hook.
// Usage: leak-sessions PATH..., where each path is a clone or a file that real-sessions.mts can read.
import plugin from '../../index.js'
import { drain, type Hooks, replay, response, withPlugin } from '../rig/hostless.mts'
import { type RealSession, readSessions, responsesOf } from './real-sessions.mts'
import { row, verdict } from './report.mts'

/** Balanced, without the stages that change a response for other reasons than a leak. */
const SETTINGS = {
  ...plugin.PRESETS.balanced,
  auditFile: false,
  recoverCalls: false,
  resumeTurns: false,
  stopLoops: false,
}

/** How many of the latest tool results the rules are shown. */
const RECENT_RESULTS = 8

/** The log lines about a session's replies that were stripped, and about its calls that were rejected. */
async function play(hooks: Hooks, { id, steps }: RealSession): Promise<{ stripped: string[]; rejected: string[] }> {
  const found = { stripped: [] as string[], rejected: [] as string[] }
  const [requests, results] = [[] as string[], [] as string[]]
  async function send(action: keyof typeof found, text: string, tool?: string): Promise<void> {
    const scene = { earlier: requests.slice(0, -1), results: results.slice(-RECENT_RESULTS) }
    const lines = await hooks.logOf(() => drain(hooks.stream(replay(response([text], tool)), requests.at(-1), scene)))
    const line = lines.find(one => one.includes(`"action":"${action}"`))
    if (line)
      found[action].push(`${id} ${/"rules":.*?\]/.exec(line)?.[0]} ${/"sample":.*/.exec(line)?.[0].slice(0, 240)}`)
  }
  for (const step of steps) {
    if (step.type !== 'response') {
      ;(step.type === 'user' ? requests : results).push(step.text)
      continue
    }
    if (step.text) await send('stripped', step.text)
    for (const call of step.calls) await send('rejected', call.arguments, call.name)
  }
  return found
}

async function reportSplit(hooks: Hooks, split: string, sessions: RealSession[]): Promise<boolean> {
  const played = []
  for (const session of sessions) played.push(await play(hooks, session))
  const [stripped, rejected] = [played.flatMap(one => one.stripped), played.flatMap(one => one.rejected)]
  const responses = sessions.flatMap(responsesOf)
  console.log(`\n${split}`)
  row('responses with a leak stripped', stripped.length, responses.length)
  row('calls rejected', rejected.length, responses.flatMap(one => one.calls).length)
  // Showing the held-back replies would invite tuning on them. A rejected call has to be read, as it may be a real leak.
  const holds = 1000 * stripped.length <= responses.length
  return [
    verdict('at most 1 response in 1,000 is stripped', holds, split === 'tuning' ? stripped : []),
    verdict('no call is rejected', rejected.length === 0, rejected),
  ].every(Boolean)
}

export async function run(paths: string[]): Promise<boolean> {
  if (paths.length === 0) console.log('No sessions were given, so none were played.')
  const sessions = readSessions(paths)
  return withPlugin(SETTINGS, async hooks => {
    const held: boolean[] = []
    for (const split of new Set(sessions.map(session => session.split))) {
      const own = sessions.filter(session => session.split === split)
      held.push(await reportSplit(hooks, split, own))
    }
    return held.every(Boolean)
  })
}
