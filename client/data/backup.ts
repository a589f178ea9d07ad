// A copy of the saved settings in the browser. Version 1 kept its settings nowhere else.
import { CFG, isSame, type Settings } from '../../lib/core/settings/settings.ts'
import type { State } from '../../lib/hosts/dsh/routes/types.ts'
import type { Fault } from './api.ts'

const KEY = 'dsh-llm-injection-filter.v1'

/** Version 1 stored its default with everything else, and that limit hides the end of a long file from the rules. */
const OLD_MAX_SCAN_LEN = 16_384

/** Storage may be denied or full. The host's file is what counts, so neither is worth an error. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

export function keepCopy({ file, problem, saved }: State): void {
  if (file.exists && !problem) inStorage(storage => storage.setItem(KEY, JSON.stringify(saved)))
}

/** What the copy would change on a host that has no settings file. The host checks the values. */
export function copyToOffer({ file, config }: State): Partial<Settings> | undefined {
  const copy: unknown = file.exists ? undefined : inStorage(storage => JSON.parse(storage.getItem(KEY) ?? '{}'))
  const entries = Object.entries(copy ?? {}).filter(([key, value]) => {
    const isOldDefault = key === 'maxScanLen' && value === OLD_MAX_SCAN_LEN
    return Object.hasOwn(CFG, key) && !isOldDefault && !isSame(value, config[key as keyof Settings])
  })
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** Version 1 stored any value at all, and a bad one should not cost the rest. Resolves to the keys left out. */
export async function restore(
  copy: Partial<Settings>,
  save: (settings: Partial<Settings>) => Promise<Fault | undefined>,
): Promise<string[]> {
  const issues = (await save(copy))?.error?.issues
  const refused = Object.keys(copy).filter(key => issues?.some(issue => issue.key === key))
  if (refused.length === 0) return []
  const rest = Object.entries(copy).filter(([key]) => !refused.includes(key))
  return [...refused, ...(await restore(Object.fromEntries(rest), save))]
}
