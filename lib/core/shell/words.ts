// Quoting and expansion: from a word as written to the text that a program gets.
import type Braces from 'braces'
import ignore from 'ignore'
import type { HereDoc, ParameterExpansionPart, Word, WordPart } from 'unbash'
import type { ShellScope } from './scope.ts'
import { ShellText } from './value.ts'

const UNQUOTED = /\\([^])/g
const DOUBLE_QUOTED = /\\([$`"\\\n])/g
const IN_DOCUMENT = /\\([$`\\\n])/g

const escaped = ([, character = '']: RegExpExecArray): string => (character === '\n' ? '' : character)

function variable(name: string, written: ShellText, scope: ShellScope): ShellText {
  const value = scope.variable(name)
  if (!value) return written.reading(written.text, { variable: name })
  return value.hasGap ? written.reading(written.text, { sources: value.sources }) : value
}

function parameter(part: ParameterExpansionPart, written: ShellText, scope: ShellScope): ShellText {
  if (!part.operation && !part.prefix) return variable(part.parameter, written, scope)
  const value = scope.variable(part.parameter)
  const sources = [...scope.visit(part), ...(value?.sources ?? [])]
  // `${NAME:+word}` and `${#NAME}` tell only whether a variable is set, and its length.
  const hidesValue =
    part.prefix === '#' || (part.operation?.type === 'Default' && part.operation.operator.endsWith('+'))
  if (part.prefix === '!' && !part.operation && value?.pieces.some(piece => piece.sources)) {
    // `${!name}` with a name that is not known could be any variable.
    return written.reading(written.text, { sources: [scope.invocation([ShellText.of('env')])] })
  }
  const name = value?.pieces.find(piece => piece.variable)?.variable ?? part.parameter
  return written.reading(written.text, hidesValue ? {} : { variable: name, sources })
}

function expandPart(part: WordPart, escapes: RegExp, scope: ShellScope): ShellText {
  const written = scope.source.slice(part.pos, part.end)
  switch (part.type) {
    case 'Literal':
      return written.replace(escapes, escaped)
    case 'SingleQuoted':
      return written.slice(1, 1 + part.value.length)
    case 'AnsiCQuoted':
      return written.slice(2, written.text.length - 1).reading(part.value)
    case 'DoubleQuoted':
    case 'LocaleString':
      return ShellText.join(part.parts.map(child => expandPart(child, DOUBLE_QUOTED, scope)))
    case 'SimpleExpansion':
      return variable(part.text.slice(1), written, scope)
    case 'ParameterExpansion':
      return parameter(part, written, scope)
    case 'CommandExpansion':
    case 'ProcessSubstitution': {
      if (!part.script) return written
      if (part.text.startsWith('>')) return scope.addReader(part.script, written)
      const { output, sources } = scope.substitute(part.script, written)
      if (output.hasGap || part.type === 'ProcessSubstitution') return written.reading(written.text, { sources })
      let end = output.text.length
      while (output.text[end - 1] === '\n') end--
      return output.slice(0, end)
    }
    default:
      scope.visit(part)
      return written
  }
}

export function expandWord({ parts, pos, end }: Word, scope: ShellScope): ShellText {
  if (!parts) return scope.source.slice(pos, end).replace(UNQUOTED, escaped)
  return ShellText.join(parts.map(part => expandPart(part, UNQUOTED, scope)))
}

/** The arguments that `word` becomes: the shell splits what a variable holds, unless it is in quotes. */
export function expandArgument(word: Word, scope: ShellScope): ShellText[] {
  const value = expandWord(word, scope)
  if (!word.text.includes('$')) return [value]
  const isList = /^"\$(?:@|\{\w+\[@\]\})"$/.test(word.text)
  const isUnquoted = !/["'\\]/.test(word.text)
  return isList || isUnquoted ? value.fields : [value]
}

export function expandDocument({ body, delimiter, operator }: HereDoc, scope: ShellScope): ShellText {
  const written = scope.source.slice(body.pos, body.end)
  const parts = delimiter?.quoted ? [written] : body.parts?.map(part => expandPart(part, IN_DOCUMENT, scope))
  const text = parts ? ShellText.join(parts) : written.replace(IN_DOCUMENT, escaped)
  return operator === '<<-' ? text.replace(/(?<![^\n])\t+/g, () => '') : text
}

/** The first of `names` that the shell pattern `glob` could stand for. A pattern that starts with `*` says too little. */
export function nameMatching(glob: string, names: readonly string[]): string | undefined {
  // The bounds keep the number of expansions, and the cost of matching each, small.
  if (glob.length > 40 || !/^[.a-z{].*[*?[}]/.test(glob) || glob.split('*').length > 4 || glob.includes('..'))
    return undefined
  // Few commands get this far, so the library is loaded only now.
  const braces = require('braces') as typeof Braces
  const patterns = ignore({ ignorecase: false }).add(braces.expand(glob).filter(one => /^[.a-z]/.test(one)))
  return names.find(name => patterns.ignores(name))
}
