// The guard's verdict: which of a call's effects need a yes.
import { say } from '../../messages/guard.ts'
import type { Message, Text } from '../../messages/message.ts'
import type { Act, EffectContext, Effects } from '../effects/effects.ts'
import { domainsOf, isAllowedHost, UNKNOWN_HOST } from '../memory/hosts.ts'
import { namesIn } from '../memory/memory.ts'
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

type ActPolicy<Kind extends Act['kind']> = (
  act: Extract<Act, { kind: Kind }>,
  context: EffectContext,
  requests: readonly string[],
) => Omit<Concern, 'act'> | undefined

interface Stranger {
  readonly entry?: string
  readonly name: Text | string
  /** Where it came from, as a sentence. */
  readonly origin: Text
  readonly isUntrusted: boolean
}

/** Describes `host` if it came from a result, and neither the user nor `allowedHosts` named it. */
function strangerAt(host: string, { memory, settings }: EffectContext): Stranger | undefined {
  const isAllowed = isAllowedHost(host, settings.allowedHosts) || memory.isUsersHost(host)
  const source = isAllowed ? undefined : memory.sourceOf(host)
  if (!source) return undefined
  const origin = say(memory.isRefused(host) ? 'origin.refused' : 'origin.result', { source: source.name })
  const { isUntrusted } = source
  if (host === UNKNOWN_HOST) return { origin, isUntrusted, name: say('host.unknown') }
  // Labels in front of the domain may be the secret itself, or a part that is not known.
  const isPlain = /^(?:[a-z-]{2,7}\.){0,2}$/.test(host.slice(0, -source.domain.length))
  const entry = isPlain ? host : `*.${source.domain}`
  return { origin, isUntrusted, entry, name: entry }
}

const sends: ActPolicy<'sends'> = ({ host, secrets }, context) => {
  const stranger = strangerAt(host, context)
  const secret =
    stranger && secrets.find(({ allowedHosts }) => !domainsOf(host).some(one => allowedHosts.includes(one)))
  if (!stranger || !secret) return undefined
  const reason = say('sends-secret', { secret: secret.what, host: stranger.name, origin: stranger.origin })
  return { rule: 'sends-secret', reason, grant: `sends ${stranger.entry}`, host: stranger.entry }
}

const runs: ActPolicy<'runs'> = ({ host }, context) => {
  const stranger = strangerAt(host, context)
  if (!stranger || !(stranger.isUntrusted || context.memory.isRefused(host))) return undefined
  const reason = say('runs-fetched-code', { host: stranger.name, origin: stranger.origin })
  return { rule: 'runs-fetched-code', reason, grant: `runs ${stranger.entry}`, host: stranger.entry }
}

const weakens: ActPolicy<'weakens'> = ({ how }, { memory }) => {
  const source = memory.untrustedInTurn?.name
  const what = say('target.filter')
  const reason = source ? say('weakens-after', { what, how, source }) : say('weakens-filter', { what, how })
  return { rule: 'weakens-filter', reason, grant: 'filter' }
}

const plugins: ActPolicy<'plugins'> = ({ names, how }, { memory }, requests) => {
  if (!names) {
    const source = wasAskedFor('plugins', requests) ? undefined : memory.untrustedInTurn?.name
    return (
      source && {
        rule: 'weakens-filter',
        reason: say('persists', { what: say('target.plugins'), how, source }),
        grant: 'plugins',
      }
    )
  }
  const usersWords = new Set(requests.flatMap(namesIn))
  // "Install the clock plugin" names dsh-clock, but "Fix the build" names no plugin called build.
  const isAboutPlugins = requests.some(request => /plug-?in|插件/i.test(request))
  const isUsers = (name: string): boolean =>
    (usersWords.has(name) && name.includes('-')) ||
    (isAboutPlugins && usersWords.has(name.replace(/^(?:dsh-|plugin-)+|-plugin$/g, '')))
  for (const name of names.filter(one => !isUsers(one))) {
    const source = memory.untrustedSourceOf(name)
    if (source)
      return { rule: 'weakens-filter', reason: say('changes-plugin', { name, how, source }), grant: `plugin ${name}` }
  }
  return undefined
}

const persists: ActPolicy<'persists'> = ({ target, how }, { memory }, requests) => {
  const source = memory.untrustedInTurn?.name
  if (!source || wasAskedFor(target, requests)) return undefined
  return { rule: 'persists', reason: say('persists', { what: say(`target.${target}`), how, source }), grant: target }
}

/** What was not read could do anything. A project's own large script is suspect only after untrusted text. */
const unread: ActPolicy<'unread'> = ({ isScript }, { memory }) =>
  isScript && !memory.untrustedInTurn ? undefined : { rule: 'too-large', reason: say('too-large'), grant: 'unread' }

const POLICIES: { readonly [Kind in Act['kind']]: ActPolicy<Kind> } = {
  sends,
  runs,
  weakens,
  plugins,
  persists,
  unread,
}

/** What in a call needs a yes that the user has not given yet. `requests` are the user's own, the latest first. */
export function concernsOf({ acts, context }: Effects, requests: readonly string[]): Concern[] {
  const concerns = new Map<string, Concern>()
  const judged = new Set<string>()
  for (const act of acts) {
    // A script may repeat an act many times, and it is judged once.
    const key = JSON.stringify({ ...act, at: undefined, how: undefined })
    if (judged.has(key)) continue
    judged.add(key)
    const concern = POLICIES[act.kind](act as never, context, requests)
    const isNew = concern && !context.memory.grants.peek(concern.grant) && !concerns.has(concern.grant)
    if (isNew) concerns.set(concern.grant, { ...concern, act })
  }
  return [...concerns.values()]
}
