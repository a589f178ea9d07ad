// A file on the disk does not show what it has lost. Where it has a placeholder line, its history is searched.
import { standInsIn } from '../../core/detect/placeholders.ts'
import type { Span } from '../../core/text/span.ts'
import type { Version } from '../scan/content.ts'
import { judged, type Leak, overlap } from '../scan/leaks.ts'
import { Blobs } from './blobs.ts'
import { Git, tryGit } from './git.ts'
import { changesIn, COMMIT_HEADER, parseRaw, RAW } from './raw.ts'

/** How many versions of a file are looked through. */
const MAX_VERSIONS = 200

/** The last version of a file that had what `standIns` took the place of. */
export interface PreviousVersion {
  commit: string
  text: string
  standIns: Set<string>
}

function lineAt(text: string, { start }: Span): string {
  const end = text.indexOf('\n', start)
  return text.slice(text.lastIndexOf('\n', start) + 1, end < 0 ? undefined : end).trim()
}

/** The committed versions of a file, newest first. Any failure only ends the list. */
async function* versionsOf(top: string, path: string): AsyncGenerator<{ commit: string; text: string }> {
  const options = ['--follow', `--max-count=${MAX_VERSIONS}`, '--no-show-signature', '--root', ...COMMIT_HEADER, ...RAW]
  const log = new Git(top, ['log', ...options, '--', path])
  const blobs = new Blobs(top)
  try {
    for await (const { id, commit } of changesIn(parseRaw(log.output))) {
      const text = await blobs.text(id)
      if (text === undefined || !commit) return
      yield { commit: commit.id, text }
    }
  } finally {
    log.stop()
    blobs.close()
  }
}

const hasCommits = new Map<string, boolean>()

function isRepository(top: string): boolean {
  if (!hasCommits.has(top)) hasCommits.set(top, tryGit(top, ['rev-parse', '--verify', '--quiet', 'HEAD']) !== undefined)
  return hasCommits.get(top)!
}

/** For each placeholder in a file on the disk, the version before it was added, if content was lost in that change. */
export async function previousVersionsOf(version: Version, text: string): Promise<PreviousVersion[]> {
  const { location, path, scope } = version
  if (location === undefined || path === undefined) return []
  const waiting = new Set(standInsIn(text, path).map(span => lineAt(text, span)))
  if (waiting.size === 0 || !isRepository(scope.top)) return []
  const previous: PreviousVersion[] = []
  let newer = text
  for await (const older of versionsOf(scope.top, path)) {
    const lines = new Set(older.text.split('\n').map(line => line.trim()))
    const came = [...waiting].filter(line => !lines.has(line))
    const after = newer
    const lost = came.length > 0 ? judged(version, after, older.text).leaks.flatMap(leak => leak.hits) : []
    const standIns = new Set(lost.map(hit => lineAt(after, hit)).filter(line => came.includes(line)))
    if (standIns.size > 0) previous.push({ ...older, standIns })
    for (const line of came) waiting.delete(line)
    if (waiting.size === 0) break
    newer = older.text
  }
  return previous
}

/** What `text` still lacks of its previous versions, less what is among `known` already. */
export function lossesIn(version: Version, text: string, previous: PreviousVersion[], known: readonly Leak[]): Leak[] {
  return previous.flatMap(older =>
    judged(version, text, older.text)
      .leaks.filter(leak => leak.hits.some(hit => older.standIns.has(lineAt(text, hit))))
      .filter(leak => leak.detail !== undefined || !known.some(other => overlap(other, leak)))
      .map(leak => ({ ...leak, lastCommit: older.commit })),
  )
}
