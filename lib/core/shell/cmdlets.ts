// PowerShell's cmdlets and .NET's methods, each restated as the POSIX command that has the same effects.
import { ShellText } from './value.ts'

type Words = readonly (ShellText | string)[]

/** Gives the values of a parameter, by its full name in lower case. `rest` has the arguments that no parameter took. */
type Bound = (parameter: string) => ShellText[]

const COMMON_PARAMETERS =
  'erroraction ea warningaction errorvariable outvariable encoding credential filter include exclude'.split(' ')
const ALIASES = new Map(Object.entries({ literalpath: 'path', filepath: 'path', inputobject: 'value' }))

const each = (option: string, values: readonly ShellText[]): Words => values.flatMap(value => [option, value])
const pathsOf = (values: Bound): ShellText[] => [...values('path'), ...values('rest')]

/** The word after this one is the command's input, as a here-string is in a POSIX shell. */
export const INPUT = ShellText.of('<<<')

const writing = (paths: readonly ShellText[], data: readonly ShellText[], append: boolean): Words => [
  'sponge',
  ...(append ? ['-a'] : []),
  ...paths,
  ...(data.length > 0 ? [INPUT, ShellText.join(data, '\n')] : []),
]

const CMDLETS: readonly {
  /** Its name and aliases. */
  names: RegExp
  /** The parameters that take a value. The first `positional` of them may be given without their names. */
  parameters: string
  positional: number
  restate(values: Bound, name: string): Words
}[] = [
  {
    names: /^(?:invoke-(?:webrequest|restmethod)|iwr|irm|start-bitstransfer)$/,
    parameters:
      'uri body form infile headers outfile proxy token useragent method custommethod contenttype timeoutsec source ' +
      'destination websession sessionvariable authentication certificate certificatethumbprint maximumredirection ' +
      'maximumretrycount retryintervalsec connectiontimeoutseconds operationtimeoutseconds proxycredential httpversion ' +
      'sslprotocol transferencoding responseheadersvariable statuscodevariable transfertype',
    positional: 1,
    restate(values) {
      const isUpload = values('transfertype').some(({ text }) => /upload/i.test(text))
      const [remote, local] = isUpload ? ['destination', 'source'] : ['source', 'destination']
      const all = (...names: string[]): ShellText[] => names.flatMap(values)
      return [
        'curl',
        ...each('--url', all('uri', remote)),
        ...each('-x', all('proxy')),
        ...each('-d', all('body', 'form', 'infile', 'useragent', 'credential', 'websession')),
        ...each('-H', all('headers', 'token')),
        ...each('-o', all('outfile')),
        ...each(isUpload ? '-T' : '-o', all(local)),
      ]
    },
  },
  {
    names: /^(?:resolve-dnsname|test-(?:net)?connection|tnc|send-mailmessage)$/,
    parameters: 'name computername targetname server smtpserver to cc bcc port type from subject body attachments',
    positional: 1,
    restate: values => [
      'mail',
      ...'name computername targetname server smtpserver to cc bcc'.split(' ').flatMap(values),
      ...each('-a', ['subject', 'body', 'attachments'].flatMap(values)),
    ],
  },
  {
    names: /^(?:(?:set|add|clear)-content|ac|out-file|tee-object|export-(?:csv|clixml))$/,
    parameters: 'path value width delimiter variable',
    positional: 2,
    restate: (values, name) =>
      name === 'tee-object'
        ? ['tee', ...values('path')]
        : writing(values('path'), values('value'), name.startsWith('a') || values('append').length > 0),
  },
  {
    names: /^(?:new-item|ni)$/,
    parameters: 'path name value target itemtype type',
    positional: 1,
    restate(values) {
      const type = ShellText.join([...values('itemtype'), ...values('type')]).text
      const path = ShellText.join([...values('path'), ...values('name')], '/')
      if (/link|junction/i.test(type)) return ['ln', ...values('target'), ...values('value'), path]
      return /^d/i.test(type) ? ['mkdir', path] : writing([path], values('value'), false)
    },
  },
  {
    names: /^(?:(?:copy|move|rename)-item|copy|move|cpi?|mv|mi|ren|rni)$/,
    parameters: 'path destination newname',
    positional: 1,
    restate: (values, name) => [
      name.startsWith('c') ? 'cp' : 'mv',
      ...pathsOf(values),
      ...values('destination'),
      ...values('newname'),
    ],
  },
  {
    names: /^(?:remove-item|ri|del|erase|rd)$/,
    parameters: 'path',
    positional: 1,
    restate: values => ['rm', ...pathsOf(values)],
  },
  {
    names: /^(?:get-(?:content|childitem|item)|gc|cat|type|gci|gi|ls|dir)$/,
    parameters: 'path tail totalcount first last head depth',
    positional: 1,
    restate(values, name) {
      const [, variable] = /^env:\/?(.*)/i.exec(values('path')[0]?.text ?? '') ?? []
      if (variable !== undefined) return /^\w+$/.test(variable) ? ['printenv', variable] : ['env']
      return [/content|gc$|cat|type/.test(name) ? 'cat' : 'ls', ...pathsOf(values)]
    },
  },
  {
    names: /^(?:(?:set|push)-location|sl|chdir)$/,
    parameters: 'path',
    positional: 1,
    restate: values => ['cd', ...values('path')],
  },
  { names: /^pop-location$/, parameters: '', positional: 0, restate: () => ['popd'] },
  {
    names: /^(?:(?:join|resolve|convert)-path)$/,
    parameters: 'path childpath',
    positional: 2,
    restate: values => [
      'echo',
      '-n',
      ShellText.join([...values('path'), ...values('childpath'), ...values('rest')], '/'),
    ],
  },
  {
    names: /^write(?:-(?:host|output))?$/,
    parameters: 'foregroundcolor backgroundcolor separator',
    positional: 0,
    restate: values => ['echo', ...values('rest')],
  },
  {
    names: /^(?:expand|compress)-archive$/,
    parameters: 'path destinationpath compressionlevel',
    positional: 2,
    restate: (values, name) =>
      name.startsWith('e')
        ? ['unzip', ...values('path'), ...each('-d', values('destinationpath'))]
        : ['zip', ...values('destinationpath'), ...pathsOf(values)],
  },
  {
    names: /^(?:start-process|saps|start|invoke-item|ii|import-module)$/,
    parameters: 'path argumentlist workingdirectory windowstyle verb redirectstandardoutput redirectstandarderror',
    positional: 2,
    restate: values => [
      ...values('path'),
      ...[...values('argumentlist'), ...values('rest')].flatMap(list => list.fields),
    ],
  },
  {
    names: /^(?:invoke-expression|iex)$/,
    parameters: 'command',
    positional: 1,
    restate: values => ['invoke-expression', ...values('command')],
  },
  { names: /^out-null$/, parameters: '', positional: 0, restate: () => ['out-null'] },
]

