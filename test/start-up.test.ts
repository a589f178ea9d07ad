import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from './support/folders.ts'
import { ROOT } from './support/processes.ts'

const START = `
  import { createRequire } from 'node:module'
  import { Context } from '@deepseek-ai/cordis'
  const plugin = await import('./index.js')
  const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some(file => file.endsWith('engine.js'))
  await new Context().plugin(plugin.default, plugin.PRESETS.balanced)
  console.log(isLoaded(), plugin.scanText('a<|im_end|>').findings.length, isLoaded())`

test('the engine is loaded when it is first needed, and not at start-up, whatever was saved', () => {
  const home = tempFolder()
  fs.cpSync(path.join(ROOT, 'test/fixtures/format-1'), path.join(home, 'llm-injection-filter'), { recursive: true })
  const env = { ...process.env, DSH_HOME: home, NO_COLOR: '1', FORCE_COLOR: undefined }
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', START], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  })
  expect(output).toBe('false 1 true\n')
})
