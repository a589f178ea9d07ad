import type { LiveSession, NotSent } from '../compat.ts'
import type { Chat } from '../dsh.ts'

const startOf = (chat: Chat | undefined, turn: number) =>
  chat?.locations
    .getTurn(turn)
    .map(key => chat.nodes.get(key))
    .findLast(node => node?.kind === 'user')?.data

/**
 * What the user typed to start `turn`; empty if that was only an image, or something else started it.
 * `typed` is the host's memory of it, for when the conversation shows what a defense made of it.
 */
export async function findRequest(session: () => LiveSession, turn: number, typed?: string): Promise<string> {
  // After a reload only the end of a long turn is in the page.
  for (let { chat, hasMore } = session(); hasMore && !startOf(chat, turn) && !chat?.timeline?.turns.get(turn)?.start;) {
    const first = chat?.order[0]
    await session().loadOlder()
    ;({ chat, hasMore } = session())
    if (chat?.order[0] === first) break
  }
  const start = startOf(session().chat, turn)
  const shown = start?.content?.flatMap(block => (block.type === 'text' && block.text) || []).join('\n')
  return shown ? (start?.source?.typed ?? typed ?? shown) : ''
}

/**
 * Sends `text` so that it runs before any follow-up that is waiting. The host's queue can only be added to at its
 * end, so the follow-ups are taken out and put back. `unsent` are those that it would not take back.
 */
export async function sendFirst(session: LiveSession, text: string): Promise<{ why?: NotSent; unsent: string[] }> {
  const waiting = session.queue?.filter(({ placement }) => placement === 'queued') ?? []
  // An image cannot be put back. A message that steers goes ahead too, though in one turn with the first follow-up.
  if (waiting.some(item => item.text === null || !session.unqueue)) {
    return { why: await session.send(text, 'steer'), unsent: [] }
  }
  const taken: string[] = []
  for (const item of waiting) if (await session.unqueue?.(item.id)) taken.push(item.text ?? '')
  let why = await session.send(text, 'queue')
  const unsent: string[] = []
  for (const followUp of taken) {
    why ??= await session.send(followUp, 'queue')
    if (why) unsent.push(followUp)
  }
  return { why, unsent }
}
