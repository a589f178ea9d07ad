// Patches, read as the edits that they make: OpenAI's `*** Begin Patch`, unified diffs, and search-and-replace blocks.
import type { CallAction, LiteralPiece, Write } from './action.ts'

const FILE_HEADER = /^(?:\*\*\* (Add|Update|Delete) File: |\*\*\* (Move) to: |\+\+\+ (?:b\/)?)([^\t\r\n]+)/
const FRAME =
  /^(?:@@|\*\*\* (?:Begin Patch|End Patch|End of File)\s*$|diff |index |\\ No newline|(?:new|deleted) file )/
const SEARCH = /^[<-]{5,9} SEARCH\s*$/
const DIVIDER = /^={5,9}\s*$/
const REPLACE = /^[>+]{5,9} REPLACE\s*$/

export const isPatch = (text: string): boolean => /^(?:\*\*\* Begin Patch|@@ |[<-]{5,9} SEARCH)/m.test(text)

/** One hunk, while it is read. */
class Hunk {
  private after = ''
  private replaced = ''
  private readonly pieces: LiteralPiece[] = []

  remove(line: string): void {
    this.replaced += line
  }

  /** `from` is where the line stands in the patch. Its line break is in no piece, so a cut cannot join two lines. */
  add(line: string, from: number): void {
    this.pieces.push({ at: this.after.length, from, length: line.replace(/\r?\n$/, '').length })
    this.after += line
  }

  toWrite(path: string | undefined, isNewFile: boolean): Write[] {
    const { after, replaced, pieces } = this
    if (after === '') return []
    return [{ kind: 'write', path, after, pieces, ...(isNewFile ? {} : { fragment: true, replaced }) }]
  }
}

/** The actions of a patch. `file` is the file of one that names none. What is in no hunk is judged too. */
export function patchActions(patch: string, file: string | undefined): CallAction[] {
  const actions: CallAction[] = []
  const lines = Array.from(patch.matchAll(/[^\n]*\n|[^\n]+/g))
  let [path, isNewFile, hunk, rest] = [file, false, new Hunk(), '']
  let side: 'search' | 'replace' | undefined
  const endHunk = (): void => {
    actions.push(...hunk.toWrite(path, isNewFile))
    hunk = new Hunk()
  }
  const isLineDiff = /^(?:\*\*\* Begin Patch|@@ )/m.test(patch)
  // In a unified diff, only `---` with `+++` under it is a header. Alone, either may be a changed line.
  const starts = (at: number, prefix: string): boolean => lines[at]?.[0].startsWith(prefix) === true
  const isOldName = (at: number): boolean => starts(at, '--- ') && starts(at + 1, '+++ ')
  lines.forEach(({ 0: line, index }, at) => {
    const header = isLineDiff && (line.startsWith('*') || isOldName(at - 1)) ? FILE_HEADER.exec(line) : null
    if (side === 'search') {
      if (DIVIDER.test(line)) side = 'replace'
      else hunk.remove(line)
    } else if (side === 'replace') {
      if (REPLACE.test(line)) side = undefined
      else hunk.add(line, index)
    } else if (!isLineDiff && SEARCH.test(line)) {
      endHunk()
      side = 'search'
    } else if (header) {
      endHunk()
      path = header[3]
      isNewFile = header[1] === 'Add' || starts(at - 1, '--- /dev/null')
      actions.push({ kind: 'other', role: 'path', text: path ?? '', path })
    } else if (isLineDiff && (FRAME.test(line) || isOldName(at))) {
      endHunk()
    } else if (isLineDiff && /^[-+ \r\n]/.test(line)) {
      const prefix = Number(/^[-+ ]/.test(line))
      if (line[0] !== '+') hunk.remove(line.slice(prefix))
      if (line[0] !== '-') hunk.add(line.slice(prefix), index + prefix)
    } else {
      rest += line
    }
  })
  endHunk()
  return [...actions, { kind: 'other', role: 'other', text: rest, pieces: [] }]
}
