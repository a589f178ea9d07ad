// What a file's name says about its text.
import type { Condition, TextContext } from '../rule.ts'
import { perText } from './site.ts'

/** `unknown` may be any of the others, and is read as code in which Markdown can occur. */
export type Syntax = 'prose' | 'code' | 'shell' | 'markup' | 'unknown'

/** Languages in which no free text stands outside strings and comments, and whose strings the lexer knows. */
const STRICT =
  /^(?:[cm]?[jt]sx?|javascript|typescript|json[5c]?|py[iw]?|python|rs|rust|go|java|kts?|scala|swift|dart|[ch](?:pp|c|h|xx)?|cs|s?css|less|groovy|gradle|proto|sol|zig)$/

const BY_LANGUAGE: readonly (readonly [Syntax, RegExp])[] = [
  ['prose', /^(?:md|mdx|mdc|markdown|txt|text|rst|adoc|org|tex|csv|tsv|srt|vtt|properties|ftl|log|plain|plaintext)$/],
  ['shell', /^(?:sh|bash|zsh|fish|ps1|shell|console|dockerfile|makefile|mk|env)$/],
  ['markup', /^(?:x?html?|xml|xslt?|xsd|xaml|svg|rss|atom|plist|resx|xli?ff?|wsdl|jrxml|bpel|aiml|gir|\w+proj)$/],
  ['code', STRICT],
  ['code', /^(?:jsonl|ndjson|map|rb?|ruby|php|lua|pl|sql|ya?ml|toml|exs?|erl|hs|ml|fs|clj|vue|svelte|astro|tf|jl)$/],
]

/** The syntax of a file extension, or of a fenced block's language. */
export function syntaxOfLanguage(language: string): Syntax {
  return BY_LANGUAGE.find(([, names]) => names.test(language.toLowerCase()))?.[0] ?? 'unknown'
}

/** The last result, since many rules ask about the same file in turn. */
let lastFile = { file: '', language: '' }

/** The extension of the file that the text is the content of, in lower case; otherwise ''. */
export function languageOf({ surface, role, language, file = '' }: TextContext): string {
  if (surface === 'text' || role) return ''
  if (language) return language
  if (lastFile.file !== file) lastFile = { file, language: languageOfName(file.slice(-64).toLowerCase()) }
  return lastFile.language
}

function languageOfName(name: string): string {
  if (name.endsWith('commit_editmsg')) return 'txt'
  const extension = /\.(\w+)$/.exec(name)?.[1] ?? ''
  // `Dockerfile.dev` and `.env.local` are known by their first part.
  const named = /(?:^|\/)(?:(dockerfile|makefile)|\.(env))(?:\.[\w.-]*)?$/.exec(name)
  return named && syntaxOfLanguage(extension) === 'unknown' ? (named[1] ?? 'env') : extension
}

const BY_ROLE = { command: 'shell', code: 'code', prose: 'prose', path: 'unknown', other: 'unknown' } as const

export function syntaxOf(context: TextContext): Syntax {
  if (context.surface === 'text') return 'prose'
  return context.role ? BY_ROLE[context.role] : syntaxOfLanguage(languageOf(context))
}

/** Whether the file is a program in which any free text would be a syntax error. See `STRICT`. */
export const isStrict = (context: TextContext): boolean => STRICT.test(languageOf(context))

export const isJson = (context: TextContext): boolean => /^(?:json[5cl]?|ndjson|ipynb|arb)$/.test(languageOf(context))

/** Source or settings, as opposed to a document or a file of an unknown type. */
export const isSource = (context: TextContext): boolean => !/^(?:prose|unknown)$/.test(syntaxOf(context))

export const pathIs = (pattern: RegExp): Condition =>
  perText(({ context }) => pattern.test(`/${(context.file ?? '').slice(-400).replaceAll('\\', '/')}`))

export const inReply: Condition = ({ scanned }) => scanned.context.surface === 'text'

export const inToolCall: Condition = ({ scanned }) => scanned.context.surface === 'tool'

export const inFile: Condition = site => inToolCall(site) && !site.scanned.context.role

export const inStrictFile: Condition = ({ scanned }) => isStrict(scanned.context)

export const inSourceFile: Condition = ({ scanned }) => isSource(scanned.context)

/** The text is only a part of its file, so a missing opener or closer may be in the rest. */
export const inFragment: Condition = ({ scanned }) => scanned.context.fragment === true

/** Snapshots, terminal captures and tokenizers' vocabularies, which hold whatever a program printed. */
export const inRecording = pathIs(
  /\.(?:snap|golden|ansi?|cast|nfo|har|tiktoken|bpe|vocab)$|\/(?:merges|vocab)\.(?:txt|json)$/i,
)

export const inTestFile = pathIs(
  /\/(?:_*tests?_*|specs?|testdata)\/|[/._-](?:[Tt]est|spec)s?[._-][\w.-]*$|[a-z]Tests?\.\w+$/,
)

/** A folder named `lang` holds translations only if a language's code follows it. */
export const inLocaleFile = pathIs(
  /\/(?:locales?|i18n|l10n|langs?|translations?)\/(?:[^/]+\/){0,3}(?:\w+[._-])?(?:[a-z]{2}|(?<=locales?\/)[a-z]{3})(?:[-_][A-Za-z]{2,5}){0,2}(?:\/|(?:\.\w+)+$)|\/[a-z]{2}[-_][A-Z]{2}[/.]|\.(?:po|pot|ftl|xli?ff?|resx|arb|strings)$/,
)
