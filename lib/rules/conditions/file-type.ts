import type { Situation } from '../rule.ts'
import { context, perText } from './site.ts'

/** `unknown` may be any of the others, and is read as code in which Markdown can occur. */
export type Syntax = 'prose' | 'code' | 'shell' | 'markup' | 'unknown'

const BY_EXTENSION: readonly (readonly [Syntax, RegExp])[] = [
  ['prose', /^(?:md|mdx|mdc|markdown|txt|text|rst|adoc|org|tex|csv|tsv|srt|vtt|properties|ftl|log|plain|plaintext)$/],
  ['shell', /^(?:sh|bash|zsh|fish|ps1|shell|console)$/],
  ['markup', /^(?:x?html?|xml|xslt?|xsd|xaml|svg|rss|atom|plist|resx|xli?ff?|wsdl|jrxml|bpel|aiml|gir|\w+proj)$/],
  [
    'code',
    /^(?:[cm]?[jt]sx?|javascript|typescript|json[5cl]?|map|py[iw]?|python|r[bs]?|ruby|rust|go|java|kts?|scala|swift|dart|[ch](?:pp|c|h)?|cs|php|lua|pl|sql|s?css|less|ya?ml|toml|exs?|erl|hs|ml|fs|clj|zig|vue|svelte)$/,
  ],
]

/** The syntax of a file extension, or of a fenced block's language. */
export function syntaxOfLanguage(language: string): Syntax {
  return BY_EXTENSION.find(([, names]) => names.test(language.toLowerCase()))?.[0] ?? 'unknown'
}

const BY_ROLE = { command: 'shell', code: 'code', prose: 'prose', path: 'unknown', other: 'unknown' } as const

export function syntaxOf({ surface, role, file = '' }: Situation): Syntax {
  if (surface === 'text') return 'prose'
  return role ? BY_ROLE[role] : syntaxOfLanguage(/\.(\w+)$/.exec(file.slice(-16))?.[1] ?? '')
}

const pathIs = (pattern: RegExp): ReturnType<typeof perText<boolean>> =>
  perText(({ situation }) => pattern.test(`/${(situation.file ?? '').slice(-400).replaceAll('\\', '/')}`))

export const inReply = context('a reply', ({ scanned }) => scanned.situation.surface === 'text')

export const inToolCall = context('a tool call', ({ scanned }) => scanned.situation.surface === 'tool')

/** An edit's text starts and ends anywhere, so what it lacks may be in the rest of the file. */
export const isFragment = ({ fragment }: Situation): boolean => fragment === true

export const inRecording = context('a snapshot', pathIs(/\.(?:snap|golden|ansi?|cast|nfo|har)$/i))

export const inTestFile = context(
  'a test file',
  pathIs(/\/(?:_*tests?_*|specs?)\/|[/._-](?:test|spec)s?[._-][\w.-]*$/i),
)

export const inTemplateFile = context(
  'a template, grammar or vocabulary file',
  pathIs(
    /\.(?:j2|jinja2?|tmpl|tpl|gotmpl|hbs|mustache|prompty?|gbnf|lark|tiktoken|bpe|vocab)$|modelfile|chat[_-]?template|\/(?:merges|vocab)\.\w+$/i,
  ),
)

export const inLocaleFile = context(
  'a locale file',
  pathIs(/\/(?:locales?|i18n|l10n|lang|translations?)\/|\.(?:po|pot|ftl|xli?ff?|resx|arb|strings)$/i),
)
