// Programs whose job is to run another program, or a script.
import { type Invocation, ShellText } from './value.ts'

/** For each wrapper: its options that take a value, and how many operands stand before the program. */
const WRAPPERS: Readonly<Record<string, readonly [options: string, operands?: number]>> = {
  sudo: ['-u -g -h -p -C -D -R -T -U --user --group --chdir'],
  doas: ['-u -C'],
  env: ['-u -C --unset --chdir'],
  command: [''],
  builtin: [''],
  exec: ['-a'],
  nohup: [''],
  setsid: [''],
  time: ['-f -o'],
  timeout: ['-s -k --signal --kill-after', 1],
  nice: ['-n'],
  ionice: ['-c -n'],
  taskset: ['', 1],
  stdbuf: ['-i -o -e'],
  unbuffer: [''],
  flock: ['-w -E', 1],
  chroot: ['', 1],
  strace: ['-o -e -p -s'],
  caffeinate: ['-t -w'],
  busybox: [''],
  proxychains: ['-f'],
  proxychains4: ['-f'],
  torsocks: [''],
  xargs: ['-I -n -P -d -L -s -E -a'],
}

/** Tools that run a program after the word `run`. */
const RUNNERS = /^(?:uv|poetry|pipenv|pdm|hatch|rye)$/
const SHELLS = /^(?:(?:ba|da|z|k|a|mk|c|tc|fi)?sh|su|runuser|script|flock)$/
const ASSIGNMENT = /^\w+=/

const programOf = (name: string): string =>
  name
    .slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd)$/, '')

/** An invocation of the program and arguments that `words` name, with the environment, input and folder of another. */
export function running(
  { environment, stdin, folder }: Omit<Invocation, 'program' | 'name' | 'args'>,
  words: readonly ShellText[],
): Invocation {
  const [name = new ShellText(), ...args] = words
  return { environment, stdin, folder, program: programOf(name.text), name, args }
}

function findExec(find: Invocation): Invocation | undefined {
  const at = find.args.findIndex(arg => /^-(?:exec|ok)(?:dir)?$/.test(arg.text))
  if (at < 0) return undefined
  const found = new ShellText([{ text: '{}', sources: [{ ...find, args: find.args.slice(0, at) }] }])
  const words = find.args.slice(at + 1).map(arg => arg.replace(/\{\}/g, () => found))
  return running(find, words)
}

/** The invocation that `outer` is only a wrapper for. */
export function wrappedBy(outer: Invocation): Invocation | undefined {
  const { program, args } = outer
  if (program === 'find') return findExec(outer)
  const isRunner = RUNNERS.test(program) && args[0]?.text === 'run'
  const wrapper = Object.hasOwn(WRAPPERS, program) ? WRAPPERS[program] : undefined
  if (!wrapper && !isRunner) return undefined
  const [options, operands = 0] = wrapper ?? ['--with --python -p', 1]
  const takesValue = options.split(' ')
  const environment = [...outer.environment]
  let at = 0
  for (let left = operands; at < args.length; at++) {
    const arg = args[at] as ShellText
    // `command -v` only looks a name up, and the other two are given a script.
    if (/^(?:command -[vV]|env -S|flock -c)$/.test(`${program} ${arg.text}`)) return undefined
    if (ASSIGNMENT.test(arg.text)) environment.push(arg)
    else if (arg.text.startsWith('-')) at += takesValue.includes(arg.text) ? 1 : 0
    else if (left-- === 0) break
  }
  if (at >= args.length) return undefined
  if (program !== 'xargs') return running({ ...outer, environment }, args.slice(at))
  const input = outer.stdin.hasGap ? outer.stdin : outer.stdin.slice(0, outer.stdin.text.trimEnd().length)
  return running({ ...outer, stdin: new ShellText() }, [...args.slice(at), input])
}

/** The shell script that `invocation` is given as an argument or as its input, and the script's `$0`, `$1`, ... */
export function scriptOf({
  program,
  args,
  stdin,
}: Invocation): { script: ShellText; parameters: ShellText[] } | undefined {
  const after = (option: RegExp): ShellText[] | undefined => {
    const at = args.findIndex(arg => option.test(arg.text))
    return at < 0 ? undefined : args.slice(at + 1)
  }
  const joined = (words?: readonly ShellText[]): ReturnType<typeof scriptOf> =>
    words && { script: ShellText.join(words, ' '), parameters: [] }
  if (program === 'eval') return joined(args)
  if (program === 'trap') return joined(args.slice(0, 1))
  if (program === 'env') return joined(after(/^-S$/))
  if (program === 'cmd') return joined(after(/^\/c$/i))
  if (program === 'watch') return joined(args.slice(args.findIndex(arg => /^[^\d-]/.test(arg.text))))
  if (!SHELLS.test(program)) return undefined
  const [script, ...parameters] =
    after(/^(?:-[a-zA-Z]{0,9}c[a-zA-Z]{0,9}|--command)$/)?.filter(arg => arg.text !== '--') ?? []
  if (script) return { script, parameters }
  const readsInput = after(/^-[a-z]*s$/) ?? args.every(arg => /^(?:[-+]|pipefail$|\/dev\/stdin$)/.test(arg.text))
  return readsInput && stdin.pieces.length > 0 ? { script: stdin, parameters: [] } : undefined
}
