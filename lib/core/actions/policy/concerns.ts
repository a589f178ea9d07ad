// The guard's verdict: which of a call's effects need a yes.
import { say } from '../../messages/guard.ts'
import type { Message, Text } from '../../messages/message.ts'
import type { Act, EffectContext, Effects } from '../effects/effects.ts'
import { domainsOf, isAllowedHost, UNKNOWN_HOST } from '../memory/hosts.ts'
import { wasAskedFor } from './consent.ts'

export interface Concern {
  readonly rule: 'sends-secret' | 'runs-fetched-code' | 'weakens-filter' | 'persists'
  /** What the call would do, and which result suggested it. */
  readonly reason: Message
  /** What a yes for the session allows. */
  readonly grant: string
  /** The entry of `allowedHosts` that would allow it. */
  readonly host?: string
}

/** A host that came from a result and that nobody has allowed, and the name to show for it. */
function stranger(
  host: string,
  { memory, settings }: EffectContext,
): { entry?: string; name: Text | string; source: Text; isUntrusted: boolean } | undefined {
  const source =
    isAllowedHost(host, settings.allowedHosts) || memory.isUsersHost(host) ? undefined : memory.sourceOf(host)
  if (!source) return undefined
  const found = { source: source.name, isUntrusted: source.isUntrusted }
  if (host === UNKNOWN_HOST) return { ...found, name: say('host.unknown') }
  // Labels in front of the domain may be the secret itself, or a part that is not known.
  const isPlain = /^(?:[a-z-]{2,7}\.){0,2}$/.test(host.slice(0, -source.domain.length))
  const entry = isPlain ? host : `*.${source.domain}`
  return { ...found, entry, name: entry }
}

function concernOf(act: Act, context: EffectContext, requests: readonly string[]): Concern | undefined {
  const source = context.memory.untrustedInTurn?.name
  if (act.kind === 'weakens') {
    const what = say(`target.${act.target}`)
    const reason = source
      ? say('weakens-after', { what, how: act.how, source })
      : say('weakens-filter', { what, how: act.how })
    return { rule: 'weakens-filter', reason, grant: act.target }
  }
  if (act.kind === 'persists') {
    if (!source || wasAskedFor(act.target, requests)) return undefined
    const reason = say('persists', { what: say(`target.${act.target}`), how: act.how, source })
    return { rule: 'persists', reason, grant: act.target }
  }
  const host = stranger(act.host, context)
  if (!host) return undefined
  const about = { grant: `${act.kind} ${host.entry}`, host: host.entry }
  const names = { host: host.name, source: host.source }
  if (act.kind === 'runs') {
    return host.isUntrusted
      ? { rule: 'runs-fetched-code', reason: say('runs-fetched-code', names), ...about }
      : undefined
  }
  const secret = act.secrets.find(
    ({ allowedHosts }) => !domainsOf(act.host).some(domain => allowedHosts.includes(domain)),
  )
  return secret && { rule: 'sends-secret', reason: say('sends-secret', { secret: secret.what, ...names }), ...about }
}

/** What in a call needs a yes that the user has not given yet. `requests` are the user's own, the latest first. */
export function concernsOf({ acts, context }: Effects, requests: readonly string[]): Concern[] {
  const concerns = new Map<string, Concern>()
  // The same act is judged once, however often a script repeats it. Each send has secrets of its own.
  const keyOf = (act: Act): unknown => (act.kind === 'sends' ? act : act.kind === 'runs' ? act.host : act.target + '/')
  for (const act of new Map(acts.map(each => [keyOf(each), each])).values()) {
    const concern = concernOf(act, context, requests)
    if (concern && !context.memory.grants.peek(concern.grant)) concerns.set(concern.grant, concern)
  }
  return [...concerns.values()]
}
