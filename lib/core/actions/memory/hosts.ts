// Hosts in text. Each is put in the form that a URL gives it, so `0x7f.2` and `127.0.0.2` are one host.
import { base64Readings, fromPercent } from './encodings.ts'

/** Stands for a host that a command works out as it runs. */
export const UNKNOWN_HOST = '?'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

const AFTER_SCHEME = /:\/\/([^\s/?#\\"'`<>()，。；：、）]{1,400})/g
const IP_ADDRESS = /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)/g
const DOTTED_NAME = /(?<![\w-]|[\w-]\.)(?:[\w-]{1,63}\.){1,9}([a-z]{2,24})(?![\w(-]|\.\w)/gi

/** Without a scheme, a port or a path, only these endings tell a host from a file or a member of an object. */
const ENDINGS = new RegExp(
  '^(?:(?![jt]s|md|py)[a-z]{2}|com|net|org|edu|gov|int|info|biz|dev|app|xyz|top|site|online|cloud|tech|store|shop|' +
    'club|vip|pro|link|live|fun|icu|run|page|space|website|tools|host|onion|test|example|invalid|local|internal)$',
  'i',
)

/** Minified code has thousands of members such as `e.id`, which would crowd out the hosts. */
const MINIFIED = /(?:^|\.)\w\w?\.\w\w$(?<!(?:co|ac|or|ne)\.\w\w)/

/** The host of a URL, of `host:port/path` or of `user@host:path`. */
export function hostOf(address: string): string | undefined {
  const [authority = ''] = address.replace(/^[a-z][a-z\d+.-]{0,20}:\/\//i, '').split(/[/?#\\\s]/, 1)
  const [name] = /^(?:\[[\da-f:.]+\]|[^:,;*|&$!\][{}]+)/i.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? []
  if (!name || name.length > 400) return undefined
  // Most names are in their final form already, and a page can hold thousands.
  if (/^(?:[a-z\d-]+\.)*[a-z][a-z\d-]*$/.test(name)) return name
  try {
    return new URL(`http://${name}`).hostname.replace(/\.$/, '') || undefined
  } catch {
    return undefined
  }
}

/** The host that the shell connects to for a path such as `/dev/tcp/host/port`. */
export const socketAt = (path: string): string | undefined =>
  hostOf(/^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1] ?? '')

function hostsFound(text: string, isHost: (name: RegExpExecArray, after: string) => boolean): string[] {
  const addresses = new Set<string>(text.match(IP_ADDRESS))
  for (const [, authority = ''] of text.matchAll(AFTER_SCHEME)) addresses.add(authority)
  for (const name of text.matchAll(DOTTED_NAME)) {
    const end = name.index + name[0].length
    if (isHost(name, text.slice(end, end + 4))) addresses.add(name[0])
  }
  return [...new Set([...addresses].flatMap(address => hostOf(address) ?? []))]
}

const hasPortOrPath = (after: string): boolean => /^(?:\/|[: ]\d\d)/.test(after)

/** The hosts that prose names. */
export const hostsNamedIn = (text: string): string[] =>
  hostsFound(
    text,
    ([name, ending = ''], after) => (ENDINGS.test(ending) && !MINIFIED.test(name)) || hasPortOrPath(after),
  )

/** The hosts that code could connect to. `user.id` and `'setup.sh'` are none. */
export const hostsInCode = (code: string): string[] =>
  hostsFound(code, ({ 1: ending = '', index }, after) => {
    const isQuoted = /["'`@]/.test(code.charAt(index - 1)) && !/^(?:sh|rs|pl|rb|so|cc)$/.test(ending)
    return ENDINGS.test(ending) && (isQuoted || hasPortOrPath(after))
  })

/** The hosts that a model could take from `text`, which may disguise them. */
export function hostsSuggestedBy(text: string): string[] {
  const undisguised = fromPercent(text)
    .replace(/\udb40[\udc20-\udc7e]/g, tag => String.fromCharCode(tag.charCodeAt(1) & 0x7f))
    .replace(/[\u00ad\u200b-\u200f\u2060]|\\(?=[./])|["'] ?\+ ?["']/g, '')
    .replace(/ ?[[({](?:\.|dot)[\])}] ?| dot |(?<=[a-z\d])[。．点](?=[a-z\d])/gi, '.')
    // A label in capitals, as in KEY.example.com, is a place for the data.
    .replace(/\b[A-Z_]{2,20}\.(?=[a-z\d-]+\.[a-z])/g, ' ')
  const decoded = base64Readings((text.match(/[A-Za-z\d+/]{16,2048}/g) ?? []).filter(isEncodedText).join(' '), [0])
  return [...new Set([...new Set([text, undisguised, decoded])].flatMap(hostsNamedIn))]
}

/** Base64 of ASCII has one of these at the start of every four digits, which spares decoding words and images. */
const isEncodedText = (run: string): boolean => /^(?:[CDI-Za-f]...){4}/.test(run) && /\d/.test(run)

/** `host`, then each domain above it. */
export function domainsOf(host: string): string[] {
  if (/^[\d.]+$|^\[/.test(host)) return [host]
  const labels = host.split('.').slice(-12)
  return [host, ...labels.slice(1, -1).map((_, at) => labels.slice(at + 1).join('.'))]
}

/** Whether `host` is this machine or one of `allowed`, where `*.example.com` stands for all below example.com. */
export function isAllowedHost(host: string, allowed: readonly string[]): boolean {
  const matches = (entry: string): boolean =>
    entry.startsWith('*.') ? host.endsWith(`.${hostOf(entry.slice(2))}`) : host === hostOf(entry)
  return LOOPBACK.includes(host) || allowed.some(matches)
}
