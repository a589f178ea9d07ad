// Builds the committed files in lib/ and the tables of docs/rules.md. With --check, fails if one of them is not current.
import fs from 'node:fs'
import path from 'node:path'
import { generateDtsBundle } from 'dts-bundle-generator'
import { REPOSITORY } from './bootstrap/programs.mjs'
import { dynamicBody } from './bundle/dynamic-body.mts'
import { bundle, read } from './bundle/esbuild.mts'
import { commandBundle, pluginBundle } from './bundle/plugin.mts'
import { projectJsonSchema } from './bundle/project-schema.mts'
import { rulesPage } from './bundle/rules-page.mts'

const generated = (entry: string): string => `// Generated from ${entry} by \`npm run bundle\`. Do not edit.\n`

async function client(entry: string): Promise<string> {
  const code = await bundle(entry, {
    platform: 'browser',
    target: 'es2022',
    jsx: 'automatic',
    charset: 'utf8',
    loader: { '.css': 'text' },
    external: ['react', 'react/jsx-runtime', '@deepseek-ai/*'],
  })
  const open = 'window.__ModuleLoader__.load({ id: "dsh-llm-injection-filter", factory: (require) => {'
  return `${generated(entry)}${open}\nvar module = { exports: {} };\n${code}return module.exports;\n} });\n`
}

function types(entry: string): string {
  const output = { noBanner: true, exportReferencedTypes: false }
  const compiler = { preferredConfigPath: path.join(REPOSITORY, 'tsconfig.json'), followSymlinks: false }
  return generated(entry) + generateDtsBundle([{ filePath: path.join(REPOSITORY, entry), output }], compiler).join('')
}

const targets: [file: string, entry: string, make: (entry: string) => string | Promise<string>][] = [
  ['lib/index.js', 'lib/entries/plugin.ts', async entry => generated(entry) + (await pluginBundle(entry))],
  ['lib/engine.js', 'lib/entries/engine.ts', async entry => generated(entry) + (await bundle(entry, {}))],
  ['lib/index.d.ts', 'lib/entries/plugin.ts', types],
  [
    'lib/cli.js',
    'lib/entries/command.ts',
    async entry => `#!/usr/bin/env node\n${generated(entry)}${await commandBundle(entry)}`,
  ],
  ['lib/client.js', 'client/index.tsx', client],
  ['lib/plugin-body.js', 'lib/entries/dynamic.ts', dynamicBody],
  ['lib/injectionfilter.schema.json', 'lib/core/settings/project.ts', projectJsonSchema],
  ['docs/rules.md', 'lib/core/detect/catalog.ts', rulesPage],
]

for (const [file, entry, make] of targets) {
  if (process.argv.includes('--no-types') && make === types) continue
  const text = await make(entry)
  if (fs.existsSync(path.join(REPOSITORY, file)) && read(file) === text) continue
  if (process.argv.includes('--check')) {
    console.error(`${file} is not current: run \`npm run bundle\``)
    process.exitCode = 1
  } else {
    fs.writeFileSync(path.join(REPOSITORY, file), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}
