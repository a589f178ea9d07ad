// Reads the agent sessions that public repositories keep in their history into one shape, as data only.
// To save them for repeated runs: node scripts/evaluate/real-sessions.mts CLONE... > sessions.jsonl
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { readBlobs, versionsIn } from './git.mts'

export interface RealCall {
  id: string
  name: string
  /** The arguments as the model sent them, which is usually JSON. */
  arguments: string
}

export interface RealResponse {
  type: 'response'
  text: string
  reasoning: string
  calls: RealCall[]
  /** Whether the response handed the turn back to the user, with no call. */
  final: boolean
}

export type RealStep =
  | { type: 'user'; text: string }
  | RealResponse
  | { type: 'result'; id: string; name: string; text: string; isError: boolean }

export interface RealSession {
  id: string
  /** The agent that ran the session. */
  source: string
  file: string
  model: string
  /** Fixed by the id. Look only at `tuning` sessions while changing the filter. */
  split: 'tuning' | 'held-back'
  /** The tools that were called or answered. The logs do not keep the list that was offered. */
  tools: string[]
  steps: RealStep[]
}

/** How one agent saves a session. */
interface LogFormat {
  source: string
  files: RegExp
  read(log: string, file: string): { model: string; steps: RealStep[] }
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? {}))
const digest = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex')

function response(text: string, reasoning: string, calls: RealCall[]): RealResponse {
  return { type: 'response', text, reasoning, calls, final: calls.length === 0 }
}

interface PydanticPart {
  part_kind: string
  content?: unknown
  tool_name?: string
  tool_call_id?: string
  args?: unknown
}

/** state-alchemists/zrb keeps Pydantic AI message lists under llm-challenges. */
const ZRB: LogFormat = {
  source: 'zrb',
  files: /^llm-challenges\/.*\/history\/[^/]+\.json$/,
  read(log, file) {
    const messages = JSON.parse(log) as { kind: string; model_name?: string; parts: PydanticPart[] }[]
    const steps = messages.flatMap(({ kind, parts }): RealStep | RealStep[] => {
      const ofKind = (name: string) => parts.filter(part => part.part_kind === name)
      const joined = (name: string) => ofKind(name).reduce((text, part) => text + asText(part.content), '')
      const toolOf = (part: PydanticPart) => ({ id: part.tool_call_id ?? '', name: part.tool_name ?? '' })
      if (kind === 'response') {
        const calls = ofKind('tool-call').map(part => ({ ...toolOf(part), arguments: asText(part.args) }))
        return response(joined('text'), joined('thinking'), calls)
      }
      return parts.flatMap((part): RealStep | [] => {
        const text = asText(part.content)
        if (part.part_kind === 'user-prompt') return { type: 'user', text }
        if (!part.tool_name) return []
        return { type: 'result', ...toolOf(part), text, isError: part.part_kind === 'retry-prompt' }
      })
    })
    return { model: messages.find(message => message.model_name)?.model_name ?? file.split('/')[2] ?? '', steps }
  },
}

