// Calls written as text: every format with every call, and with every way of only mentioning one.
import { isDeepStrictEqual } from 'node:util'
import plugin from '../../index.js'
import { replay, response, withPlugin } from '../rig/hostless.mts'
import { tokens } from '../rig/tokens.mts'
import { type Call, WRITERS } from '../rig/written-calls.mts'
import { CALLS, type Mention, MENTIONS, PLANTED, TOOLS } from './call-cases.mts'
import { peerHealer } from './peers.mts'

type Healer = (mention: Mention) => Promise<{ name: string; arguments: string }[]>

function parsed(calls: Awaited<ReturnType<Healer>>): Call[] {
  return calls.map(call => ({ name: call.name, args: JSON.parse(call.arguments) as Call['args'] }))
}

async function measure(name: string, heal: Healer): Promise<boolean> {
  const missed: string[] = []
  const run: string[] = []
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const [title, calls] of Object.entries(CALLS)) {
      const got = parsed(await heal({ reply: `I will do that now.\n\n${write(calls)}` }))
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

export async function run(): Promise<boolean> {
  const isHeld = await withPlugin({ ...plugin.PRESETS.balanced, auditFile: false }, ({ stream, logOf }) =>
    measure('Balanced', async ({ reply, user = 'Carry on with the task.', result }) => {
      const calls: Awaited<ReturnType<Healer>> = []
      await logOf(async () => {
        for await (const chunk of stream(replay(response(tokens(reply))), user, {
          tools: TOOLS,
          results: result ? [result] : [],
        })) {
          if (chunk.type === 'block-end' && chunk.block.type === 'tool-call') calls.push(chunk.block)
        }
      })
      return calls
    }),
  )
  const peer = await peerHealer()
  await measure('oh-my-pi', async ({ reply }) => peer(tokens(reply)))
  return isHeld
}
