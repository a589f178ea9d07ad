import { isSame, type Settings } from '../../lib/core/settings/settings.ts'
import type { ListEdit, SetRequest, State } from '../../lib/hosts/dsh/routes/types.ts'

type Layers = Pick<State, 'config' | 'saved'>

/** The change that takes back `change`, if it did anything. Of a list it touches only the items that `change` did. */
export function undoOf(change: SetRequest, before: Layers, after: Layers): SetRequest | undefined {
  const keys = (Object.keys(change) as (keyof Settings)[]).filter(key => !isSame(before.config[key], after.config[key]))
  const entries = keys.map(key => {
    const [was, is] = [before.config[key], after.config[key]]
    if (!Array.isArray(was) || !Array.isArray(is) || !change[key] || Array.isArray(change[key])) {
      return [key, before.saved[key] ?? null]
    }
    const { add = [], remove = [] } = change[key] as ListEdit
    // The host turns a language into scripts, which `add` then does not name.
    const isRespelled = add.some(item => !is.includes(item))
    const added = is.filter(item => !was.includes(item) && (isRespelled || add.includes(item)))
    return [key, { add: remove.filter(item => was.includes(item)), remove: added }]
  })
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}
