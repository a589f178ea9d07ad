// Everything that differs between versions of dsh. Each difference is told by a feature, never by a version number.
import { randomUUID } from 'node:crypto'
import { PLUGIN } from '../../../core/messages/endings.ts'
import type { Agent, Context, HostSession, SessionEvent } from '../dsh.ts'

/** A message of ours for the model. The page shows its summary as a quiet line. */
export interface Note {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly { readonly type: 'text'; readonly text: string }[]
  readonly source: { readonly kind: string; readonly [field: string]: unknown }
}

/** A copy of the whole log, so read it once. From 0.1.2 a session has no `events`. */
export function eventsOf(session: HostSession): readonly SessionEvent[] {
  const events = session.snapshotEvents?.() ?? session.events
  if (!events) throw new Error("this dsh gives no way to read a session's log")
  return events
}

/** From this format of the log, a plugin is its own kind of source. Before it, such a kind cannot be migrated. */
const OWN_KIND_FORMAT = 4

/** The host bounds a notice's summary. */
const MAX_SUMMARY = 120

/** The source has no field of our own: later hosts refuse a whole session for one that they do not know. */
export function noteFor(agent: Agent | undefined, text: string, summary: string): Note {
  const hasOwnKind = (agent?.session.header?.version ?? 0) >= OWN_KIND_FORMAT
  const sender = hasOwnKind ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  const source = { ...sender, form: 'notice', summary: summary.slice(0, MAX_SUMMARY) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

interface Locale {
  readonly preference?: string
}

/** The language that the user chose in dsh. Only the web profile has one. From 0.1.7 it is in the `locale` row's config. */
export function hostsLanguage(ctx: Context): string | undefined {
  const settings = ctx.get('settings') as { get?(section: string): Locale | undefined } | undefined
  if (settings?.get) return settings.get('locale')?.preference
  const loader = ctx.get('loader') as
    | { entries?(): Iterable<{ options: { id?: string; config?: Locale } }> }
    | undefined
  return Array.from(loader?.entries?.() ?? []).find(({ options }) => options.id === 'locale')?.options.config
    ?.preference
}
