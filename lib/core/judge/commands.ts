// A shell command as actions: the files that it writes, and the command that is left.
import { traceOf } from '../shell/follow.ts'
import { type FileOutput, textsOf, type Trace } from '../shell/value.ts'
import { isAbsolute } from '../text/path.ts'
import type { Span } from '../text/span.ts'
import type { Steps } from '../text/steps.ts'
import type { CallAction, LiteralPiece, Run } from './action.ts'
import { isPatch, patchActions } from './patches.ts'

/** Text that a command line holds literally. */
interface Spelled {
  /** As far as it can be known. An unknown expansion stays as written. */
  readonly content: string
  /** The stretches of the command that spell it, in order. */
  readonly spans: readonly Span[]
}

const isFile = ({ path }: FileOutput): boolean => !/^(?:\/dev\/(?!shm\/)|>\(|$)/.test(path)

/**
 * Each here-document, here-string, `echo` and `printf` whose text goes to a file. `append` is set if the file keeps or
 * gets other text too.
 */
export function writesOf({ outputs }: Trace): (Spelled & Pick<FileOutput, 'path' | 'append'>)[] {
  return outputs
    .filter(isFile)
    .map(({ path, append, data }) => ({ path, content: data.text, append: append || data.hasGap, spans: data.spans }))
    .filter(write => write.spans.length > 0)
}

/** The here-documents and here-strings that go to a program, not to a file. `cat <<EOF | git` counts for git. */
export function inputsOf({
  outputs,
  invocations,
  documents,
}: Trace): (Spelled & { program: string; args: string[] })[] {
  const written = new Set(outputs.filter(isFile).flatMap(({ data }) => data.pieces))
  const readers = new Map(invocations.map(invocation => [invocation.stdin, invocation]))
  return documents
    .filter(({ data }) => !data.pieces.some(piece => written.has(piece)))
    .map(({ invocation, data }) => {
      const { program, args } = readers.get(data) ?? invocation
      return { program, args: textsOf(args), content: data.text, spans: data.spans }
    })
}

const APPLIES_PATCHES = /(?:^|\/)(?:apply_?patch|patch|git)$/

/** Where `content` stands letter for letter. Its last line break is left out: a here-document's end follows that. */
function piecesOf(command: string, { content, spans }: Spelled): LiteralPiece[] {
  const body = content.replace(/\n$/, '')
  const start = spans[0]?.start ?? 0
  const found = command.slice(start, spans.at(-1)?.end ?? 0).indexOf(body)
  return found < 0 ? [] : [{ at: 0, from: start + found, length: body.length }]
}

function withBlanks(command: string, spans: Span[]): string {
  let rest = ''
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    rest += command.slice(rest.length, start)
    rest += command.slice(rest.length, end).replace(/[^\n]/g, ' ')
  }
  return rest + command.slice(rest.length)
}

export function* commandActions(run: Run): Steps<CallAction[]> {
  const { command, folder, field } = run
  if (run.language !== 'shell' || !/>|<<|\btee\b/.test(command)) return [run]
  const inFolder = (path: string | undefined): string | undefined =>
    path && folder && !isAbsolute(path) && !path.startsWith('~') ? `${folder}/${path}` : path
  const trace = yield* traceOf(command)
  const writes = writesOf(trace)
  const patches = isPatch(command)
    ? inputsOf(trace).filter(({ program, content }) => APPLIES_PATCHES.test(program) && isPatch(content))
    : []
  const written = writes.map((write): CallAction => {
    const { path, content: after, append: fragment } = write
    return { kind: 'write', path: inFolder(path), after, fragment, field, pieces: piecesOf(command, write) }
  })
  const patched = patches.flatMap(patch => {
    const [whole] = piecesOf(command, patch)
    return patchActions(patch.content, undefined).map((action): CallAction => {
      const pieces = whole ? action.pieces?.map(piece => ({ ...piece, from: piece.from + whole.from })) : []
      return action.kind === 'run' ? action : { ...action, path: inFolder(action.path), field, pieces }
    })
  })
  const spans = [...writes, ...patches].flatMap(spelled => spelled.spans)
  return [{ ...run, rest: withBlanks(command, spans) }, ...written, ...patched]
}
