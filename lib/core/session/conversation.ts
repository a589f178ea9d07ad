// What the judge is told of a conversation.
import type { TextContext } from '../detect/rule.ts'
import { isAbsolute, workspacePath } from '../text/path.ts'
import type { Session } from './session.ts'

/** What is known of the conversation. Any of it may be unknown. */
export interface Conversation extends Pick<TextContext, 'user' | 'earlier' | 'history'> {
  readonly workspace?: string
  /** The folder that relative paths start from, if it is not the workspace. */
  readonly directory?: string
}

/** A path that the model spelled, as rules, records and ignore patterns name it. */
export function pathIn({ workspace, directory = workspace }: Conversation, path: string): string {
  const isMoved = directory !== workspace && !isAbsolute(path) && !path.startsWith('~')
  return workspacePath(isMoved ? `${directory}/${path}` : path, workspace)
}

/** One message of a request. `host` is context that the agent adds by itself, which often has the user's role. */
export interface ChatMessage {
  readonly from: 'user' | 'model' | 'tool' | 'host'
  readonly text: string
  /** The ids of the calls that the model made in it. */
  readonly callIds?: readonly string[]
}

/** How much of a conversation's end is searched, which bounds the cost of each question. */
const RECENT = 200_000

/** What one kind of speaker said, the latest first. */
function saidBy(speaker: string, messages: readonly ChatMessage[], most = Infinity): string[] {
  const said: string[] = []
  for (let at = messages.length - 1, room = RECENT; at >= 0 && room > 0 && said.length < most; at--) {
    const { from, text: words } = messages[at] as ChatMessage
    if (from !== speaker) continue
    said.push(said.length === 0 ? words : words.slice(-room))
    room -= words.length + 1
  }
  return said
}

/**
 * The conversation of a request with these `messages`. The session, if it is known, has the user's words as typed
 * and from before a compaction. The history is read when a rule first asks, which is rare.
 */
export function conversationOf(messages: readonly ChatMessage[], session?: Session): Conversation {
  const typed = session?.requests.length ? [...session.requests] : undefined
  const requests = (most?: number): string[] => typed ?? saidBy('user', messages, most)
  const histories = new Map<string, string>()
  return {
    workspace: session?.workspace,
    directory: session?.directory,
    user: requests(1)[0],
    earlier: () => requests().slice(1),
    history(speaker) {
      const said = (): string[] => (speaker === 'user' ? [...requests()] : saidBy(speaker, messages))
      if (!histories.has(speaker)) histories.set(speaker, said().reverse().join('\n').slice(-RECENT))
      return histories.get(speaker) ?? ''
    },
  }
}

/** A conversation that is only this request, or nothing. */
export function afterRequest(request: string | undefined): Conversation {
  return conversationOf(request === undefined ? [] : [{ from: 'user', text: request }])
}
