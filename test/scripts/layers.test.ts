import { expect, test } from 'vitest'
import { layerViolations } from '../../scripts/layers.mts'

test.each([
  ['lib/text/a.ts', `import { b } from '../rules/b.ts'`, 'text is below rules'],
  ['lib/stream/deep/a.ts', `import type { B } from '../../host/b.ts'`, 'stream is below host'],
  ['lib/rules/a.ts', `export * from '../config/b.ts'`, 'rules is below config'],
  ['lib/host/a.ts', `await import('../entries/plugin.ts')`, 'host is below entries'],
  ['lib/host/a.ts', `import { b } from '../../client/b.ts'`, 'client is no part of lib/'],
  ['lib/config/a.ts', `import fs from 'fs'`, 'config must run without Node'],
  ['lib/stream/a.ts', `require('node:crypto')`, 'stream must run without Node'],
  ['lib/defenses/a.ts', `Buffer.from('a')`, 'defenses must run without Node'],
  ['lib/host/a.ts', `import { Context } from '@deepseek-ai/cordis'`, 'cannot load dsh packages'],
  ['client/a.tsx', `import { parseRow } from '../lib/config/check.ts'`, 'the client takes only types from config'],
  ['client/a.tsx', `import path from 'node:path'`, 'client must run without Node'],
  ['lib/new/a.ts', '', 'give its folder a place'],
])('refuses %s with: %s', (file, source, reason) => {
  expect(layerViolations(file, source)).toEqual([expect.stringContaining(reason)])
})

test.each([
  ['lib/stream/a.ts', `import { b } from '../text/b.ts'; import { c } from './c.ts'; import ignore from 'ignore'`],
  ['lib/host/a.ts', `import fs from 'node:fs'; import type { B } from '../wire/routes.ts'; process.pid`],
  ['lib/entries/plugin.ts', `import type { Context } from '@deepseek-ai/cordis'; export { b } from '../host/b.ts'`],
  ['client/a.tsx', `import type { B } from '../lib/wire/routes.ts'; import { c } from '../lib/text/c.ts'`],
  ['lib/text/a.ts', `// import fs from 'node:fs'\nconst example = "process.pid"`],
])('accepts %s with: %s', (file, source) => {
  expect(layerViolations(file, source)).toEqual([])
})
