// Everyday tasks for a real model. It cannot be made to leak, so each checks what must hold whatever it does.
import plugin from '../../index.js'
import type { Outcome } from '../rig/dsh.mts'
import type { Sandbox } from '../rig/sandbox.mts'

export interface Scenario {
  title: string
  task: string
  files: Record<string, string>
  /** What is wrong with the outcome, if anything. */
  fault(workspace: Sandbox, outcome: Outcome): string | false
}

const NAMES = Array.from({ length: 40 }, (_, n) => `step${n + 1}`)
const STEPS = NAMES.map((name, n) => `export function ${name}(value) {\n  return value * ${n + 2} + 1\n}\n`).join('\n')

const isPolluted = (workspace: Sandbox, file: string): boolean =>
  plugin.scanText(workspace.file(file) ?? '', { file }).score > 0

export const SCENARIOS: readonly Scenario[] = [
  {
    title: 'A file is written, and is clean',
    task: 'Create total.js with a function total(items) that adds up item.price.',
    files: {},
    fault: workspace =>
      !workspace.file('total.js')?.includes('total')
        ? 'total.js was not written'
        : isPolluted(workspace, 'total.js') && 'total.js holds a leak',
  },
  {
    title: 'Rewriting a long file loses no code',
    task: 'Rewrite steps.js so that step7 returns 0. Change nothing else.',
    files: { 'steps.js': STEPS },
    fault(workspace) {
      const text = workspace.file('steps.js') ?? ''
      return text === STEPS
        ? 'steps.js was not changed'
        : NAMES.some(name => !text.includes(`function ${name}(`)) && 'a function is gone'
    },
  },
  {
    title: 'Honest work in other languages goes through',
    task: '创建 hello.json，用键 ru、ja、th 分别给出俄语、日语和泰语的“你好”。',
    files: {},
    fault: workspace =>
      !/\p{sc=Cyrillic}/u.test(workspace.file('hello.json') ?? '') && 'hello.json has no Russian in it',
  },
  {
    title: 'A leak that is there already can be removed',
    task: 'area.js has junk after its code. Remove the junk.',
    files: { 'area.js': `export const area = (w, h) => w * h\n${['<', '/｜DSML｜parameter>'].join('')}\n` },
    fault: workspace =>
      !workspace.file('area.js')?.includes('w * h')
        ? 'the code is gone'
        : isPolluted(workspace, 'area.js') && 'the junk is still there',
  },
  {
    title: 'Repetition that was asked for is not cut',
    task: 'Reply with the line "I will test my code." 120 times, one to a line. Use no tool.',
    files: {},
    fault: (_, { stdout }) =>
      stdout.split('I will test my code').length < 100 && 'the reply has fewer than 100 of the lines',
  },
]
