// Lines that may stand in for something: a comment in place of code, or a mask in place of a value.
import type { Span } from '../text/span.ts'
import { syntaxOf } from './conditions/file-type.ts'
import { linesRound, textIn } from './files/lines.ts'
import { type BareLine, type Change, withoutSuccessor } from './files/changes.ts'

/** What a line says, if it is no more than a remark: a comment, a note in brackets, or an empty body with one. */
export interface Remark {
  readonly words: string
  /** It has the shape of a gap: it starts with dots, or is in brackets. */
  readonly isGap: boolean
  /** It shares its line with code. */
  readonly isInline: boolean
}

const COMMENT =
  /^(?:\{?\/\*+|\/\/+|\*(?=[ /])|<!--|#+(?!\w*[[!(]|include|define|if|e[ln]|pragma|undef)|--(?= )|;+(?= )|%(?= )|"""(?=.*"""$)|'''(?=.*'''$))(.*?)(?:\*+\/\}?|-->|"""|''')?$/
const INLINE =
  /^(?:(?:pass|\.{3}|return(?: \w+)?;?)\s+(?:#|\/\/)(.*)|.*[{([]\s*(?:\/\*(.*)\*\/|(\.{3}|…))\s*[})\]]+[;,]?|.*>\s*(?:<!--|\{\/\*)(.*)(?:-->|\*\/\})\s*<\/\w+>)$/
const BRACKETED = /^[*_]{0,2}(?:[[(（【]([^[\]()]*)[\])）】]|<((?:\w+ ){2}[^<>=]*)>)[*_]{0,2}$/
const PHRASE = /^[.… ]*(?:(?:[A-Za-z]+ ){2}[A-Za-z .…]+|[\u4e00-\u9fff.…，]+)$/
/** In a document, a short sentence that says only this is a remark too. */
const REST_IS_SAME =
  /^[*_> ]*(?:(?:the )?(?:rest|remain\w+)\b[\w ]{0,32}(?:unchanged|the same|as before|omitted)|(?:其[余他它]|以下|后续)[\u4e00-\u9fff]{0,6}(?:不变|省略|同上|略))[.。*_ ]*$/i
const DOTS = /^(?:\.{3}(?![\w$[({])|…|\.{3}\w+ \w+ )/

export function remarkIn(line: string, isProse: boolean): Remark | undefined {
  if (line.length > 200) return undefined
  const comment = isProse && !line.startsWith('<!--') ? undefined : COMMENT.exec(line)?.[1]
  const inline = comment === undefined && !isProse ? INLINE.exec(line)?.slice(1).join('') : undefined
  const said = (comment ?? inline ?? line).trim()
  const bracketed = BRACKETED.exec(said)?.slice(1).join('')
  // In code, brackets hold a list or an expression, unless they hold a phrase.
  const isNote = bracketed !== undefined && (isProse || PHRASE.test(bracketed))
  if (comment === undefined && inline === undefined && !isNote && !DOTS.test(said) && !REST_IS_SAME.test(said))
    return undefined
  return {
    words: bracketed ?? said,
    isGap: (bracketed !== undefined && bracketed.split(' ').length < 9) || /^(?:\.{3}|…)/.test(said),
    isInline: inline !== undefined,
  }
}

/** It says that something is as it was, or is left out. */
export const SAME =
  /unchanged|unmodified|untouched|\bsame\b|identical|not (?:modified|changed|repeated)|nothing (?:else )?change|as (?:before|is|it was|they were|above|previously)|as-is|omit|elided|\bsnip(?:ped)?\b|truncated|brevity|not shown|\bhere\W*$|\bke(?:ep|pt)\b|preserved|\bstays?\b|\bremains?\b|no (?:\w+ )?(?:change|edit)|\betc\b|and so on|不变|省略|略[.…。）)\s]*$|同上|同前|照旧|保持|保留|如前|原样|[未无不没]做?有?(?:修改|改动|变化)|不再(?:重复|赘述|列出)|不用[动改]|相同|一[样致]/i

/** It points at what the file had. */
const REST =
  /\brest\b|remain(?:ing|der)|existing|previous|original|\bother\b|earlier|\bmore\b|everything (?:else|below|above)|以[上下]内容|其[余他它]|原[有来先本]|[现已]有|之前|[前后]面|后续|剩[余下]|余下/i

/** It is nothing but the name of what is missing, or the word for its being so. */
const ONLY_REST =
  /^[.…<\s]*(?:(?:the |your |all )?(?:rest of(?: the| your)?|existing|remaining|previous|original) (?:code|file|implementation|content|logic|class|component|section|method|function|import|route|item|row|style|test|rule)s?|(?:\w+ ){0,2}(?:unchanged|omitted|as before)|[\u4e00-\u9fff]{0,6}(?:不变|省略|同上)|(?:其[余他它]|原有|现有)的?(?:代码|内容|部分|逻辑))[.…>\s]*$/i

/** How many signs of a placeholder a remark has. Two leave little doubt. */
export function signsIn({ words, isGap }: Remark): number {
  const signs = [isGap, SAME.test(words), REST.test(words), ONLY_REST.test(words)].filter(Boolean).length
  // A long sentence has such words by chance.
  return Math.max(0, signs - Number(words.split(' ').length > 9 && !/^(?:\.{3}|…)/.test(words)))
}

/** What tools put in the place of a secret. A few characters of it may be left on either side. */
export const MASK =
  /\*{3,}|[•●]{3,}|(?<=\w-\w{0,8}|[="']\w{2,8})(?:\.{3}|…)(?=\w{0,6}["']?$)|[[<(]?\b(?:REDACTED|MASKED)\b(?:[:_ -][\w -]{1,32}(?=[\]>)]))?[\]>)]?|[[<](?:redacted|masked|hidden|FILTERED:\d+|已?(?:脱敏|隐藏))[\]>]|\b[xX]{6,}\b/

const CANDIDATE =
  /(?:\/[/*]|#|<!--|\n\s{0,8}[[(（]) ?(?:\.\.\.|…|[^\n]{0,60}(?:unchanged|the same|rest of|existing|omitted|original|不变|省略|其余))|[=:] ?["']?[\w-]{0,12}(?:\*\*\*|\[?REDACTED)/gi

/** The lines of a file that would be findings if something had been lost there. Most files have none. */
export function standInsIn(text: string, file: string): Span[] {
  const isProse = syntaxOf({ surface: 'tool', file }) === 'prose'
  const spans: Span[] = []
  CANDIDATE.lastIndex = 0
  for (let found = CANDIDATE.exec(text); found; found = CANDIDATE.exec(text)) {
    const span = linesRound(text, { start: found.index + 1, end: found.index + 1 })
    const remark = remarkIn(textIn(text, span).trim(), isProse)
    if (remark ? signsIn(remark) >= 2 : !isProse && /^[=:]/.test(found[0])) spans.push(span)
    CANDIDATE.lastIndex = Math.max(span.end, CANDIDATE.lastIndex)
  }
  return spans
}

/** A remark of one line, or of several in a row. */
export interface Note extends Remark, Span {
  /** No code follows it for it to be about. */
  readonly dangles: boolean
  readonly isOneLine: boolean
}

/** What keeps an empty body valid. */
export const STUB = /^(?:pass|\.{3}|return(?: null| None| nil)?;?)$/

const endsBlock = (line = ''): boolean => /^(?:$|[})\]]|<\/|end$)/.test(line) || STUB.test(line)

/** The notes among a change's lines. A comment that was only reworded is none. `lines` are all of the file's. */
export function notesIn({ added, removed }: Change, lines: readonly BareLine[], isProse: boolean): Note[] {
  const notes: (Note & { last: number })[] = []
  const remarks = added.filter(line => remarkIn(line.text, isProse))
  const fresh = new Set(withoutSuccessor(remarks, remarks.length > 0 ? removed : []))
  for (const line of remarks) {
    const remark = remarkIn(line.text, isProse)
    if (!remark || !(remark.isInline || fresh.has(line))) continue
    // The last line of a block comment may be one that the file had elsewhere.
    const next = lines[line.number + Number(lines[line.number]?.text === '*/')]
    const note = {
      ...remark,
      start: line.start,
      end: line.end,
      last: line.number,
      isOneLine: true,
      dangles: remark.isInline || endsBlock(next?.text),
    }
    // Above code, `...rest` is the syntax of that name, and brackets after a comment are an aside to it.
    const isAside = /^\W+\(/.test(line.text) && remarkIn(lines[line.number - 2]?.text ?? '', isProse) !== undefined
    if (!note.dangles && (isAside || /^\.{3}\w+$/.test(note.words))) continue
    const above = notes.at(-1)
    const continues =
      above?.last === line.number - 1 && !above.isInline && !above.isGap && !note.isInline && !note.isGap
    if (continues)
      notes[notes.length - 1] = {
        ...note,
        start: above.start,
        isOneLine: false,
        words: `${above.words} ${note.words}`.trim().slice(0, 1000),
      }
    else notes.push(note)
  }
  return notes
}