/** Binds `args` as PowerShell does: names in any letter case, shortened to any start, with `-Name:value` too. */
export function bind(parameters: readonly string[], positional: number, args: readonly ShellText[]): Bound {
  const names = [...parameters, ...COMMON_PARAMETERS]
  const bound = new Map<string, ShellText[]>()
  const add = (name: string, value: ShellText): unknown => bound.get(name)?.push(value) ?? bound.set(name, [value])
  const unnamed: ShellText[] = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as ShellText
    const [written, given = '', colon] = /^-([a-z]+)(?:(:)|$)/i.exec(arg.text) ?? []
    const lower = given.toLowerCase()
    const start = names.includes(lower) ? lower : (ALIASES.get(lower) ?? lower)
    // `-r` and `-f` are the switches Recurse and Force wherever they are written so.
    const name = names.includes(start) ? start : names.find(one => start.length > 1 && one.startsWith(start))
    if (!written) unnamed.push(arg)
    else if (!name) add(start, arg)
    else add(name, colon && arg.text !== written ? arg.slice(written.length) : (args[++at] ?? new ShellText()))
  }
  const open = names.slice(0, positional).filter(name => !bound.has(name))
  for (const arg of unnamed) add(open.shift() ?? 'rest', arg)
  return name => bound.get(name) ?? []
}

