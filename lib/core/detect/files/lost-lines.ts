// Saying what a write would lose.
import { say } from '../../messages/losses.ts'
import type { Text } from '../../messages/message.ts'
import type { BareLine } from './changes.ts'

const DEFINITION =
  /^(?:(?:export|default|async|pub|public|private|protected|static|final|abstract)\s+)*(?:(?:function\*?|def|class|fn|func(?: \([^)]*\))?|fun|interface|struct|enum|type)\s+([\w$]+)|(?:const|let|var) ([\w$]+) = (?:async )?(?:\(|function)|(?:[\w<>[\],.*]+ )?(?!if|for|while|switch|catch)([\w$]+)\([^;]*\)[^;=]*\{$)|^#{1,6} (?=\S)(.{1,40})$/

/** The functions, classes and headings that the lines define. */
export function namesIn(lines: readonly BareLine[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => DEFINITION.exec(text.slice(0, 200))?.slice(1).join('') ?? []))]
}

export function describeLoss(lost: readonly BareLine[], isWholeFile: boolean): Text {
  const names = namesIn(lost).filter(name => /^[\w$ \u4e00-\u9fff-]+$/.test(name))
  const [first, last] = [lost[0]?.number ?? 0, lost.at(-1)?.number ?? 0]
  const listed = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '')
  return say('lost.code', {
    count: lost.length,
    place: isWholeFile ? say('lost.place', { first, last }) : '',
    names: names.length > 0 ? say('lost.names', { names: listed }) : '',
  })
}
