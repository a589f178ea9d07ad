import { say } from '../../core/messages/command/scan.ts'
import { Explained } from '../../core/messages/message.ts'
import { oneOf, optionsIn, parseArguments } from '../arguments.ts'
import { STANDARD_INPUT } from './files.ts'

const FLAG = { type: 'boolean' } as const
const TEXT = { type: 'string' } as const
const OPTIONS = {
  staged: FLAG,
  history: FLAG,
  diff: TEXT,
  message: FLAG,
  'stdin-filename': TEXT,
  fix: FLAG,
  'dry-run': FLAG,
  baseline: TEXT,
  'update-baseline': FLAG,
  config: TEXT,
  ignore: { type: 'string', multiple: true },
  rules: TEXT,
  format: TEXT,
  explain: FLAG,
  'no-fold': FLAG,
} as const

type Name = keyof typeof OPTIONS

/** Of each list, only one may be given. */
const EXCLUSIVE: Name[][] = [
  ['staged', 'history', 'diff', 'message', 'stdin-filename', 'fix'],
  ['fix', 'update-baseline'],
]

const NEEDS: [Name, Name][] = [
  ['dry-run', 'fix'],
  ['update-baseline', 'baseline'],
]

/** `--history=RANGE` as `--history RANGE`: `parseArgs` knows no option whose value may be left out. */
function withRange(args: string[]): string[] {
  const range = optionsIn(args).find(word => word.startsWith('--history='))
  return range ? [...range.split(/=(.+)/, 2), ...args.filter(word => word !== range)] : args
}

function checkTogether(isGiven: (name: Name) => boolean): void {
  for (const names of EXCLUSIVE) {
    const [one, other] = names.filter(isGiven)
    if (one && other) throw new Explained(say('option.together', { one: `--${one}`, other: `--${other}` }))
  }
  for (const [one, other] of NEEDS) {
    if (isGiven(one) && !isGiven(other))
      throw new Explained(say('option.needs', { one: `--${one}`, other: `--${other}` }))
  }
}

export function scanArguments(args: string[]) {
  const { values, positionals } = parseArguments(withRange(args), OPTIONS)
  checkTogether(name => values[name] !== undefined)
  const format = oneOf('--format', values.format ?? 'text', ['text', 'json', 'sarif'])
  const ruleSet = oneOf('--rules', values.rules ?? 'contextual', ['contextual', 'classic'])
  const isChange = values.staged === true || values.history === true || values.diff !== undefined
  const isNamedInput = values['stdin-filename'] !== undefined
  const paths =
    positionals.length > 0 || isChange ? positionals : [isNamedInput || values.message ? STANDARD_INPUT : '.']
  if (isNamedInput && !paths.includes(STANDARD_INPUT)) {
    throw new Explained(say('option.needs', { one: '--stdin-filename', other: STANDARD_INPUT }))
  }
  if (values.fix && paths.includes(STANDARD_INPUT) && !values['dry-run']) throw new Explained(say('fix.stdin'))
  if (values['dry-run'] && format !== 'text') {
    throw new Explained(say('option.together', { one: '--dry-run', other: `--format ${format}` }))
  }
  const afterDashes = Math.max(0, args.length - optionsIn(args).length - 1)
  return { ...values, format, ruleSet, paths, afterDashes, isChange }
}

export type ScanArguments = ReturnType<typeof scanArguments>