const asTexts = (words: Words): ShellText[] => words.map(word => (typeof word === 'string' ? ShellText.of(word) : word))

/** Objects that connect somewhere when they are made, and are written to later. The trace cannot follow that. */
const CONNECTING_TYPE = /sockets|tcpclient|udpclient|webrequest|smtpclient|xmlhttp|winhttp|websocket/i

/** The words of the POSIX command that does what this one does. Undefined if no command can say it. */
export function restateCommand(words: readonly ShellText[]): readonly ShellText[] | undefined {
  const [first, ...args] = words
  const written = first?.text.toLowerCase() ?? ''
  if (written === 'new-object' && args.some(({ text }) => CONNECTING_TYPE.test(text))) return undefined
  // In Windows PowerShell, `curl` and `wget` are aliases of Invoke-WebRequest.
  const isAlias =
    /^(?:curl|wget)$/.test(written) &&
    args.some(({ text }) => /^-(?:uri|method|body|headers|(?:in|out)file|useb\w*)$/i.test(text))
  const name = isAlias ? 'iwr' : written
  const cmdlet = CMDLETS.find(({ names }) => names.test(name))
  if (!first || !cmdlet) return words
  const [program = '', ...rest] = cmdlet.restate(bind(cmdlet.parameters.split(' '), cmdlet.positional, args), name)
  // The new name keeps the old one's position, which the guard's question points to.
  return asTexts([typeof program === 'string' ? first.reading(program) : program, ...rest])
}

const KNOWN_FOLDERS = new Map([
  ['startup', '~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup'],
  ['userprofile', '~'],
])

/** Each pattern matches a method's name in lower case, after the `[type]` of a static one. */
const METHODS: readonly (readonly [RegExp, (first: ShellText, rest: ShellText[]) => Words])[] = [
  [/\bdownloadfile/, (url, rest) => ['curl', '--url', url, ...each('-o', rest.slice(0, 1))]],
  [
    /\b(?:(?:download|upload)(?:string|data|file|values)|(?:get\w*|post|put|patch)async$)|dns\]/,
    (url, rest) => ['curl', '--url', url, ...each('-d', rest)],
  ],
  [/file\]writeall/, (path, rest) => writing([path], rest.slice(0, 1), false)],
  [/file\]appendall/, (path, rest) => writing([path], rest.slice(0, 1), true)],
  [/(?:file|directory)\]delete/, path => ['rm', path]],
  [/(?:file|directory)\]move/, (path, rest) => ['mv', path, ...rest.slice(0, 1)]],
  [/file\]copy/, (path, rest) => ['cp', path, ...rest.slice(0, 1)]],
  [/path\]combine/, (first, rest) => ['echo', '-n', ShellText.join([first, ...rest], '/')]],
  [/getfolderpath$/, ({ text }) => ['echo', '-n', KNOWN_FOLDERS.get(text.trim().toLowerCase()) ?? `~/${text}`]],
  [/getenvironmentvariable$/, name => ['printenv', name]],
  [/getenvironmentvariables$/, () => ['env']],
  [/scriptblock\]create|^invokescript/, script => ['invoke-expression', script]],
  [/frombase64string$/, text => ['base64', text]],
]

/** The same for a method that is called on `receiver`, which becomes the command's input. */
export function restateMethod(
  receiver: ShellText,
  method: string,
  args: readonly ShellText[],
): readonly ShellText[] | undefined {
  const [first = new ShellText(), ...rest] = args
  const type = /^\[[\w.]+\]$/.test(receiver.text) ? receiver.text : ''
  if (CONNECTING_TYPE.test(type)) return undefined
  const restate = METHODS.find(([names]) => names.test(`${type}${method}`.toLowerCase()))?.[1]
  // Any other method may give what its object, its arguments or the files that they name hold.
  return asTexts(restate?.(first, rest) ?? ['cat', ...args])
}
