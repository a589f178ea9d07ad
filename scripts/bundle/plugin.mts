// The plugin is two bundles. lib/index.js is what the host loads at start-up: settings, records and hooks. All that
// judges is in lib/engine.js, which is loaded when it is first used, as parsing it would double the start-up time.
// A module that both need is in both, so it must keep no state that the two would have to share.
import path from 'node:path'
import type { Plugin } from 'esbuild'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import { bundle } from './esbuild.mts'

const IN_ENGINE =
  /^(?:lib\/core\/(?:(?:detect|shell|actions|calls|loops|output|turn)\/|judge\/(?!scan-text)|settings\/(?:policy|patterns)\.ts|input\/(?:screen|forgeries|hidden|treatment|preview|review))|lib\/hosts\/dsh\/stream\/(?:read|write)|jsonc-parser$)/

const PREFIX = 'engine:'

const leavingOutEngine: Plugin = {
  name: 'engine',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path: specifier, resolveDir }) => {
      const isRelative = specifier.startsWith('.')
      const name = isRelative
        ? path.relative(REPOSITORY, path.join(resolveDir, specifier)).replaceAll('\\', '/')
        : specifier
      return IN_ENGINE.test(name) ? { path: PREFIX + name, external: true, sideEffects: false } : undefined
    })
  },
}

/** Stands for a module of the engine. Nothing is loaded until one of its exports is read. */
const LOADER = `let engine;
const fromEngine = (name) => new Proxy({}, { get: (_, key) => (engine ??= require("./engine.js"))[name + "#" + key] });
`

/** esbuild copies all of a built-in module for each file that imports it, which loads what Node itself puts off. */
const COPIED_BUILT_IN = /__toESM\((require\("node:\w+"\))\)/g

export async function pluginBundle(entry: string): Promise<string> {
  const code = (await bundle(entry, { plugins: [leavingOutEngine] }))
    .replaceAll(`require("${PREFIX}`, 'fromEngine("')
    .replaceAll(COPIED_BUILT_IN, '{ __proto__: $1, default: $1 }')
  return `"use strict";\n${LOADER}${code}`
}

/** Exports just what the start-up bundle imports, so that the rest, such as the rules' examples, is left out. */
export async function engineBundle(entry: string): Promise<string> {
  const code = await bundle(entry, { format: 'esm', plugins: [leavingOutEngine] })
  const imports = code.matchAll(new RegExp(`^import \\{([^}]*)\\} from "${PREFIX}(.*)";$`, 'gm'))
  const lines = Array.from(imports).flatMap(([, list = '', module = '']) => {
    const names = list.split(',').map(item => item.trim().split(' ')[0])
    return names.map(
      name => `export { ${name} as "${module}#${name}" } from "${module.startsWith('lib/') ? './' : ''}${module}"`,
    )
  })
  return bundle(undefined, { stdin: { contents: [...new Set(lines)].sort().join('\n'), resolveDir: REPOSITORY } })
}
