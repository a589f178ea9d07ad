// How versions of dsh differ in their sessions and messages. Each is told by a feature, never by a version number.
import { randomUUID } from 'node:crypto'
import { PLUGIN } from '../../../core/messages/endings.ts'
import type { Agent, Context, HostMessage, HostSession, SessionEvent } from '../dsh.ts'
import { serviceOf } from '../services.ts'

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

/**
 * A message of ours for the model, whose summary the page shows as a quiet line. Its source has no field of our own:
 * later hosts refuse a whole session for one that they do not know.
 */
export function noteFor(agent: Agent | undefined, text: string, summary: string): HostMessage {
  const hasOwnKind = (agent?.session.header?.version ?? 0) >= OWN_KIND_FORMAT
  const sender = hasOwnKind ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  const source = { ...sender, form: 'notice', summary: summary.slice(0, MAX_SUMMARY) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/** The language that the user chose in dsh. Only the web profile has one. From 0.1.7 it is in the `locale` row's config. */
export function hostsLanguage(ctx: Context): string | undefined {
  const settings = serviceOf(ctx, 'settings')
  if (settings?.get) return settings.get('locale')?.preference
  const rows = Array.from(serviceOf(ctx, 'loader')?.entries?.() ?? [])
  return rows.find(({ options }) => options.id === 'locale')?.options.config?.preference
}
