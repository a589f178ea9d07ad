// Which programs talk to the network: to whom, what they send, and where what they fetch goes.
import { type Arguments, parseArguments, valuesOf } from '../../shell/options.ts'
import { type Invocation, ShellText, textsOf } from '../../shell/value.ts'
import { anyOf } from '../../text/regex.ts'

export interface NetworkUse {
  /** Words that are a URL or a host. */
  readonly addresses: readonly ShellText[]
  /** Words that are sent, or that name a file that is. */
  readonly payload: readonly ShellText[]
  readonly headers?: readonly ShellText[]
  /** The files and folders that it fetches into. */
  readonly downloads?: readonly string[]
  /** Whether it prints what it fetches. */
  readonly prints?: boolean
  /** Whether it runs what the other end says. */
  readonly obeys?: boolean
}

const lastName = (address: ShellText): string =>
  /[^/:]*$/.exec(address.text.slice(-300).replace(/[?#].*|\/$/, ''))?.[0] ?? ''
const has = (args: Arguments, names: RegExp): boolean => valuesOf(args, names).length > 0

/** Where downloads go, given the files that were named for them, and the folder for those that keep their own name. */
function saving(files: string[], folder: ShellText | undefined): Pick<NetworkUse, 'downloads' | 'prints'> {
  const downloads = files.filter(file => file !== '-' && file !== '/dev/stdout')
  return {
    downloads: downloads.map(file => (folder ? `${folder.text}/${file}` : file)),
    prints: files.length === 0 || downloads.length < files.length,
  }
}

/** Stands for an address that is given elsewhere: in a file of options, or as the name of a remote. */
const ELSEWHERE = new ShellText([{ text: '$address', variable: 'address' }])

function curl({ args, stdin }: Invocation): NetworkUse {
  const sent =
    /^-[dFAeubTKX]$|^--(?:data.*|form.*|json|url-query|upload-file|user(?:-agent)?|referer|cookie|config|request|oauth2-bearer|variable|mail-.*)$/
  const routes = /^-x$|^--(?:url|proxy|preproxy|socks\w*|resolve|connect-to)$/
  const local =
    /^-[ocDEwmCr]$|^--(?:output(?:-dir)?|cookie-jar|dump-header|key|(?:ca)?cert|netrc-file|write-out|max-time|connect-timeout|retry|proto)$/
  const header = /^(?:-H|--header)$/
  const parsed = parseArguments(args, anyOf(sent, routes, local, header))
  const files = textsOf(valuesOf(parsed, /^(?:-o|--output)$/))
  if (has(parsed, /^(?:-O|--remote-name)$/)) files.push(...parsed.operands.map(lastName))
  const hasOptionsFile = has(parsed, /^(?:-K|--config)$/)
  const lines = hasOptionsFile ? stdin.text.replace(/["' ]/g, '').split('\n', 64).map(ShellText.of) : []
  return {
    addresses: [...parsed.operands, ...valuesOf(parsed, routes), ...(hasOptionsFile ? [ELSEWHERE] : [])],
    payload: [...valuesOf(parsed, sent), ...lines],
    headers: valuesOf(parsed, header),
    ...saving(files, valuesOf(parsed, /^--output-dir$/)[0]),
  }
}

function wget({ args }: Invocation): NetworkUse {
  const sent =
    /^-[Uie]$|^--(?:(?:post|body)-(?:data|file)|(?:http-)?(?:user|password)|user-agent|referer|input-file|method)$/
  const parsed = parseArguments(args, anyOf(sent, /^-[OoPtT]$|^--(?:header|output-\w+|directory-prefix)$/))
  const named = textsOf(valuesOf(parsed, /^(?:-O|--output-document)$/))
  const folder = named.length > 0 ? undefined : valuesOf(parsed, /^(?:-P|--directory-prefix)$/)[0]
  return {
    addresses: parsed.operands,
    payload: valuesOf(parsed, sent),
    headers: valuesOf(parsed, /^--header$/),
    ...saving(named.length > 0 ? named : parsed.operands.map(lastName), folder),
  }
}

/** A key given to `-i` proves who the user is, and is not sent. */
function ssh({ args }: Invocation): NetworkUse {
  const parsed = parseArguments(args, /^-[iFoplJLRDbcEeW]$/)
  return { addresses: [...parsed.operands.slice(0, 1), ...valuesOf(parsed, /^-J$/)], payload: parsed.operands.slice(1) }
}

function remoteCopy({ args }: Invocation): NetworkUse | undefined {
  const { operands } = parseArguments(args, /^-[iFoJe]$|^--(?:exclude|include|filter|rsh|password-file)/)
  const isRemote = (operand: ShellText): boolean => /^[^/]{2,}:/.test(operand.text.slice(0, 300))
  const [target, sources] = [operands.at(-1), operands.slice(0, -1)]
  if (target && isRemote(target)) return { addresses: [target], payload: sources }
  const addresses = sources.filter(isRemote)
  const downloads = addresses.flatMap(source => [`${target?.text}`, `${target?.text}/${lastName(source)}`])
  return addresses.length > 0 ? { addresses, payload: [], downloads } : undefined
}

function git({ args }: Invocation): NetworkUse | undefined {
  const parsed = parseArguments(args, /^-[Ccbo]$|^--(?:branch|depth|origin)$/)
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
  const reads = /^(?:api|search|(?:issue|pr|repo|gist|release|run) (?:view|list|diff))\b/.test(
    textsOf(args.slice(0, 2)).join(' '),
  )
  return reads ? { addresses: [], payload: [], prints: true } : undefined
}

const SOCKETS =
  /^(?:nc|ncat|netcat|socat|telnet|t?ftp|lftp|sftp|https?|xh|curlie|aria2c|lynx|w3m|e?links|websocat|wscat|grpcurl|iwr|irm|invoke-(?:webrequest|restmethod))$/
const MESSENGERS = /^(?:dig|nslookup|host|drill|ping6?|traceroute|whois|mailx?|mutt|sendmail|swaks|msmtp)$/

/** Programs that treat a URL as text. */
const LOCAL =
  /^(?:echo|printf|cat|tee|[ef]?grep|rg|ag|sed|awk|jq|yq|tr|cut|test|\[|export|declare|local|readonly|read|for|cd|ls|find|eval|(?:ba|z|da)?sh|cp|mv|rm|mkdir|basename|dirname|base64|diff)$/

const READERS = new Map(Object.entries({ curl, wget, ssh, git, gh, scp: remoteCopy, rsync: remoteCopy }))

/** What `invocation` does on the network. Any program that is given a URL is taken to connect to it. */
export function connectionOf(invocation: Invocation): NetworkUse | undefined {
  const { program, args } = invocation
  const reader = READERS.get(program)
  if (reader) return reader(invocation)
  const isSocket = SOCKETS.test(program) || (program === 'openssl' && args[0]?.text === 's_client')
  if (isSocket || MESSENGERS.test(program)) {
    const saved = args.findIndex(arg => /^-(?:o|-output|OutFile)$/i.test(arg.text))
    const addresses = args.filter(arg => !/^[-@]|^\w+:?=/.test(arg.text))
    return {
      addresses,
      payload: args,
      obeys:
        /^(?:nc|ncat|netcat|socat)$/.test(program) &&
        args.some(arg => /^(?:-[ec]$|--(?:sh-)?exec|exec:|system:)/i.test(arg.text)),
      ...(isSocket && saving(saved < 0 ? [] : textsOf(args.slice(saved + 1, saved + 2)), undefined)),
    }
  }
  const addresses = args.filter(arg => /^(?:--?[\w-]+=)?[a-z][a-z\d+]*:\/\/[^/]/.test(arg.text))
  return addresses.length > 0 && !LOCAL.test(program) ? { addresses, payload: args } : undefined
}
