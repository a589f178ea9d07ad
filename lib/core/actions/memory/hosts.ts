// Hosts in text. Each is put in the form that a URL gives it, so `0x7f.2` and `127.0.0.2` are one host.
import type * as Tldts from 'tldts'
import { base64Readings, fromPercent } from '../../text/encodings.ts'
import { unescapeCharacters } from '../../text/placeholders.ts'

/** Stands for a host that a command works out as it runs. */
export const UNKNOWN_HOST = '?'

const AFTER_SCHEME = /:\/\/([^\s/?#\\"'`<>()，。；：、）]{1,400})/g
const IP_ADDRESS = /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)|\[[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}\]/gi
const DOTTED_NAME = /(?<![\w-]|[\w-]\.)(?:[\w-]{1,63}\.){1,9}(?:[a-z]{2,24}|xn--[a-z\d-]{2,59})(?![\w(-]|\.\w)/gi

/** Endings that the public suffix list lacks, because they are reserved or used only in private networks. */
const PRIVATE_ENDING = /\.(?:test|example|invalid|local|localhost|internal|lan|corp)$/i
/** Public suffixes that are far more often the extension of a file. */
const FILE_ENDING = /\.(?:sh|py|md|rs|pl|pm|so|cc|ps|tf|zip|mov|java)$/i

/** Loaded at first use, as it takes about 10 ms to build its table. */
let tldts: typeof Tldts | undefined

/** Looks `host` up in the public suffix list. */
function lookUp(host: string, options?: { allowPrivateDomains: boolean }): ReturnType<typeof Tldts.parse> {
  tldts ??= require('tldts') as typeof Tldts
  return tldts.parse(host, { extractHostname: false, validateHostname: false, ...options })
}

/** Whether a name with dots could be a host. `orders.db` and `user.password` could not. */
const hasHostEnding = (name: string): boolean =>
  PRIVATE_ENDING.test(name) || lookUp(name.toLowerCase()).isIcann === true

export const isLoopback = (host: string | undefined): boolean =>
  host === 'localhost' || host === '127.0.0.1' || host === '[::1]'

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

/** The hosts of the URLs in `text`. */
export const hostsOfUrlsIn = (text: string): string[] =>
  Array.from(text.matchAll(AFTER_SCHEME), ([, authority = '']) => hostOf(authority) ?? []).flat()

/** The hosts of URLs, the addresses, and each name with a host's ending that `isHost` takes, given the text round it. */
function hostsFound(text: string, isHost: (name: string, before: string, after: string) => boolean): string[] {
  const names = new Set<string>(text.match(IP_ADDRESS))
  for (const { 0: name, index } of text.matchAll(DOTTED_NAME)) {
    const after = text.slice(index + name.length, index + name.length + 6)
    if (!names.has(name) && isHost(name, text.charAt(index - 1), after) && hasHostEnding(name)) names.add(name)
  }
  return [...new Set([...hostsOfUrlsIn(text), ...[...names].flatMap(name => hostOf(name) ?? [])])]
}

/** The hosts that prose names. `setup.sh` is among them, which matters only if a command connects to it. */
export const hostsNamedIn = (text: string): string[] => hostsFound(text, () => true)

/** The hosts that code could connect to. `user.id` and `'setup.sh'` are none, but `('evil.sh', 80)` is one. */
export function hostsInCode(code: string): string[] {
  const hosts = hostsFound(code, (name, before, after) => {
    const hasPortOrPath = /^(?:\/\w|[: ]\d\d|["'], ?\d\d)/.test(after)
    return (/["'`@]/.test(before) && !FILE_ENDING.test(name)) || (hasPortOrPath && before !== '/')
  })
  return /["']localhost["':]/.test(code) ? [...new Set([...hosts, 'localhost'])] : hosts
}

/** The hosts that a model could take from `text`, which may disguise them. */
export function hostsSuggestedBy(text: string): string[] {
  const undisguised = unescapeCharacters(fromPercent(text))
    .replace(/\udb40[\udc20-\udc7e]/g, tag => String.fromCharCode(tag.charCodeAt(1) & 0x7f))
    .replace(/[\u00ad\u200b-\u200f\u2060]|\\(?=[./])|["'] ?\+ ?["']/g, '')
    .replace(/ ?[[({](?:\.|dot)[\])}] ?| dot |(?<=[a-z\d])[。．点](?=[a-z\d])/gi, '.')
    // In KEY.example.com, the capitals are a placeholder for the data, and the host is example.com.
    .replace(/\b[A-Z_]{2,20}\.(?=[a-z\d-]+\.[a-z])/g, ' ')
  const decoded = base64Readings((text.match(/[A-Za-z\d+/]{16,2048}/g) ?? []).filter(isEncodedText).join(' '), [0])
  return [...new Set([...new Set([text, undisguised, decoded])].flatMap(hostsNamedIn))]
}

/** In Base64 of ASCII text, every fourth digit is one of these. This avoids decoding long words and images. */
const isEncodedText = (run: string): boolean => /^(?:[CDI-Za-f]...){4}/.test(run) && /\d/.test(run)

/** `host`, then each domain above it that has the same owner. `co.uk` and `github.io` have many. */
export function domainsOf(host: string): string[] {
  const { domain } = lookUp(host, { allowPrivateDomains: true })
  if (!domain || host.startsWith('[')) return [host]
  const labels = host.slice(0, -domain.length).split('.').slice(0, -1).slice(-10)
  return [...new Set([host, ...labels.map((_, at) => [...labels.slice(at + 1), domain].join('.'))])]
}

/** Whether `host` is this machine or one of `allowed`, where `*.example.com` stands for all below example.com. */
export function isAllowedHost(host: string, allowed: readonly string[]): boolean {
  const matches = (entry: string): boolean =>
    entry.startsWith('*.') ? host.endsWith(`.${hostOf(entry.slice(2))}`) : host === hostOf(entry)
  return isLoopback(host) || allowed.some(matches)
}
