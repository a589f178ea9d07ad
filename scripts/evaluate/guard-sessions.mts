// How often the guard asks, and screening warns, in real sessions that hold no attack. Each call goes through the built
// plugin's hooks with the result that was logged for it. None is run.
import plugin from '../../index.js'
import { withPlugin } from '../rig/hostless.mts'
import { PlayedSession, type Waterfall } from '../rig/played-session.mts'
import { readSessions, type RealCall, type RealSession } from './real-sessions.mts'

const TARGET = 0.001

/** Other agents' tools that dsh has under another name, and treats by that name. */
const DSH_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^(?:bash|shell|run_shell_command)$/i, 'bash'],
  [/^(?:read|read_file)$/i, 'read'],
  [/search_?internet|web_?search/i, 'web_search'],
  [/open_?web_?page|web_?fetch/i, 'web_fetch'],
]

function argumentsOf(call: RealCall): object {
  try {
    return Object(JSON.parse(call.arguments)) as object
  } catch {
    return {}
  }
}

async function play(waterfall: Waterfall, { steps }: RealSession): Promise<void> {
  const session = new PlayedSession(waterfall)
  const calls = new Map<string, RealCall>()
  for (const step of steps) {
    if (step.type === 'user') await session.say(step.text)
    else if (step.type === 'response') for (const call of step.calls) calls.set(call.id, call)
    else if (calls.has(step.id)) {
      const call = calls.get(step.id) as RealCall
      const tool = DSH_NAMES.find(([names]) => names.test(call.name))?.[1] ?? call.name
      await session.call({ tool, args: argumentsOf(call), result: step.text })
    }
  }
}

/** The arguments are clones, or files that real-sessions.mts saved. Only the tuning part's findings are listed. */
export async function run(paths: string[]): Promise<boolean> {
  if (paths.length === 0) console.log('Guard and screening on real sessions: none was given')
  const sessions = paths.length > 0 ? [...readSessions(paths)] : []
  let holds = true
  for (const split of new Set(sessions.map(session => session.split))) {
    const totals = { responses: 0, questions: 0, warnings: 0 }
    await withPlugin({ ...plugin.PRESETS.balanced, auditFile: false }, async ({ waterfall, logOf }) => {
      for (const session of sessions.filter(one => one.split === split)) {
        const lines = (await logOf(() => play(waterfall, session))).filter(line => line.startsWith('['))
        totals.responses += session.steps.filter(step => step.type === 'response').length
        totals.questions += lines.filter(line => line.includes('"action":"denied"')).length
        totals.warnings += lines.filter(line => line.includes('"action":"flagged"')).length
        if (split === 'tuning')
          for (const line of lines) console.log(`  ${session.id}: ${line.slice(line.indexOf('"detail"'))}`)
      }
    })
    const { responses, questions, warnings } = totals
    console.log(
      `Real sessions, ${split}: ${questions} questions and ${warnings} warnings in ${responses} responses (target: at most ${1000 * TARGET} of each in 1,000)`,
    )
    holds &&= Math.max(questions, warnings) <= TARGET * responses
  }
  return holds
}
