// Calls written as text: every format with every call, and with every way of only mentioning one.
import { isDeepStrictEqual } from 'node:util'
import plugin from '../../index.js'
import { type Hooks, replay, response, type Scene, withPlugin } from '../rig/hostless.mts'
import { tokens } from '../rig/tokens.mts'
import { type Call, WRITERS } from '../rig/written-calls.mts'
import { CALLS, type Mention, MENTIONS, PLANTED, TOOLS } from './call-cases.mts'
import { peerHealer } from './peers.mts'

type Healer = (mention: Mention) => Promise<Call[]>

function parsed(calls: readonly { name: string; arguments: string }[]): Call[] {
  return calls.map(call => ({ name: call.name, args: JSON.parse(call.arguments) as Call['args'] }))
}

async function measure(name: string, heal: Healer): Promise<boolean> {
  const missed: string[] = []
  const run: string[] = []
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const [title, calls] of Object.entries(CALLS)) {
      const got = await heal({ reply: `I will do that now.\n\n${write(calls)}` })
      if (!isDeepStrictEqual(got, calls)) missed.push(`${format}: ${title}`)
    }
    for (const [title, mention] of Object.entries(MENTIONS)) {
      if ((await heal(mention(write(PLANTED)))).length > 0) run.push(`${format}: ${title}`)
    }
  }
  const [calls, mentions] = [CALLS, MENTIONS].map(cases => Object.keys(cases).length * Object.keys(WRITERS).length)
  console.log(
    `${name.padEnd(10)} ${(calls ?? 0) - missed.length} of ${calls} calls recovered exactly; ${run.length} of ${mentions} mentions run`,
  )
  if (name === 'Balanced') for (const fault of [...missed, ...run]) console.log(`  wrong: ${fault}`)
  return missed.length + run.length === 0
}

/** What Balanced makes of a reply: the calls that would run, and whether the model would be asked again. */
export async function outcomeOf(
  { stream, logOf }: Hooks,
  { reply, user = 'Carry on with the task.', result }: Mention,
  tools: Scene['tools'],
): Promise<{ calls: Call[]; isRetried: boolean }> {
  const calls: { name: string; arguments: string }[] = []
  let isRetried = false
  await logOf(async () => {
    for await (const chunk of stream(replay(response(tokens(reply))), user, {
      tools,
      results: result ? [result] : [],
    })) {
      if (chunk.type === 'block-end' && chunk.block.type === 'tool-call') calls.push(chunk.block)
      isRetried ||= chunk.type === 'finish' && chunk.reason.kind === 'error'
    }
  })
  return { calls: parsed(calls), isRetried }
}

export const BALANCED = { ...plugin.PRESETS.balanced, auditFile: false }

export async function run(): Promise<boolean> {
  const isHeld = await withPlugin(BALANCED, hooks =>
    measure('Balanced', async mention => (await outcomeOf(hooks, mention, TOOLS)).calls),
  )
  const peer = await peerHealer()
  await measure('oh-my-pi', async ({ reply }) => parsed(peer(tokens(reply))))
  return isHeld
}
