import type { IncomingMessage, ServerResponse } from 'node:http'
import { InvalidInput } from '../../config/check.ts'
import { messageOf } from '../../disk/errors.ts'
import { NotSaved } from '../../disk/settings-file.ts'
import { PLUGIN } from '../../records/record.ts'
import type { Failure } from '../../wire/routes.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { readBody, Refusal, requireJson, send } from './http.ts'
import { type Route, routeTable } from './table.ts'
import { checkCaller } from './trust.ts'

const PREFIX = `/api-${PLUGIN}`

interface WebServer {
  register(route: {
    kind: 'prefix'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>
  }): () => void
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status
  if (error instanceof InvalidInput) return 400
  return error instanceof NotSaved && error.kind !== 'disk' ? 409 : 500
}

async function dispatch(
  routes: Map<string, Route>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<object> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost')
  // By its last segment, as a host under a sub-path may leave that in the URL.
  const route = routes.get(pathname.slice(pathname.lastIndexOf('/') + 1))
  if (!route) throw new Refusal(404, `No such route. Use one of: ${[...routes.keys()].join(', ')}.`)
  const methods = route.reads ? ['GET', 'POST'] : ['POST']
  if (!methods.includes(request.method ?? '')) {
    response.setHeader('allow', methods.join(', '))
    throw new Refusal(405, `Use ${methods.join(' or ')}.`)
  }
  if (!route.reads) requireJson(request)
  return route.answer(await readBody(request), searchParams)
}

/** Serves the routes whenever the host has a web server; a headless one has none. */
export function mountRoutes(ctx: Context, runtime: Runtime): void {
  const routes = new Map<string, Route>(Object.entries(routeTable(runtime.live, runtime.records)))

  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await checkCaller(ctx, request)
      send(response, 200, await dispatch(routes, request, response))
    } catch (error) {
      const issues = error instanceof InvalidInput ? error.issues : undefined
      send(response, statusOf(error), { error: { message: messageOf(error), issues } } satisfies Failure)
    }
  }

  ctx.inject<{ webServer: WebServer }>(['webServer'], web => {
    web.effect(() => web.webServer.register({ kind: 'prefix', path: PREFIX, handler }))
  })
}
