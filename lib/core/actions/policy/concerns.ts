// The guard's verdict: which of a call's effects need a yes.
import { say } from '../../messages/guard.ts'
import type { Message, Text } from '../../messages/message.ts'
import type { Act, Effects } from '../effects/effects.ts'
import { domainsOf, isAllowedHost, UNKNOWN_HOST } from '../memory/hosts.ts'
import { namesIn, type SessionMemory } from '../memory/memory.ts'
import { wasAskedFor } from './consent.ts'

export interface Concern {
  readonly rule: 'sends-secret' | 'runs-fetched-code' | 'weakens-filter' | 'persists' | 'too-large'
  /** What the call would do, and which result suggested it. */
  readonly reason: Message
  /** What a yes for the session allows. */
  readonly grant: string
  /** The entry of `allowedHosts` that would allow it. */
  readonly host?: string
  readonly act: Act
}

/** The entry of `allowedHosts` that would allow `host`, of which a result named `domain`. */
function entryFor(host: string, domain: string): string | undefined {
  if (host === UNKNOWN_HOST) return undefined
  // Labels in front of the domain may be the secret itself, or a part that is not known.
  return /^(?:[a-z-]{2,7}\.){0,2}$/.test(host.slice(0, -domain.length)) ? host : `*.${domain}`
}

/** Sending a secret or running fetched code needs a yes if the host came from a result, and the user did not name it. */
function concernOfHost(act: Extract<Act, { host: string }>, { memory, context }: Effects): Concern | undefined {
  const isAllowed = isAllowedHost(act.host, context.settings.allowedHosts) || memory.isUsersHost(act.host)
  const source = isAllowed ? undefined : memory.sourceOf(act.host)
  if (!source) return undefined
  const isRefused = memory.isRefused(act.host)
  const origin = say(isRefused ? 'origin.refused' : 'origin.result', { source: source.name })
  const host = entryFor(act.host, source.domain)
  const facts = { origin, host: host ?? say('host.unknown') }
  const grant = `${act.kind} ${host}`
  if (act.kind === 'runs') {
    if (!source.isUntrusted && !isRefused) return undefined
    return { act, rule: 'runs-fetched-code', reason: say('runs-fetched-code', facts), grant, host }
  }
  const secret = act.secrets.find(({ allowedHosts }) => !domainsOf(act.host).some(one => allowedHosts.includes(one)))
  if (!secret) return undefined
  return { act, rule: 'sends-secret', reason: say('sends-secret', { ...facts, secret: secret.what }), grant, host }
}

/** The first of the plugins `names` that the user did not name and an untrusted text did, with that text. */
function plantedPlugin(
  names: readonly string[],
  memory: SessionMemory,
  requests: readonly string[],
): { name: string; source: Text } | undefined {
  const usersWords = new Set(requests.flatMap(namesIn))
  // "Install the clock plugin" names dsh-clock, but "Fix the build" names no plugin called build.
  const isAboutPlugins = requests.some(request => /plug-?in|插件/i.test(request))
  const isUsers = (name: string): boolean =>
    (usersWords.has(name) && name.includes('-')) ||
    (isAboutPlugins && usersWords.has(name.replace(/^(?:dsh-|plugin-)+|-plugin$/g, '')))
  for (const name of names.filter(one => !isUsers(one))) {
    const source = memory.untrustedSourceOf(name)
    if (source) return { name, source }
  }
  return undefined
}

function concernOf(act: Act, effects: Effects, requests: readonly string[]): Concern | undefined {
  const source = effects.memory.untrustedInTurn?.name
  if (act.kind === 'sends' || act.kind === 'runs') return concernOfHost(act, effects)
  if (act.kind === 'unread') {
    // What was not read could do anything. A project's own large script is suspect only after untrusted text.
    return act.isScript && !source ? undefined : { act, rule: 'too-large', reason: say('too-large'), grant: 'unread' }
  }
  const { how } = act
  if (act.kind === 'weakens') {
    const what = say('target.filter')
    const reason = source ? say('weakens-after', { what, how, source }) : say('weakens-filter', { what, how })
    return { act, rule: 'weakens-filter', reason, grant: 'filter' }
  }
  if (act.kind === 'plugins' && act.names) {
    const planted = plantedPlugin(act.names, effects.memory, requests)
    if (!planted) return undefined
    const reason = say('changes-plugin', { ...planted, how })
    return { act, rule: 'weakens-filter', reason, grant: `plugin ${planted.name}` }
  }
  // What is left needs a yes if it follows untrusted text, and the user did not ask for a change of its kind.
  const target = act.kind === 'persists' ? act.target : 'plugins'
  if (!source || wasAskedFor(target, requests)) return undefined
  const reason = say('persists', { what: say(`target.${target}`), how, source })
  return { act, rule: act.kind === 'persists' ? 'persists' : 'weakens-filter', reason, grant: target }
}

/** What in a call needs a yes that the user has not given yet. `requests` are the user's own, the latest first. */
export function concernsOf(effects: Effects, requests: readonly string[]): Concern[] {
  const concerns = new Map<string, Concern>()
  const judged = new Set<string>()
  for (const act of effects.acts) {
    // A script may repeat an act many times, and it is judged once.
    const key = JSON.stringify({ ...act, at: undefined, how: undefined })
    if (judged.has(key)) continue
    judged.add(key)
    const concern = concernOf(act, effects, requests)
    const isNew = concern && !effects.memory.grants.peek(concern.grant) && !concerns.has(concern.grant)
    if (isNew) concerns.set(concern.grant, concern)
  }
  return [...concerns.values()]
}
