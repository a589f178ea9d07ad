import { useEffect, useId, useState, useSyncExternalStore } from 'react'
import type { Routes, SetFlag, State } from '../../lib/hosts/dsh/routes/types.ts'
import { describeFault } from '../i18n/translate.ts'
import { useServices } from '../services.ts'
import { type Answer, call, type Fault, type Query, type Result, type Route } from './api.ts'
import type { Cell } from './cell.ts'
import { circumstances, type Edit } from './saver.ts'

const TYPING_PAUSE_MS = 250

export const useCell = <Value>(cell: Cell<Value>): Value => useSyncExternalStore(cell.subscribe, cell.get)

/** A route's answer, kept fresh. */
export function useFeed<Name extends Route>(route: Name, query?: Query): Result<Answer<Name>> & { refresh(): unknown } {
  const feed = useServices().feedOf(route, query)
  return { ...useCell(feed), refresh: feed.refresh }
}

/** For the parts that are drawn only once the host has answered. */
export function useHostState(): State {
  const { value } = useFeed('state')
  if (!value) throw new Error('drawn before the settings were loaded')
  return value
}

interface Save {
  /** Resolves to why it failed, if it did. */
  save(edit: Edit, flag?: SetFlag): Promise<Fault | undefined>
  undo(): unknown
  /** Why this control's save failed, for as long as that is still true. */
  error?: string
  dismiss(): void
}

/** Saves for one control. `wanted` says what the control takes, in place of the host's words for a bad value. */
export function useSave(wanted?: string): Save {
  const { t, saver } = useServices()
  const by = useId()
  const { failure } = useCell(saver)
  const state = useFeed('state')
  useEffect(() => () => saver.dismiss(by), [saver, by])
  const isCurrent = failure?.fault.kind === 'refused' ? failure.under === circumstances(state.value) : state.fault
  const fault = failure?.by === by && isCurrent ? failure.fault : undefined
  return {
    save: (edit, flag) => saver.save(edit, { by, flag }),
    undo: () => saver.undo(by),
    error: (fault?.status === 400 && wanted) || describeFault(t, fault),
    dismiss: () => saver.dismiss(by),
  }
}

/** The host's answer to this very request under the settings in force; until that has come, nothing. */
export function useTrial<Name extends 'scan' | 'preview'>(
  route: Name,
  request: Routes[Name]['request'] | undefined,
): Result<Answer<Name>> {
  const state = useFeed('state')
  const [last, setLast] = useState<{ key: string; result: Result<Answer<Name>> }>()
  const [attempt, setAttempt] = useState(0)
  const body = JSON.stringify(request)
  const key = `${state.value?.revision} ${body}`
  useEffect(() => {
    if (!body) return
    let isWanted = true
    let timer = setTimeout(async () => {
      const result = await call(route, { body: JSON.parse(body) })
      if (!isWanted) return
      setLast({ key, result })
      if (result.fault && result.fault.kind !== 'refused') timer = setTimeout(() => setAttempt(attempt + 1), 2000)
    }, TYPING_PAUSE_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [route, body, key, attempt])
  return last?.key === key ? last.result : {}
}
