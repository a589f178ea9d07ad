// A dsh plugin that makes the real host look to ours as later versions do. The host's own code still needs the old
// shapes, so they are changed only for callers in our bundles.
import path from 'node:path'

const OURS = path.join(import.meta.dirname, '../../lib')
const KNOWN_FIELDS = {
  user: ['kind', 'rpcId', 'clientTimeZone'],
  'plugin:llm-injection-filter': ['kind', 'form', 'summary'],
}

const callerIsOurs = () => new Error().stack.split('\n')[3].includes(OURS)

/** What log format 4 and the migrations before it refuse. */
function admit({ source }) {
  if (source.plugin === 'llm-injection-filter')
    throw new Error('format v4 message requires a producer-owned source kind')
  const unknown =
    KNOWN_FIELDS[source.kind] && Object.keys(source).find(field => !KNOWN_FIELDS[source.kind].includes(field))
  if (unknown) throw new Error(`source has the unknown field ${unknown}`)
}

function imitate(session) {
  const { header } = session
  const prototype = Object.getPrototypeOf(session)
  const events = () => Reflect.get(prototype, 'events', session)
  Object.defineProperties(session, {
    events: { get: () => (callerIsOurs() ? undefined : events()) },
    header: { get: () => (callerIsOurs() ? { ...header, version: 4 } : header) },
    snapshotEvents: { value: events },
    append: {
      value(type, data, ...rest) {
        if (type === 'user/message') admit(data)
        return prototype.append.call(session, type, data, ...rest)
      },
    },
  })
}

const asAgentMessage = message =>
  message.source.kind.startsWith('subagent-')
    ? { ...message, source: { ...message.source, kind: 'agent-message' } }
    : message

export function apply(ctx) {
  ctx.on('session/created', imitate)
  ctx.on('agent/pre-step', async (_, next) => {
    const decision = await next()
    return decision.messages ? { ...decision, messages: decision.messages.map(asAgentMessage) } : decision
  })
}
