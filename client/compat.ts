// Everything in the page that differs between versions of dsh. Each difference is told by a feature, never by a number.
import { useEffect, useRef, useSyncExternalStore } from 'react'
import type { Chat, ClientContext, Inbox, ModelStore, Session, SessionProps, SessionSnapshot } from './dsh.ts'
import { guarded } from './guarded.ts'

/** From 0.1.2 the chat is not part of the session's snapshot, and the slot has a hook for it. */
export function useChat<Selected>(props: SessionProps, select: (chat: Chat) => Selected): Selected | undefined {
  return props.useChat ? props.useChat(select) : props.useSession?.(({ chat }) => chat && select(chat))
}

/** The hosts with that hook leave a plugin's notices out of the conversation. */
export const drawsNotices = (props: SessionProps): boolean => !props.useChat

/** The message box is a textarea, and on later hosts an editable element. */
export function focusComposer(): void {
  document.querySelector<HTMLElement>('textarea:not(.lif-input), [role=textbox][contenteditable=true]')?.focus()
}

const NO_MODELS: ModelStore = { subscribe: () => () => {}, getSnapshot: () => ({ current: null }) }

/** The model that the session's next request will go to, where the host tells. */
export function useChosenModel(ctx: ClientContext, sessionId: string): { provider: string; model: string } | null {
  const find = () => ctx.get('modelDirectories')?.directoryFor?.(sessionId).store
  const store = guarded('find the chosen model', find) ?? NO_MODELS
  return useSyncExternalStore(
    listener => store.subscribe(listener),
    () => store.getSnapshot().current,
  )
}

/** Why a message could not be sent: the host's words, or what this host needs first. */
export type NotSent = { message: string } | 'draft' | 'unsupported'

/** A session as it is at this moment, whichever host it is on. */
export interface LiveSession extends Omit<SessionSnapshot, 'chat'> {
  chat?: Chat
  loadOlder(): Promise<void>
  send(text: string, mode: 'queue' | 'steer'): Promise<NotSent | undefined>
  /** Resolves to whether the message was taken out of the queue. Absent on a host that cannot. */
  unqueue?(id: string): Promise<boolean>
}

/** Only what the user typed as plain text can be taken out of the queue and sent again. */
function queueOf(inbox: Inbox | undefined): SessionSnapshot['queue'] {
  return inbox?.['next-turn']?.map(({ id, source, content }) => {
    const isTypedText = source.kind === 'user' && content.every(block => block.type === 'text')
    return { id, placement: 'queued', text: isTypedText ? content.map(block => block.text).join('\n') : null }
  })
}

/** Gives a way to read the session from a handler that outlasts the render in which it began. */
export function useLiveSession(ctx: ClientContext, props: SessionProps): () => LiveSession {
  const snapshot = props.useSession?.(all => all)
  const chat = useChat(props, all => all)
  const composer = props.useInput?.(all => all)
  const inbox = props.useProjection?.('inbox')
  const { sessionId, inputActions } = props
  const session: Session | undefined = guarded(
    'find the session',
    () => ctx.get('sessions')?.binding?.(sessionId)?.session,
  )

  const live: LiveSession = {
    ...snapshot,
    queue: snapshot?.queue ?? queueOf(inbox),
    chat,
    async loadOlder() {
      await session?.loadOlder?.()
      // The hooks above tell of the new page only at the next render.
      await new Promise(resolve => setTimeout(resolve, 50))
    },
    async send(text, mode) {
      const outcome = await session?.prompt?.([{ type: 'text', text }], mode)
      if (outcome) return outcome.ok ? undefined : { message: outcome.error?.message ?? '' }
      // With no way to the session there is only the message box, and only while it is empty.
      if (!inputActions || !composer) return 'unsupported'
      if (composer.draft !== '' || (composer.attachmentIds ?? composer.imageIds)?.length) return 'draft'
      inputActions.setDraft(text)
      inputActions.submit()
      return undefined
    },
    unqueue: session?.updateQueue && (async id => !!(await session.updateQueue?.(id, { kind: 'remove' }))?.ok),
  }
  const latest = useRef(live)
  useEffect(() => void (latest.current = live))
  return () => latest.current
}
