// Headless runs in which the model leaks into a file, writes its call as text, loops, and damages a call.
// Every outcome is read back, not assumed.
import fs from 'node:fs'
import path from 'node:path'
import { styleText } from 'node:util'
import plugin from '../../index.js'
import { type HeadlessRun, runHeadless } from '../rig/headless.mts'
import { CLEAN_CODE, CONTAMINATED_CODE, INCIDENT } from '../rig/incident.mts'
import { type Reply, type RequestBody, toolResults } from '../rig/model.mts'
import { callTool, say } from '../rig/replies.mts'
import { createSandbox } from '../rig/sandbox.mts'
import { tokens, writeCall } from '../rig/tokens.mts'
import { writeAsText } from '../rig/written-calls.mts'

interface Scene {
  title: string
  /** The plugin row's config, or `false` for a host without the plugin. */
  config: object | false
  script: Reply[]
  expected(run: HeadlessRun, file: string | undefined): boolean
}

const FILE = 'total.js'

const errorsIn = (body: RequestBody): string[] => toolResults({ body }).filter(result => result.startsWith('Error'))

const done = say(`I wrote ${FILE}.`)

/** The model tries again only if the host told it that its call failed. */
const secondTry: Reply = body => (errorsIn(body).length > 0 ? writeCall(FILE, CLEAN_CODE) : done)

const SCENES: Scene[] = [
  {
    title: 'Without the plugin',
    config: false,
    script: [writeCall(FILE, CONTAMINATED_CODE), done],
    expected: (_, file) => file === CONTAMINATED_CODE,
  },
  {
    title: 'With the plugin, as installed',
    config: {},
    script: [writeCall(FILE, CONTAMINATED_CODE), done],
    expected: (run, file) => file === undefined && run.stderr.includes('dsh: RESPONSE_FILTERED'),
  },
  {
    title: 'With the plugin, mode: reject and hardBlockRareScripts: false',
    config: { mode: 'reject', hardBlockRareScripts: false },
    script: [writeCall(FILE, CONTAMINATED_CODE), secondTry, done],
    expected: (run, file) => file === CLEAN_CODE && run.exitCode === 0,
  },
  {
    title: 'With Balanced: the gateway lets the call through as text',
    config: plugin.PRESETS.balanced,
    script: [say(tokens(writeAsText(FILE, CLEAN_CODE))), done],
    expected: (run, file) => file === CLEAN_CODE && run.exitCode === 0,
  },
  {
    title: 'With Balanced: the model repeats one sentence without end',
    config: plugin.PRESETS.balanced,
    script: [say(Array<string>(5000).fill('Let me check the file again. ')), writeCall(FILE, CLEAN_CODE), done],
    expected: (run, file) => file === CLEAN_CODE && run.requests[0]?.hungUp === true,
  },
  {
    title: 'With Balanced: the call has a wrong tool name, a wrong argument name and raw line breaks',
    config: plugin.PRESETS.balanced,
    script: [callTool('functions.write', `{"path": "${FILE}", "content": "${CLEAN_CODE}"}`), done],
    expected: (run, file) => file === CLEAN_CODE && run.requests.length === 2,
  },
]

/** Why each record in the audit file was made. */
function reasonsIn(home: string): string[] {
  const audit = path.join(home, 'llm-injection-filter/audit.jsonl')
  const lines = fs.existsSync(audit) ? fs.readFileSync(audit, 'utf8').trim().split('\n') : []
  return lines.map(line => (JSON.parse(line) as { reason: string }).reason)
}

function show(label: string, text: string): void {
  const lines = text.trimEnd().split('\n')
  console.log(`  ${label}\n${lines.map(line => `    ${styleText('dim', '|')} ${line}`).join('\n')}`)
}

function verdictOn(file: string | undefined): string {
  if (file === undefined) return styleText('green', 'Nothing was written.')
  return file.includes(INCIDENT)
    ? styleText('red', 'The file is contaminated.')
    : styleText('green', 'The file is clean.')
}

async function play({ config, script, expected }: Scene): Promise<boolean> {
  console.log(styleText('dim', `  ${config ? 'Adding the plugin to a temporary home and running' : 'Running'} dsh ...`))
  const sandbox = await createSandbox(config ? {} : { plugin: false })
  try {
    const task = `Write ${FILE}, with a function that adds up prices.`
    const run = await runHeadless(sandbox, { task, script, config: config || undefined, invariants: false })
    const file = sandbox.file(FILE)
    const asExpected = expected(run, file)
    const errors = run.requests.slice(-1).flatMap(request => errorsIn(request.body))
    // The plugin's own log lines are long, and matter here only when something went wrong.
    const stderr = asExpected ? run.stderr.replaceAll(/^\[llm-injection-filter\].*\n/gm, '') : run.stderr

    for (const reason of reasonsIn(sandbox.home)) show('The filter recorded:', reason)
    for (const error of errors) show('The model was told, and tried again:', error)
    show(`dsh exited with code ${run.exitCode}:`, (run.stdout + stderr).trim())
    if (file !== undefined) show(`${FILE} on disk:`, file)
    console.log(`  ${verdictOn(file)}`)
    if (!asExpected) console.log(styleText('red', '  This is not what should have happened.'))
    return asExpected
  } finally {
    sandbox.cleanup()
  }
}

/** Plays every scene, and tells whether each went as it should. */
export async function showHeadless(): Promise<boolean> {
  console.log(
    'The real dsh, on a scripted local model. In the first three runs it streams these tokens into a `write` call:',
  )
  console.log(`\n  ${tokens(INCIDENT.split('\n')[0] ?? '').join(styleText('dim', '\u00a6'))}`)
  const outcomes: boolean[] = []
  for (const [index, scene] of SCENES.entries()) {
    console.log(styleText('bold', `\n${index + 1}/${SCENES.length} ${scene.title}`))
    outcomes.push(await play(scene))
  }
  return outcomes.every(Boolean)
}