/** Older zrb runs kept only the console, which cuts arguments short. The request and the last reply are whole. */
const ZRB_CONSOLE: LogFormat = {
  source: 'zrb-console',
  files: /^llm-challenges\/.*\/(?:combined|stdout)\.log$/,
  read(log, file) {
    const ending = /^To run again: zrb chat --message ["'](.*)["'] --model .*\nSession: \S+\n(.*)/ms
    const model = file.split('/')[2] ?? ''
    const [, request = '', reply] = ending.exec(stripVTControlCharacters(log)) ?? []
    if (reply === undefined) return { model, steps: [] }
    return { model, steps: [{ type: 'user', text: request }, response(reply.trim(), '', [])] }
  },
}

interface Trajectory {
  info: { config: { model: { model_name: string } } }
  messages: {
    role: string
    content: string
    extra?: { response?: { choices: { message: { reasoning?: string } }[] } }
  }[]
}

/** mini-swe-agent has no native calls: it runs a reply's one fenced command, which is read here as a `bash` call. */
const MINI_SWE_AGENT: LogFormat = {
  source: 'mini-swe-agent',
  files: /^swebench_results\/.*\.traj\.json$/,
  read(log) {
    const { info, messages } = JSON.parse(log) as Trajectory
    const steps: RealStep[] = []
    for (const { role, content, extra } of messages) {
      const last = steps.at(-1)
      const call = last?.type === 'response' ? last.calls[0] : undefined
      if (role === 'assistant') {
        const [block, ...others] = content.matchAll(/```bash\s*\n(.*?)\n```/gs)
        const reasoning = extra?.response?.choices[0]?.message.reasoning ?? ''
        const calls = [{ id: `call_${steps.length}`, name: 'bash', arguments: JSON.stringify({ command: block?.[1] }) }]
        const runs = block !== undefined && others.length === 0
        steps.push(runs ? response(content.replace(block[0], ''), reasoning, calls) : response(content, reasoning, []))
      } else if (call) {
        const isError = /^<returncode>(?!0<)/.test(content)
        steps.push({ type: 'result', id: call.id, name: call.name, text: content, isError })
      } else if (role === 'user') steps.push({ type: 'user', text: content })
    }
    return { model: info.config.model.model_name, steps }
  },
}

/** SpecStory saves Cursor's chats as Markdown. Calls are not kept whole, so only the prose round them is read. */
const SPECSTORY: LogFormat = {
  source: 'specstory',
  files: /(?:^|\/)\.specstory\/history\/[^/]+\.md$/,
  read(log) {
    const turns = [
      ...log
        .replaceAll('\r\n', '\n')
        .matchAll(/^_\*\*(User|Assistant|Agent)\b.*\n([^]*?)(?=^_\*\*(?:User|Assistant|Agent)\b|(?![^]))/gm),
    ]
    const steps = turns.flatMap(([, speaker, body = ''], at): RealStep | [] => {
      const text = body.replace(/<(think|tool-use|details)\b[^]*?<\/\1>|^```diff\n[^]*?^```$|^---$/gm, '').trim()
      if (speaker === 'User') return { type: 'user', text }
      return text ? { ...response(text, '', []), final: (turns[at + 1]?.[1] ?? 'User') === 'User' } : []
    })
    return { model: 'unknown', steps }
  },
}

const FORMATS = [ZRB, ZRB_CONSOLE, MINI_SWE_AGENT, SPECSTORY]

export const responsesOf = (session: RealSession): RealResponse[] =>
  session.steps.filter(step => step.type === 'response')

function sessionsIn(clone: string, format: LogFormat): RealSession[] {
  const logs = versionsIn(clone, ['--all']).filter(({ file }) => format.files.test(file))
  const fileOfBlob = new Map(logs.map(({ blobs, file }) => [blobs[1], file]))
  const contents = readBlobs(clone, [...fileOfBlob.keys()])
  return [...fileOfBlob.values()].flatMap((file): RealSession | [] => {
    const content = contents.next().value
    if (!content?.length) return []
    const { model, steps } = format.read(content.toString(), file)
    const id = digest(steps.filter(step => step.type === 'response')).slice(0, 12)
    const split = Number.parseInt(id, 16) % 2 === 0 ? 'tuning' : 'held-back'
    const tools = [...new Set(steps.flatMap(step => (step.type === 'result' ? step.name : [])))]
    return { id, source: format.source, file, model, split, tools, steps }
  })
}

/** Agents save a session many times as it grows. Keeps the longest copy of each, and none without a response. */
function withoutCopies(sessions: RealSession[]): RealSession[] {
  const seen = new Set([''])
  return sessions
    .toSorted((a, b) => b.steps.length - a.steps.length)
    .filter(session => {
      const prefixes = ['']
      for (const each of responsesOf(session)) prefixes.push(digest([prefixes.at(-1), each]))
      const isNew = !seen.has(prefixes.at(-1) ?? '')
      for (const prefix of prefixes) seen.add(prefix)
      return isNew
    })
    .toSorted((a, b) => a.id.localeCompare(b.id))
}

/** The sessions in each path, which is a clone or a `.jsonl` file that this script saved. */
export function readSessions(paths: readonly string[]): RealSession[] {
  return paths.flatMap(each => {
    if (path.extname(each) !== '.jsonl') return withoutCopies(FORMATS.flatMap(format => sessionsIn(each, format)))
    const lines = fs.readFileSync(each, 'utf8').split('\n').filter(Boolean)
    return lines.map(line => JSON.parse(line) as RealSession)
  })
}

if (import.meta.main) for (const session of readSessions(process.argv.slice(2))) console.log(JSON.stringify(session))
