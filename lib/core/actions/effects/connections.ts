// Which programs talk to the network: to whom, what they send, and where what they fetch goes.
import { parseArguments, type ParsedArguments, valuesOf } from '../../shell/options.ts'
import { type Invocation, ShellText, textsOf } from '../../shell/value.ts'
import { CURL, GIT, HTTPIE, NETCAT, RSYNC, SCP, SFTP, SSH, WGET } from './network-options.ts'

export interface NetworkUse {
  /** Words that are a URL or a host. */
  readonly addresses: readonly ShellText[]
  /** Words that are sent, or that name a file that is. */
  readonly payload: readonly ShellText[]
  readonly headers?: readonly ShellText[]
  /** The files and folders that it fetches into. */
  readonly downloads?: readonly string[]
  /** Whether it prints what it fetches. If absent, it is taken to print what went into it. */
  readonly prints?: boolean
  /** Whether it runs what the other end says. */
  readonly obeys?: boolean
}

const lastName = (address: ShellText): string =>
  /[^/:]*$/.exec(address.text.slice(-300).replace(/[?#].*|\/$/, ''))?.[0] ?? ''
const has = (args: ParsedArguments, names: RegExp): boolean => valuesOf(args, names).length > 0

/** Where downloads go, given the files that were named for them, and the folder that those are in. */
function saving(files: string[], folder?: ShellText): Pick<NetworkUse, 'downloads' | 'prints'> {
  const saved = files.filter(file => file !== '-' && file !== '/dev/stdout')
  const downloads = saved.filter(file => !/^(?:\/dev\/null|nul|\$null)$/i.test(file))
  return {
    downloads: downloads.map(file => (folder ? `${folder.text}/${file}` : file)),
    prints: files.length === 0 || saved.length < files.length,
  }
}

/** What follows `pattern` in each of the words that start with it. */
const after = (pattern: RegExp, words: readonly ShellText[]): ShellText[] =>
  words.flatMap(word => {
    const [start] = pattern.exec(word.text) ?? []
    return start === undefined ? [] : word.slice(start.length)
  })

/** Stands for an address that is given elsewhere: in a file of options, or as the name of a remote. */
const ELSEWHERE = new ShellText([{ text: '$address', variable: 'address' }])

function curl({ args, stdin }: Invocation): NetworkUse {
  const parsed = parseArguments(args, CURL)
  const sent =
    /^--(?:data.*|form.*|json|url-query|upload-file|(?:proxy-)?user|user-agent|referer|cookie|config|request.*|oauth2-bearer|variable|mail-.*|quote|telnet-option|ftp-account)$/
  const routes = valuesOf(
    parsed,
    /^--(?:(?:pre)?proxy|proxy1\.0|socks(?:4a?|5|5-hostname)|resolve|connect-to|doh-url)$/,
  )
  const urls = [...parsed.operands, ...valuesOf(parsed, /^--url$/)]
  const files = textsOf(valuesOf(parsed, /^--output$/))
  if (has(parsed, /^(?:-O|--remote-name(?:-all)?)$/)) files.push(...urls.map(lastName))
  const hasOptionsFile = has(parsed, /^--config$/)
  const lines = hasOptionsFile ? stdin.text.replace(/["' ]/g, '').split('\n', 64).map(ShellText.of) : []
  return {
    addresses: [...urls, ...routes, ...(hasOptionsFile ? [ELSEWHERE] : [])],
    payload: [...valuesOf(parsed, sent), ...lines],
    headers: valuesOf(parsed, /^--(?:proxy-)?header$/),
    ...saving(files, valuesOf(parsed, /^--output-dir$/)[0]),
  }
}

function wget({ args }: Invocation): NetworkUse {
  const parsed = parseArguments(args, WGET)
  const sent =
    /^--(?:(?:post|body)-(?:data|file)|(?:\w+-)?(?:user|password)|user-agent|referer|input-file|method|execute)$/
  const named = textsOf(valuesOf(parsed, /^--output-document$/))
  const folder = named.length > 0 ? undefined : valuesOf(parsed, /^--directory-prefix$/)[0]
  const proxies = after(/^\w+_proxy ?= ?/i, valuesOf(parsed, /^--execute$/))
  return {
    addresses: [...parsed.operands, ...proxies, ...valuesOf(parsed, /^--base$/)],
    payload: valuesOf(parsed, sent),
    headers: valuesOf(parsed, /^--header$/),
    ...saving(named.length > 0 ? named : parsed.operands.map(lastName), folder),
  }
}

function httpie({ args }: Invocation): NetworkUse {
  const parsed = parseArguments(args, HTTPIE)
  const [url, ...items] = parsed.operands.slice(
    /^[A-Z]+$|^(?:get|post|put|patch)$/.test(parsed.operands[0]?.text ?? '') ? 1 : 0,
  )
  const isHeader = (item: ShellText): boolean => /^[\w-]+:(?!=)/.test(item.text)
  return {
    addresses: [...(url ? [url] : []), ...after(/^\w+:/, valuesOf(parsed, /^--proxy$/))],
    payload: [...items.filter(item => !isHeader(item)), ...valuesOf(parsed, /^--(?:auth|raw)$/)],
    headers: items.filter(isHeader),
    ...saving(textsOf(valuesOf(parsed, /^--output$/))),
  }
}

/** The hosts that the options of ssh, scp or sftp route a connection through, or to in place of the one named. */
function sshRoutes(parsed: ParsedArguments): ShellText[] {
  const settings = valuesOf(parsed, /^-o$/)
  const hosts = [...valuesOf(parsed, /^-[JW]$/), ...after(/^(?:HostName|ProxyJump)[ =]+/i, settings)]
  const commands = after(/^ProxyCommand[ =]+/i, settings).flatMap(command => command.fields.slice(1))
  return [
    ...hosts.flatMap(list => list.replace(/,/g, () => ' ').fields),
    ...commands.filter(word => /^\w.*\./.test(word.text)),
  ]
}

/** A key given to `-i` proves who the user is, and is not sent. */
function ssh({ args }: Invocation): NetworkUse {
  const parsed = parseArguments(args, SSH)
  const [destination, ...command] = parsed.operands
  return { addresses: [...(destination ? [destination] : []), ...sshRoutes(parsed)], payload: command }
}

/** The files that the `put` commands in a script for sftp, ftp or lftp upload. */
const uploadsIn = (script: ShellText): ShellText[] =>
  Array.from(
    script.text.matchAll(/(?:^|[\n;"'])[ \t@-]*(?:m?put|reput|send|mirror -R)[ \t]+([^\n;]+)/g),
    ([, words = '']) => ShellText.of(words.replace(/["']/g, '')).fields.filter(word => !word.text.startsWith('-')),
  ).flat()

function sftp({ args, stdin }: Invocation): NetworkUse {
  const parsed = parseArguments(args, SFTP)
  const [destination, target] = parsed.operands
  const downloads = destination?.text.includes(':') ? [target?.text ?? lastName(destination)].filter(Boolean) : []
  return { addresses: [...parsed.operands.slice(0, 1), ...sshRoutes(parsed)], payload: uploadsIn(stdin), downloads }
}

function remoteCopy({ program, args }: Invocation): NetworkUse | undefined {
  const parsed = parseArguments(args, program === 'scp' ? SCP : RSYNC)
  const shells = valuesOf(parsed, /^--rsh$/).map(command => parseArguments(command.fields.slice(1), SSH))
  const routes = (program === 'scp' ? [parsed] : shells).flatMap(sshRoutes)
  // One letter before the colon is a drive.
  const isRemote = (operand: ShellText): boolean => /^[^/]{2,}:/.test(operand.text.slice(0, 300))
  const [target, sources] = [parsed.operands.at(-1), parsed.operands.slice(0, -1)]
  if (target && isRemote(target)) return { addresses: [target, ...routes], payload: sources }
  const addresses = sources.filter(isRemote)
  const downloads = addresses.flatMap(source => [`${target?.text}`, `${target?.text}/${lastName(source)}`])
  return addresses.length > 0 ? { addresses: [...addresses, ...routes], payload: [], downloads } : undefined
}

function netcat({ args }: Invocation): NetworkUse {
  const parsed = parseArguments(args, NETCAT)
  const addresses = [...parsed.operands.slice(0, 1), ...valuesOf(parsed, /^--proxy$/)]
  return { addresses, payload: [], prints: true, obeys: has(parsed, /^--exec$/) }
}

function socat({ args }: Invocation): NetworkUse {
  const addresses = after(/^(?:tcp|udp|sctp|openssl|ssl|socks|proxy)[\w-]*:/i, args)
  return { addresses, payload: args, prints: true, obeys: args.some(arg => /^(?:exec|system|shell):/i.test(arg.text)) }
}

function git({ args }: Invocation): NetworkUse | undefined {
  const parsed = parseArguments(args, GIT)
  const [verb, ...rest] = parsed.operands
  const addresses = rest.filter(operand => /:\/\/|@[\w.-]+:/.test(operand.text)).slice(0, 1)
  const [address] = addresses
  // The repository stands for all that was added to it.
  if (verb?.text === 'push') return { addresses: address ? addresses : [ELSEWHERE], payload: [ShellText.of('.git')] }
  if (!address || !/^(?:clone|fetch|pull|ls-remote|remote|submodule)$/.test(verb?.text ?? '')) return undefined
  const folder = rest[rest.indexOf(address) + 1]?.text ?? lastName(address).replace(/\.git$/, '')
  return { addresses, payload: valuesOf(parsed, /^-c$/), downloads: verb?.text === 'clone' ? [folder] : [] }
}

/** It prints issues, comments and files that anyone may have written. */
function gh({ args }: Invocation): NetworkUse | undefined {
  const command = textsOf(args.slice(0, 2)).join(' ')
  const reads = /^(?:api|search|(?:issue|pr|repo|gist|release|run) (?:view|list|diff))\b/.test(command)
  return reads ? { addresses: [], payload: [], prints: true } : undefined
}

/** Windows' own downloaders: `certutil -urlcache -f URL FILE` and `bitsadmin /transfer JOB URL FILE`. */
function downloader({ args }: Invocation): NetworkUse | undefined {
  const at = args.findIndex(arg => /^https?:\/\//i.test(arg.text))
  const url = args[at]
  return url && { addresses: [url], payload: args.slice(at + 1), downloads: [args[at + 1]?.text ?? lastName(url)] }
}

const READERS = new Map<string, (invocation: Invocation) => NetworkUse | undefined>([
  ...Object.entries({ curl, wget, ssh, sftp, git, gh, socat, netcat, nc: netcat, ncat: netcat, curlie: curl }),
  ...Object.entries({ scp: remoteCopy, rsync: remoteCopy, http: httpie, https: httpie, xh: httpie }),
  ...Object.entries({ certutil: downloader, bitsadmin: downloader }),
])

/** Network programs whose options are not listed. Those of the first kind print what they fetch. */
const CLIENTS = /^(?:telnet|t?ftp|lftp|aria2c|lynx|w3m|e?links|websocat|wscat|grpcurl)$/
const MESSENGERS = /^(?:dig|nslookup|host|drill|ping6?|traceroute|tracert|whois|mailx?|mutt|sendmail|swaks|msmtp)$/

function otherClient({ args, stdin }: Invocation, isClient: boolean): NetworkUse {
  const saved = args.filter((_, at) => /^-(?:o|-output)$/.test(args[at - 1]?.text ?? ''))
  // `dig @server` names a host too.
  const addresses = args.filter(arg => !/^-|^\w+:?=/.test(arg.text) && !saved.includes(arg))
  return {
    addresses,
    payload: [...args, ...[stdin, ...args].flatMap(uploadsIn)],
    ...(isClient && saving(textsOf(saved))),
  }
}

/** Programs and cmdlets to which a URL is only text. */
const LOCAL =
  /^(?:echo|printf|cat|tee|sponge|[ef]?grep|rg|ag|sed|awk|jq|yq|tr|cut|test|\[|export|declare|local|readonly|read|for|cd|ls|find|findstr|eval|(?:ba|z|da)?sh|cp|mv|rm|mkdir|basename|dirname|base64|diff|(?:write|select|where|foreach|format|out|convert\w*|set|split|get)-\w+|new-object|select|where|%|\?)$/

/** What `invocation` does on the network. Any other program that is given a URL is taken to connect to it. */
export function networkUseOf(invocation: Invocation): NetworkUse | undefined {
  const { program, args } = invocation
  const reader = READERS.get(program)
  if (reader) return reader(invocation)
  const isClient = CLIENTS.test(program) || (program === 'openssl' && args[0]?.text === 's_client')
  if (isClient || MESSENGERS.test(program)) return otherClient(invocation, isClient)
  const addresses = args.filter(arg => /^(?:--?[\w-]+=)?[a-z][a-z\d+]*:\/\/[^/]/.test(arg.text))
  return addresses.length > 0 && !LOCAL.test(program) ? { addresses, payload: args } : undefined
}
