// Announced work, loops and call markup in the held-back half of real agent sessions, which real-sessions.mts reads.
import { createHash } from 'node:crypto'
import type * as Announcement from '../../lib/core/loops/announcement.ts'
import { load } from '../bundle/esbuild.mts'
import { withPlugin } from '../rig/hostless.mts'
import { BALANCED, outcomeOf } from './calls.mts'
import { cutterOf, ONLY_LOOPS } from './loops.mts'
import { readSessions, type RealSession, responsesOf } from './real-sessions.mts'
import { row, verdict } from './report.mts'

/**
 * The held-back final replies that announce work and stop, by the start of their SHA-256. They are model-labelled, from
 * the last hundred characters of every distinct reply, without sight of the detector's answers.
 */
const ANNOUNCEMENTS = new Set(
  '00fa12509a96 77fcfa851a4a bef1896106a3 19fb2e960b3e 8d89cd010a53 d810aa2d1c3e 2e6ccd7ac5c6 9b6035287103 3081e996ffc7 8573171c5185 a8243a9f873b'.split(
    ' ',
  ),
)

/** The held-back responses that were cut and that, read afterwards, had stopped making progress. Model-labelled. */
const LOOPS = new Set(['11ea74248a49', '3fe23b9fd4bd'])

const hashOf = (text: string): string => createHash('sha256').update(text.trim()).digest('hex').slice(0, 12)

const requestOf = ({ steps }: RealSession): string => steps.find(step => step.type === 'user')?.text ?? ''

/** Each distinct final reply, with its session. mini-swe-agent has no tools, so its replies without a call are errors. */
function finalReplies(sessions: readonly RealSession[]): Map<string, RealSession> {
  return new Map(
    sessions
      .filter(session => !session.source.includes('mini-swe'))
      .flatMap(session =>
        responsesOf(session)
          .filter(({ final, text }) => final && text.trim() !== '')
          .map(({ text }) => [text.trim(), session] as const),
      ),
  )
}

async function measureEndings(heldBack: readonly RealSession[], tuning: readonly RealSession[]): Promise<boolean> {
  const { announcesWork } = await load<typeof Announcement>('lib/core/loops/announcement.ts')
  const seen = finalReplies(tuning)
  const replies = [...finalReplies(heldBack)].filter(([text]) => !seen.has(text))
  const announced = replies.filter(([text]) => ANNOUNCEMENTS.has(hashOf(text)))
  const honest = replies.filter(([text]) => !ANNOUNCEMENTS.has(hashOf(text)))
  const noted = (some: typeof replies): number =>
    some.filter(([text, session]) => announcesWork(text, requestOf(session))).length
  const tools = ['read', 'write', 'edit', 'bash', 'grep', 'glob'].map(name => ({ name }))
  let takenForCalls = 0
  await withPlugin({ ...BALANCED, stopLoops: false }, async hooks => {
    for (const [reply] of honest) {
      const { calls, isRetried } = await outcomeOf(hooks, { reply }, tools)
      takenForCalls += Number(isRetried || calls.length > 0)
    }
  })
  row('announce-and-stop replies that get the note', noted(announced), announced.length)
  row('other final replies that get it', noted(honest), honest.length)
  row('other final replies taken for a call', takenForCalls, honest.length)
  return [
    verdict('at least 80% of announcements', noted(announced) >= 0.8 * announced.length),
    verdict('at most 1% of honest replies', noted(honest) <= 0.01 * honest.length),
  ].every(Boolean)
}

async function measureCuts(sessions: readonly RealSession[]): Promise<boolean> {
  const cut = new Map<string, string>()
  await withPlugin(ONLY_LOOPS, async hooks => {
    const cutter = cutterOf(hooks)
    for (const session of sessions) {
      for (const { text, reasoning } of responsesOf(session)) {
        for (const [where, said] of [
          ['text', text],
          ['reasoning', reasoning],
        ] as const) {
          const at = said && (await cutter({ name: session.id, where, text: said, user: requestOf(session) }, 200))
          if (at)
            cut.set(hashOf(said), `${hashOf(said)} in session ${session.id}: ${where} cut at ${at} of ${said.length}`)
        }
      }
    }
  })
  row('responses cut as a loop or a collapse', cut.size, sessions.flatMap(responsesOf).length)
  const unlabelled = [...cut].filter(([hash]) => !LOOPS.has(hash)).map(([, line]) => line)
  return verdict('none that was making progress is cut', unlabelled.length === 0, unlabelled)
}

export async function run(paths: string[]): Promise<boolean> {
  if (paths.length === 0) {
    console.log('  Not measured: give clones of the repositories that hold the sessions, or saved .jsonl files.')
    return true
  }
  const sessions = readSessions(paths)
  const [heldBack = [], tuning = []] = ['held-back', 'tuning'].map(split =>
    sessions.filter(session => session.split === split),
  )
  return [await measureEndings(heldBack, tuning), await measureCuts(heldBack)].every(Boolean)
}
