import type { DefenseHook } from '../../lib/wire/routes.ts'
import { useSave } from '../data/hooks.ts'
import { describeFault } from '../i18n/describe-fault.ts'
import { useT } from '../services.ts'
import type { EntriesEdit } from './entries.ts'

/** Saves edits of one hook. The setting is replaced whole, so the other hooks are sent along as they are. */
export function useHookEdit(hook: DefenseHook): { edit(change: EntriesEdit): Promise<boolean>; error?: string } {
  const t = useT()
  const { save, fault } = useSave()
  return {
    edit: change => save(({ defenses }) => ({ defenses: { ...defenses, [hook]: change(defenses[hook]) } })),
    error: describeFault(t, fault),
  }
}
