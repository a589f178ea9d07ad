import { changedKeys } from '../../config/check.ts'
import { LIMITS } from '../../config/limits.ts'
import { CFG, PRESETS } from '../../config/settings.ts'
import { DEFENSE_CATALOG } from '../../defenses/catalog.ts'
import { RULES } from '../../rules/catalog.ts'
import { SCRIPT_NAMES } from '../../text/script-names.ts'
import type { Routes, State } from '../../wire/routes.ts'
import type { LiveSettings } from '../live-settings.ts'
import type { RecordStore } from '../record-store.ts'
import { parseBody } from './http.ts'
import { tryDefenses, tryScan } from './trials.ts'

export interface Route<Answer = object> {
  /** It also answers GET, and takes a POST of any type. */
  reads?: true
  answer(body: Buffer, query: URLSearchParams): Answer | Promise<Answer>
}

function state(settings: LiveSettings, records: RecordStore): State {
  const config = settings.current()
  const { exists, saved, problem = records.problem() } = settings.onDisk()
  return {
    config,
    defaults: CFG,
    presets: PRESETS,
    row: Object.fromEntries(changedKeys(CFG, settings.row).map(key => [key, settings.row[key]])),
    saved,
    file: { path: settings.file.path, exists },
    problem,
    rules: RULES,
    defenses: DEFENSE_CATALOG,
    scripts: SCRIPT_NAMES,
    limits: LIMITS,
  }
}

/** What each route does. */
export function routeTable(
  settings: LiveSettings,
  records: RecordStore,
): { [Name in keyof Routes]: Route<Routes[Name]['answer']> } {
  return {
    state: { reads: true, answer: () => state(settings, records) },
    set: {
      async answer(body, query) {
        const flags = { reset: query.has('reset'), overwrite: query.has('overwrite'), restore: query.has('restore') }
        await settings.save(parseBody(body), flags)
        return state(settings, records)
      },
    },
    records: {
      reads: true,
      answer(_, query) {
        const sessionId = query.get('sessionId')
        return { records: records.newestFirst().filter(record => !sessionId || record.sessionId === sessionId) }
      },
    },
    'clear-records': {
      answer() {
        records.clear()
        return { records: [] }
      },
    },
    scan: { answer: body => tryScan(settings.current(), parseBody(body)) },
    preview: { answer: body => tryDefenses(settings.current(), parseBody(body)) },
  }
}
