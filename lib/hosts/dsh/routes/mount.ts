import type { IncomingMessage, ServerResponse } from 'node:http'
import { PLUGIN } from '../../../core/messages/endings.ts'
import { say } from '../../../core/messages/host.ts'
import { explain, worded } from '../../../core/messages/message.ts'
import { InvalidInput } from '../../../core/settings/check.ts'
import { NotSaved } from '../../../storage/settings-file.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import type { Services } from '../services.ts'
import { checkCaller, readBody, Refusal, requireJson, send } from './http.ts'
import { type Route, routeTable } from './table.ts'
import type { Failure } from './types.ts'

const PREFIX = `/api-${PLUGIN}`

const NOT_SAVED = { broken: 409, newer: 409, changed: 412, disk: 500 }

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status
  if (error instanceof InvalidInput) return 400
  return error instanceof NotSaved ? NOT_SAVED[error.kind] : 500
}

async function dispatch(
  routes: Map<string, Route>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<object> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost')
  // Only the last segment counts, because a host served under a sub-path may leave that prefix in the URL.
  const route = routes.get(pathname.slice(pathname.lastIndexOf('/') + 1))
  if (!route) throw new Refusal(404, say('route', { routes: [...routes.keys()].join(', ') }))
  const methods = route.reads ? ['GET', 'POST'] : ['POST']
  if (!methods.includes(request.method ?? '')) {
    response.setHeader('allow', methods.join(', '))
    throw new Refusal(405, say('method', { methods: { en: methods.join(' or '), zh: methods.join(' 或 ') } }))
  }
  if (!route.reads) requireJson(request)
  return route.answer(await readBody(request), searchParams)
}

/** Serves the routes whenever the host has a web server; a headless one has none. */
export function mountRoutes(ctx: Context, runtime: Runtime): void {
  const routes = new Map<string, Route>(Object.entries(routeTable(ctx, runtime)))

  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await checkCaller(ctx, request)
      const language = request.headers['x-page-language']
      if (language === 'en' || language === 'zh') runtime.pageLanguage = language
      send(response, 200, await dispatch(routes, request, response))
    } catch (error) {
      const issues = error instanceof InvalidInput ? error.issues : undefined
      send(response, statusOf(error), { error: { ...worded(explain(error)), issues } } satisfies Failure)
    }
  }

  ctx.inject<Pick<Services, 'webServer'>>(['webServer'], web => {
    web.effect(() => web.webServer.register({ kind: 'prefix', path: PREFIX, handler }))
  })
}
