// The peers that call recovery and loop detection are measured beside. They are fetched into .cache when first
// needed, and only the modules that are measured are loaded: their applications round them are replaced by stubs.
import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { build, type Plugin } from 'esbuild'
import { REPOSITORY } from '../bootstrap/programs.mjs'

const OH_MY_PI = '@oh-my-pi/pi-ai@18.2.11'
const OH_MY_PI_UTILS = '@oh-my-pi/pi-utils@18.2.9'
const GEMINI_CLI = '@google/gemini-cli-core@0.61.0'

function unpacked(spec: string): string {
  const folder = path.join(REPOSITORY, '.cache/peers', spec.replaceAll(/\W/g, '-'))
  if (!fs.existsSync(path.join(folder, 'package/package.json'))) {
    fs.mkdirSync(folder, { recursive: true })
    const tarball = execSync(`npm pack --silent ${spec}`, { cwd: folder, encoding: 'utf8' }).trim()
    execSync(`tar -xzf ${tarball}`, { cwd: folder })
  }
  return path.join(folder, 'package')
}

/** Every export of it is a function that does nothing, and every member of one is its own name. */
const STUB = `const stub = new Proxy(function () {}, { get: (_, name) => String(name) })
module.exports = Object.create(new Proxy({}, { get: () => stub }))`

async function load<Exports>(entry: string, real: Record<string, string> = {}, stubs = /./): Promise<Exports> {
  const stubbing: Plugin = {
    name: 'stubs',
    setup(context) {
      context.onResolve({ filter: /./ }, ({ path: name, kind }) => {
        if (kind === 'entry-point' || name.startsWith('node:')) return undefined
        if (real[name]) return { path: real[name] }
        return stubs.test(name) ? { path: name, namespace: 'stub' } : undefined
      })
      context.onLoad({ filter: /./, namespace: 'stub' }, () => ({ contents: STUB }))
    },
  }
  const options = { bundle: true, format: 'esm', platform: 'node', write: false, logLevel: 'error' } as const
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    plugins: [stubbing],
    loader: { '.md': 'text' },
  })
  return (await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0]?.text ?? '').toString('base64')}`
  )) as Exports
}

type Healed = { type: string; call?: { name: string; arguments: string } }[]

interface Healing {
  StreamMarkupHealing: new (options: { pattern: string }) => { feedEvents(text: string): Healed; flushEvents(): Healed }
}

/** The calls that oh-my-pi's healer takes from a reply. It must be told the format, so it gets the best of its three. */
export async function peerHealer(): Promise<(pieces: readonly string[]) => { name: string; arguments: string }[]> {
  const utils = path.join(unpacked(OH_MY_PI_UTILS), 'src')
  const json = path.join(utils, '..', '..', 'json.ts')
  fs.writeFileSync(json, ['json-parse', 'json'].map(name => `export * from './package/src/${name}.ts'\n`).join(''))
  const entry = path.join(unpacked(OH_MY_PI), 'src/utils/stream-markup-healing.ts')
  const { StreamMarkupHealing } = await load<Healing>(entry, { '@oh-my-pi/pi-utils': json }, /^@|^\.\.\/utils\/schema/)
  return pieces => {
    const tries = ['dsml', 'kimi', 'qwen'].map(pattern => {
      const healer = new StreamMarkupHealing({ pattern })
      return [...pieces.flatMap(piece => healer.feedEvents(piece)), ...healer.flushEvents()].flatMap(
        event => event.call ?? [],
      )
    })
    return tries.find(calls => calls.length > 0) ?? []
  }
}

/** Starts on a new text. What it gives takes the next piece, and tells whether the text is now taken for a loop. */
export type LoopWatcher = () => (piece: string) => boolean

export async function peerLoopWatchers(): Promise<Record<string, LoopWatcher>> {
  const { ThinkingLoopDetector } = await load<{
    ThinkingLoopDetector: new () => { push(text: string): string | null }
  }>(path.join(unpacked(OH_MY_PI), 'src/utils/thinking-loop.ts'))
  const { LoopDetectionService } = await load<{
    LoopDetectionService: new (context: object) => { addAndCheck(event: object): { count: number } }
  }>(path.join(unpacked(GEMINI_CLI), 'dist/src/services/loopDetectionService.js'))
  return {
    'oh-my-pi'() {
      const detector = new ThinkingLoopDetector()
      return piece => detector.push(piece) !== null
    },
    'gemini-cli'() {
      const service = new LoopDetectionService({ config: { getDisableLoopDetection: () => false } })
      return value => service.addAndCheck({ type: 'Content', value }).count > 0
    },
  }
}
