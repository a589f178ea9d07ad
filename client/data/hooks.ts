import { useCallback, useEffect, useRef, useState } from 'react'
import type { FilterRecord } from '../../lib/records/record.ts'
import type { Routes, SetFlag } from '../../lib/wire/routes.ts'
import { useServices } from '../services.ts'
import { call, type Fault, type Result } from './api.ts'
import { poll } from './poll.ts'
import type { Edit } from './settings-store.ts'

const TYPING_PAUSE_MS = 250

/** Polls while the component is on the page, and at once whenever `trigger` changes. */
export function usePoll(task: () => Promise<unknown>, intervalMs: number, trigger?: unknown): void {
  useEffect(() => poll(task, intervalMs, document), [task, intervalMs, trigger])
}

/** Saves edits for one control, and keeps why the last one failed for that control to show. */
export function useSave(): { save(edit: Edit, ...flags: SetFlag[]): Promise<boolean>; fault?: Fault } {
  const { store } = useServices()
  const [fault, setFault] = useState<Fault>()
  async function save(edit: Edit, ...flags: SetFlag[]): Promise<boolean> {
    const outcome = await store.change(edit, ...flags)
    setFault(outcome)
    return !outcome
  }
  return { save, fault }
}

interface Records {
  /** Absent until the host has answered for this session. */
  records?: FilterRecord[]
  fault?: Fault
  refresh(): Promise<void>
}

/** The records of one session, or of all. Nothing is fetched until `refresh` is called. */
export function useRecords(sessionId?: string): Records {
  const [last, setLast] = useState<{ sessionId?: string } & Omit<Records, 'refresh'>>({})
  const newest = useRef(0)
  const refresh = useCallback(async () => {
    const serial = ++newest.current
    const { value, fault } = await call('records', undefined, sessionId === undefined ? {} : { sessionId })
    if (serial === newest.current) setLast({ sessionId, records: value?.records, fault })
  }, [sessionId])
  return { ...(last.sessionId === sessionId && last), refresh }
}

/** The host's answer to `request`, asked for again when typing pauses or the saved settings change. */
export function useLiveAnswer<Route extends 'scan' | 'preview'>(
  route: Route,
  request: Routes[Route]['request'] | undefined,
  settings: unknown,
): Result<Routes[Route]['answer']> | undefined {
  const { store } = useServices()
  const [result, setResult] = useState<Result<Routes[Route]['answer']>>()
  const body = JSON.stringify(request)
  const version = JSON.stringify(settings)
  useEffect(() => {
    if (!body) return
    let wanted = true
    const timer = setTimeout(async () => {
      await store.settled()
      const answer = await call(route, JSON.parse(body))
      if (wanted) setResult(answer)
    }, TYPING_PAUSE_MS)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [store, route, body, version])
  return request && result
}
