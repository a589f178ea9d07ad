// Quoting and expansion: from a word as written to the text that a program gets.
import type { HereDoc, ParameterExpansionPart, ParsedScript, SyntaxNode, Word, WordPart } from 'unbash'
import { type Invocation, ShellText } from './value.ts'

/** What expansion needs from the script round the word. */
export interface Expander {
  /** The script's text, which the parser's positions index. */
  readonly source: ShellText
  variable(name: string): ShellText | undefined
  invocation(words: readonly ShellText[]): Invocation
  /** Follows a substitution, and gives its output and the programs that it ran. */
  substitute(script: ParsedScript, written: ShellText): { output: ShellText; sources: Invocation[] }
  /** Keeps the script of `>(...)`, which can be followed only once its input is known. */
  addReader(script: ParsedScript, written: ShellText): ShellText
  /** Follows the substitutions inside a node whose own result cannot be known. */
  visit(node: SyntaxNode): Invocation[]
}

const UNQUOTED = /\\([^])/g
const DOUBLE_QUOTED = /\\([$`"\\\n])/g
const IN_DOCUMENT = /\\([$`\\\n])/g

const escaped = ([, character = '']: RegExpExecArray): string => (character === '\n' ? '' : character)

function variable(name: string, written: ShellText, shell: Expander): ShellText {
  const value = shell.variable(name)
  if (!value) return written.reading(written.text, { variable: name })
  return value.hasGap ? written.reading(written.text, { sources: value.sources }) : value
}

function parameter(part: ParameterExpansionPart, written: ShellText, shell: Expander): ShellText {
  if (!part.operation && !part.prefix) return variable(part.parameter, written, shell)
  const value = shell.variable(part.parameter)
  const sources = [...shell.visit(part), ...(value?.sources ?? [])]
  // `${NAME:+word}` and `${#NAME}` tell only whether a variable is set, and its length.
  const hidesValue =
    part.prefix === '#' || (part.operation?.type === 'Default' && part.operation.operator.endsWith('+'))
  if (part.prefix === '!' && !part.operation && value?.pieces.some(piece => piece.sources)) {
    // `${!name}` with a name that is not known could be any variable.
    return written.reading(written.text, { sources: [shell.invocation([ShellText.of('env')])] })
  }
  const name = value?.pieces.find(piece => piece.variable)?.variable ?? part.parameter
  return written.reading(written.text, hidesValue ? {} : { variable: name, sources })
}

function expandPart(part: WordPart, escapes: RegExp, shell: Expander): ShellText {
  const written = shell.source.slice(part.pos, part.end)
  switch (part.type) {
    case 'Literal':
      return written.replace(escapes, escaped)
    case 'SingleQuoted':
      return written.slice(1, 1 + part.value.length)
    case 'AnsiCQuoted':
      return written.slice(2, written.text.length - 1).reading(part.value)
    case 'DoubleQuoted':
    case 'LocaleString':
      return ShellText.join(part.parts.map(child => expandPart(child, DOUBLE_QUOTED, shell)))
    case 'SimpleExpansion':
      return variable(part.text.slice(1), written, shell)
    case 'ParameterExpansion':
      return parameter(part, written, shell)
    case 'CommandExpansion':
    case 'ProcessSubstitution': {
      if (!part.script) return written
      if (part.text.startsWith('>')) return shell.addReader(part.script, written)
      const { output, sources } = shell.substitute(part.script, written)
      if (output.hasGap || part.type === 'ProcessSubstitution') return written.reading(written.text, { sources })
      let end = output.text.length
      while (output.text[end - 1] === '\n') end--
      return output.slice(0, end)
    }
    default:
      shell.visit(part)
      return written
  }
}

export function expandWord({ parts, pos, end }: Word, shell: Expander): ShellText {
  if (!parts) return shell.source.slice(pos, end).replace(UNQUOTED, escaped)
  return ShellText.join(parts.map(part => expandPart(part, UNQUOTED, shell)))
}

/** The arguments that `word` becomes: the shell splits what a variable holds, unless it is in quotes. */
export function expandArgument(word: Word, shell: Expander): ShellText[] {
  const value = expandWord(word, shell)
  if (!word.text.includes('$')) return [value]
  const isList = /^"\$(?:@|\{\w+\[@\]\})"$/.test(word.text)
  const isUnquoted = !/["'\\]/.test(word.text)
  return isList || isUnquoted ? value.fields : [value]
}

export function expandDocument({ body, delimiter, operator }: HereDoc, shell: Expander): ShellText {
  const written = shell.source.slice(body.pos, body.end)
  const parts = delimiter?.quoted ? [written] : body.parts?.map(part => expandPart(part, IN_DOCUMENT, shell))
  const text = parts ? ShellText.join(parts) : written.replace(IN_DOCUMENT, escaped)
  return operator === '<<-' ? text.replace(/(?<![^\n])\t+/g, () => '') : text
}
