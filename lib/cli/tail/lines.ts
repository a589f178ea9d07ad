// The lines of a stream, or of a file that is still being written.
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { encodingOf } from '../../storage/encoding.ts'
import { unlessMissing } from '../../storage/errors.ts'

const POLL_MS = 200
const CHUNK = 64 * 1024
/** No line of ours is this long, so the rest of such a line is dropped. */
const MAX_LINE = 16 * 1024 * 1024

/** Comes between lines when all that has been written so far is read. */
export const CAUGHT_UP = Symbol('caught up')

/** Cuts bytes into lines, holding back one that is half written. PowerShell saves a redirection as UTF-16. */
class LineSplitter {
  private decoder: TextDecoder | undefined
  private partial = ''

  feed(bytes: Uint8Array): string[] {
    this.decoder ??= new TextDecoder(encodingOf(bytes))
    const lines = this.decoder.decode(bytes, { stream: true }).split(/[\r\n]/)
    lines[0] = this.partial.length > MAX_LINE ? this.partial : this.partial + lines[0]
    this.partial = lines.pop()!
    return lines
  }

  end(): string[] {
    return this.partial ? [this.partial] : []
  }
}

export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const splitter = new LineSplitter()
  for await (const bytes of stream) yield* splitter.feed(bytes)
  yield* splitter.end()
}

/** Reads the open file until another takes its name, or it is cut short. */
async function* followOpen(file: string, fd: number): AsyncGenerator<string | typeof CAUGHT_UP> {
  const splitter = new LineSplitter()
  const buffer = Buffer.alloc(CHUNK)
  const { ino } = fs.fstatSync(fd, { bigint: true })
  let position = 0
  for (;;) {
    // Asked before reading, so that the last lines of a rotated file are not missed.
    const named = fs.statSync(file, { bigint: true, throwIfNoEntry: false })
    const isOver = named && (named.ino !== ino || named.size < position)
    for (let count; (count = fs.readSync(fd, buffer, 0, CHUNK, position)) > 0; position += count) {
      yield* splitter.feed(buffer.subarray(0, count))
    }
    if (isOver) return yield* splitter.end()
    yield CAUGHT_UP
    await sleep(POLL_MS)
  }
}

/** The lines of `file` without end: it may not exist yet, and may be rotated or truncated. */
export async function* follow(file: string): AsyncGenerator<string | typeof CAUGHT_UP> {
  for (;;) {
    const fd = unlessMissing(() => fs.openSync(file, 'r'))
    if (fd === undefined) {
      yield CAUGHT_UP
      await sleep(POLL_MS)
      continue
    }
    try {
      yield* followOpen(file, fd)
    } finally {
      fs.closeSync(fd)
    }
  }
}
