// What each route of the web page does.
import { DEFENSE_CATALOG } from '../../../core/input/catalog.ts'
import { say } from '../../../core/messages/host.ts'
import { dayOf } from '../../../core/records/stats.ts'
import { changedKeys } from '../../../core/settings/check.ts'
import { CFG, LIMITS, PRESETS, type Settings } from '../../../core/settings/settings.ts'
import { quote } from '../../../core/text/escape.ts'
import { SCRIPT_NAMES } from '../../../core/text/script-names.ts'
import { readStats } from '../../../storage/counts-file.ts'
import { revisionOf } from '../../../storage/settings-file.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { describeHost, describeSession } from './describe.ts'
import { parseBody, Refusal } from './http.ts'
import { tryDefenses, tryScan } from './trials.ts'
import type { Routes, State } from './types.ts'

export interface Route<Answer = object> {
  /** The route changes nothing, so it also answers GET and takes a POST of any content type. */
  reads?: true
  answer(body: Buffer, query: URLSearchParams): Answer | Promise<Answer>
}

function state(runtime: Runtime): State {
  const { live, records, projects, faults } = runtime
  const config = live.current()
  const untested = faults.list().find(({ kind }) => kind === 'untested')
  const { exists, saved, problem = records.problem() } = live.onDisk()
  const weakenedBy = (next: Partial<Settings>) => runtime.engine.weakenedKeys(config, { ...config, ...next })
  return {
    config,
    defaults: CFG,
    presets: PRESETS,
    weakens: {
      strict: weakenedBy(PRESETS.strict),
      balanced: weakenedBy(PRESETS.balanced),
      reset: weakenedBy(live.row),
    },
    row: Object.fromEntries(changedKeys(CFG, live.row).map(key => [key, live.row[key]])),
    saved,
    file: { path: live.file.path, exists, copy: live.copy },
    revision: revisionOf(saved),
    problem,
    projectProblems: projects.problems(),
    faults: faults.list().filter(({ kind }) => kind !== 'untested'),
    untestedHost: untested?.message,
    held: { count: records.newestFirst().length, since: records.since },
    bannerLanguage: runtime.language(),
    rules: runtime.engine.RULES,
    defenses: DEFENSE_CATALOG,
    scripts: SCRIPT_NAMES,
    limits: LIMITS,
  }
}

const DEFAULT_DAYS = 14
const MAX_DAYS = 366

function recentStats(folder: string, asked: string | null): Routes['stats']['answer'] {
  const length = Number(asked ?? DEFAULT_DAYS)
  if (!Number.isInteger(length) || length < 1 || length > MAX_DAYS) {
    throw new Refusal(400, say('mistyped', { field: 'days', value: quote(asked), wanted: `1-${MAX_DAYS}` }))
  }
  const days = Array.from({ length }, (_, index) => {
    const date = new Date()
    date.setDate(date.getDate() - length + 1 + index)
    return dayOf(date)
  })
  return { ...readStats(folder, { since: days[0] }), days }
}

export function routeTable(ctx: Context, runtime: Runtime): { [Name in keyof Routes]: Route<Routes[Name]['answer']> } {
  const { live, records } = runtime
  return {
    state: { reads: true, answer: () => state(runtime) },
    set: {
      async answer(body, query) {
        const flags = { reset: query.has('reset'), overwrite: query.has('overwrite'), restore: query.has('restore') }
        await live.save(parseBody(body), { ...flags, revision: query.get('revision') ?? undefined })
        return state(runtime)
      },
    },
    records: {
      reads: true,
      answer(_, query) {
        const id = query.get('sessionId')
        return { records: records.newestFirst().filter(one => !id || one.sessionId === id || one.rootSessionId === id) }
      },
    },
    'clear-records': {
      answer() {
        records.clear()
        return { records: [] }
      },
    },
    scan: { answer: body => tryScan(ctx, runtime, parseBody(body)) },
    preview: { answer: body => tryDefenses(runtime, parseBody(body)) },
    stats: { reads: true, answer: (_, query) => recentStats(runtime.folder, query.get('days')) },
    host: { reads: true, answer: () => describeHost(ctx) },
    session: { reads: true, answer: (_, query) => describeSession(runtime, query) },
  }
}
