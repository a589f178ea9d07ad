import { useEffect, useState } from 'react'
import type { Ending } from '../../lib/core/messages/endings.ts'
import { useChat, useLiveSession } from '../compat.ts'
import { Button } from '../controls/Button.tsx'
import { Icon } from '../controls/Icon.tsx'
import { ErrorText } from '../controls/Notice.tsx'
import { call } from '../data/api.ts'
import { useFeed } from '../data/hooks.ts'
import type { SessionProps, Turn } from '../dsh.ts'
import { describeFault, textOr } from '../i18n/translate.ts'
import { Sample } from '../records/Evidence.tsx'
import { useServices, useT } from '../services.ts'
import { Notes } from './Notes.tsx'
import { endingOfTurn, hideTag } from './ending.ts'
import { findRequest, sendFirst } from './retry.ts'
import { type Step, wayOut } from './way-out.ts'

interface Props extends SessionProps {
  turn: Turn
}

/** The banner of rejected calls has no sample, and nobody can tell a false alarm without one. */
function LastRejected({ sessionId, turn }: Props) {
  const records = useFeed('records', { sessionId }).value?.records
  const last = records?.find(one => one.action === 'rejected' && one.sessionId === sessionId && one.turn === turn.turn)
  return last?.sample ? <Sample text={last.sample} hit={last.hit} /> : null
}

function Steps({ ending, turn, onError, ...props }: Props & { ending: Ending; onError(error?: string): void }) {
  const { t, ctx, saver } = useServices()
  const state = useFeed('state')
  const session = useLiveSession(ctx, props)
  const isRunning = props.useSession?.(({ running }) => running)
  const workspace = useFeed('session', { sessionId: props.sessionId }).value?.workspace
  const isReachable = !state.fault
  // "Cannot reach dsh" is no longer true once it answers.
  useEffect(() => void (isReachable && onError(undefined)), [isReachable, onError])
  const [isSending, setSending] = useState(false)

  async function requestOfTurn(): Promise<string> {
    const query = { sessionId: props.sessionId, turn: String(turn.turn) }
    const typed = (await call('session', { query })).value?.typed
    // Sent again as it is shown, a request that a defense rewrote would be rewritten twice.
    const unknown = state.value?.config.defenses.user.length ? '' : undefined
    return (await findRequest(session, turn.turn, typed ?? unknown)) || t('card.again')
  }

  /** Resolves to why it could not. */
  async function take({ change, note, request: own }: Step): Promise<string | undefined> {
    // A rule that was turned off a moment ago must be off before the model answers.
    await saver.settled()
    const fault = change && (await saver.save(change))
    if (fault) return describeFault(t, fault)
    const request = own ?? (await requestOfTurn())
    const { why, unsent } = await sendFirst(session(), note ? `${request}\n\n${note}` : request)
    const reason = typeof why === 'object' ? t('card.failed', why) : why && t(`card.${why}`)
    return unsent.length > 0 ? [reason, t('card.unsent'), ...unsent].join('\n') : reason
  }

  async function press(step: Step) {
    setSending(true)
    onError(await take(step).catch((error: unknown) => t('card.failed', { message: String(error) })))
    setSending(false)
  }

  if (!state.value && !state.fault) return null
  const { advice, steps } = wayOut(t, ending, state.value && { ...state.value, workspace })
  return (
    <>
      {state.value?.bannerLanguage !== t.language && <p>{textOr(t, `card.cause.${ending.code}`, '')}</p>}
      <p>{advice}</p>
      <div className="lif-buttons lif-large">
        {steps.map((step, index) => (
          <Button
            key={step.label}
            look={index === 0 ? 'primary' : 'link'}
            inert={isSending || isRunning}
            onClick={() => press(step)}
          >
            {step.label}
          </Button>
        ))}
      </div>
    </>
  )
}

/** The way out of a turn that the filter ended. The host's banner says what happened, unless in another language. */
export function Card(props: Props) {
  const t = useT()
  const isPast = useChat(props, chat => !!chat.timeline?.turns.has(props.turn.turn + 1))
  const isSubagent = props.useSession?.(({ subagent }) => !!subagent)
  const [error, setError] = useState<string>()
  useEffect(() => hideTag(props.turn))
  // Newer hosts draw every entry of this slot without asking `select`.
  const ending = endingOfTurn(props.turn)
  if (!ending) return null
  return (
    <>
      <Notes {...props} />
      <section className="lif-card" data-past={isPast} aria-label={t('card.title')} tabIndex={-1}>
        <h3>
          <Icon name="shield" />
          {t('card.title')}
        </h3>
        {!isPast && ending.code === 'rejections' && <LastRejected {...props} />}
        {!isPast &&
          (isSubagent ? <p>{t('card.subagent')}</p> : <Steps {...props} ending={ending} onError={setError} />)}
        <ErrorText isReply>{error}</ErrorText>
      </section>
    </>
  )
}
