// The plugin and the command share lib/engine.js, and neither holds a copy of it. Small modules such as the settings
// are in more than one bundle, so they must keep no state that the bundles would have to share.
import path from 'node:path'
import type { Plugin } from 'esbuild'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import { bundle, load, read } from './esbuild.mts'

const ENGINE = 'lib/entries/engine.ts'

const ONLY_IN_ENGINE = /[\\/]lib[\\/]core[\\/](?:shell|calls|loops|detect|judge|actions|output|turn)[\\/]/

function refusingEngineCode(remedy: string): Plugin {
  const errors = (file: string): { text: string }[] => [{ text: `${file} belongs in lib/engine.js. ${remedy}` }]
  return {
    name: 'no engine code',
    setup: build => build.onLoad({ filter: ONLY_IN_ENGINE }, args => ({ errors: errors(args.path) })),
  }
}

/** esbuild copies all of a built-in module's properties for each file that imports it, which slows the host's start-up. */
const sharingBuiltins: Plugin = {
  name: 'sharing-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:(fs|os|path)$/ }, ({ path, namespace }) =>
      namespace === 'builtin' ? { path, external: true } : { path, namespace: 'builtin' },
    )
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `export default require('${path}')`,
    }))
  },
}

/** Takes each module that the engine exports from lib/engine.js. */
function importingFromEngine(): Plugin {
  const specifiers = Array.from(read(ENGINE).matchAll(/^export \* from '(.+)'/gm), ([, specifier = '']) => specifier)
  const modules = new Set(specifiers.map(specifier => path.join(REPOSITORY, path.dirname(ENGINE), specifier)))
  return {
    name: 'import from the engine',
    setup: build =>
      build.onResolve({ filter: /^\./ }, args =>
        modules.has(path.join(args.resolveDir, args.path)) ? { path: './engine.js', external: true } : undefined,
      ),
  }
}

/** Checking the settings needs the rules' ids and nothing else of them, so the plugin is given only those. */
async function onlyRuleIds(): Promise<Plugin> {
  const { RULES } = await load<typeof import('../../lib/core/detect/catalog.ts')>('lib/core/detect/catalog.ts')
  const contents = `export const RULES = ${JSON.stringify(RULES.map(rule => rule.id))}.map(id => ({ id }))`
  return {
    name: 'only rule ids',
    setup(build) {
      build.onResolve({ filter: /detect\/catalog\.ts$/ }, ({ importer }) =>
        /settings[\\/]schema\.ts$/.test(importer) ? { path: 'ids', namespace: 'rules' } : undefined,
      )
      build.onLoad({ filter: /./, namespace: 'rules' }, () => ({ contents }))
    },
  }
}

export async function pluginBundle(entry: string): Promise<string> {
  const plugins = [await onlyRuleIds(), sharingBuiltins, refusingEngineCode('Reach it through `runtime.engine`.')]
  return bundle(entry, { external: ['./engine.js'], plugins })
}

export const commandBundle = (entry: string): Promise<string> =>
  bundle(entry, { plugins: [importingFromEngine(), refusingEngineCode(`Export it from ${ENGINE}.`)] })
