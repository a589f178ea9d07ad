import type { Failure, Issue, Routes } from '../../lib/wire/routes.ts'

const TIMEOUT_MS = 20_000

/** Why a call failed. `absent`: something answered, but not the plugin. */
export interface Fault {
  kind: 'unreachable' | 'absent' | 'refused'
  status?: number
  message?: string
  issues?: Issue[]
}

export type Result<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault }

export type Call = <Route extends keyof Routes>(
  route: Route,
  body?: Routes[Route]['request'],
  query?: Record<string, string>,
) => Promise<Result<Routes[Route]['answer']>>

/** Calls one of the plugin's routes. Never rejects. */
export const call: Call = async (route, body, query) => {
  try {
    // Relative to the document, as the host may be mounted under a path.
    const url = new URL(`api-llm-injection-filter/${route}`, document.baseURI)
    url.search = new URLSearchParams(query).toString()
    const reads = route === 'state' || route === 'records'
    const response = await fetch(url, {
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(!reads && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body ?? {}),
      }),
    })
    const { ok, status } = response
    // dsh answers for a route that is not mounted: a GET with its own page, a POST with 405.
    if (!response.headers.get('content-type')?.includes('json')) {
      return { fault: ok || status === 404 || status === 405 ? { kind: 'absent' } : { kind: 'refused', status } }
    }
    const answer = await response.json()
    if (ok) return { value: answer }
    const error = (answer as Partial<Failure> | null)?.error
    return { fault: { kind: 'refused', status, message: error?.message, issues: error?.issues } }
  } catch {
    return { fault: { kind: 'unreachable' } }
  }
}
