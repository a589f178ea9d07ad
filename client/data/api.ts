import type { Language } from '../../lib/core/messages/message.ts'
import type { Failure, Routes } from '../../lib/hosts/dsh/routes/types.ts'

/** The host is on this machine or near it, and a save waits only briefly for another process. */
const TIMEOUT_MS = 8000

export type Route = keyof Routes
export type Answer<Name extends Route> = Routes[Name]['answer']
export type Query = Record<string, string>

/** Why a call failed. `absent`: something answered, but not the plugin. */
export interface Fault {
  kind: 'unreachable' | 'absent' | 'refused'
  status?: number
  error?: Failure['error']
}

export interface Result<Value> {
  value?: Value
  fault?: Fault
}

export type Call = <Name extends Route>(
  route: Name,
  options?: { body?: Routes[Name]['request'] | object; query?: Query; language?: Language },
) => Promise<Result<Answer<Name>>>

/** Calls one of the plugin's routes: a POST if there is a body. Never rejects. */
export const call: Call = async (route, { body, query, language } = {}) => {
  try {
    // Relative to the document, as the host may be mounted under a path.
    const url = new URL(`api-llm-injection-filter/${route}`, document.baseURI)
    url.search = new URLSearchParams(query).toString()
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(language && { 'x-page-language': language }),
    }
    const post = body && { method: 'POST', body: JSON.stringify(body) }
    const response = await fetch(url, { cache: 'no-store', headers, signal: AbortSignal.timeout(TIMEOUT_MS), ...post })
    const { ok, status } = response
    // dsh answers for a route that is not mounted: a GET with its own page, a POST with 405.
    if (!response.headers.get('content-type')?.includes('json')) {
      return { fault: ok || status === 404 || status === 405 ? { kind: 'absent' } : { kind: 'refused', status } }
    }
    const answer = await response.json()
    if (!ok) return { fault: { kind: 'refused', status, error: (answer as Partial<Failure> | null)?.error } }
    return route === 'state' && !answer?.config ? { fault: { kind: 'absent' } } : { value: answer }
  } catch {
    return { fault: { kind: 'unreachable' } }
  }
}
