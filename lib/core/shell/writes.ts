// The literal text that a command line writes to a file, or gives to a program.
import type { Span } from '../text/span.ts'
import { traceOf } from './follow.ts'
import type { FileOutput, Trace } from './value.ts'

export interface ShellWrite {
  /** As written, after the folder that `cd` led to. */
  path: string
  /** What the file would get, as far as can be known. An unknown expansion stays as written. */
  content: string
  /** Whether the file keeps or gets other text besides `content`. */
  append: boolean
  /** The spans of the command in which `content` is written, in order. */
  spans: Span[]
}

export interface ShellInput {
  program: string
  args: string[]
  content: string
  spans: Span[]
}

const isFile = ({ path }: FileOutput): boolean => !/^(?:\/dev\/(?!shm\/)|>\(|$)/.test(path)

function writesIn({ outputs }: Trace): ShellWrite[] {
  return outputs
    .filter(isFile)
    .map(({ path, append, data }) => ({ path, content: data.text, append: append || data.hasGap, spans: data.spans }))
    .filter(write => write.spans.length > 0)
}

/** Each here-document, here-string, `echo` and `printf` whose text goes to a file. */
export function writesOf(command: string): ShellWrite[] {
  return writesIn(traceOf(command))
}

/** The here-documents and here-strings that go to a program, not to a file. `cat <<EOF | git` counts for git. */
export function inputsOf(command: string): ShellInput[] {
  const trace = traceOf(command)
  const written = new Set(trace.outputs.filter(isFile).flatMap(({ data }) => data.pieces))
  const readers = new Map(trace.invocations.map(invocation => [invocation.stdin, invocation]))
  return trace.documents
    .filter(({ data }) => !data.pieces.some(piece => written.has(piece)))
    .map(({ invocation, data }) => {
      const { program, args } = readers.get(data) ?? invocation
      return { program, args: args.map(arg => arg.text), content: data.text, spans: data.spans }
    })
}
