// The dynamic form is the body of a function. A model has to type it out, so all below its settings is minified.
// test/dynamic.test.ts holds the result to the behaviour of the installed plugin.
import { type Plugin, transform } from 'esbuild'
import { bundle, load } from './esbuild.mts'

/** Names only the scripts of the Basic Multilingual Plane. A letter of any other is still blocked, as `Unknown`. */
async function fewerScripts(): Promise<Plugin> {
  const { SCRIPT_NAMES } = await load<typeof import('../../lib/core/text/script-names.ts')>(
    'lib/core/text/script-names.ts',
  )
  const plane = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).join(' ')
  const inPlane = (name: string): boolean => {
    try {
      return new RegExp(`\\p{sc=${name}}`, 'u').test(plane)
    } catch {
      return false
    }
  }
  const names = SCRIPT_NAMES.filter(name => name === 'Unknown' || inPlane(name))
  const contents = `export const SCRIPT_NAMES = '${names.join(' ')}'.split(' ')`
  return { name: 'fewer scripts', setup: build => build.onLoad({ filter: /script-names\.ts$/ }, () => ({ contents })) }
}

export async function dynamicBody(entry: string): Promise<string> {
  const { CFG } = await load<typeof import('../../lib/core/settings/settings.ts')>('lib/core/settings/settings.ts')
  const { DYNAMIC_KEYS } = await load<typeof import('../../lib/hosts/dynamic/settings.ts')>(
    'lib/hosts/dynamic/settings.ts',
  )
  const module = await bundle(entry, {
    format: 'esm',
    minifySyntax: true,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    define: { DEFAULTS: JSON.stringify(Object.fromEntries(DYNAMIC_KEYS.map(key => [key, CFG[key]]))) },
    plugins: [await fewerScripts()],
  })
  const body = module.replace(/export \{[^}]*\};\s*$/, 'return apply')
  const { code } = await transform(`var apply = (() => {${body}})()`, { minify: true, charset: 'utf8' })
  const settings = DYNAMIC_KEYS.map(key => `  ${key}: ${JSON.stringify(CFG[key])},\n`)
  return `// Generated from ${entry}. Edit only CFG.\nconst CFG = {\n${settings.join('')}}\n${code}return { apply, CFG }\n`
}
