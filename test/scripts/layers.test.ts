import { expect, test } from 'vitest'
import { layerViolations } from '../../scripts/layers.mts'

test.each([
  ['lib/core/text/a.ts', `import { b } from '../detect/b.ts'`, 'core/text is below core/detect'],
  ['lib/core/output/deep/a.ts', `import type { B } from '../../../hosts/dsh/b.ts'`, 'core/output is below hosts/dsh'],
  ['lib/core/detect/a.ts', `export * from '../settings/b.ts'`, 'core/detect is below core/settings'],
  ['lib/hosts/dsh/a.ts', `await import('../../entries/plugin.ts')`, 'hosts/dsh is below entries'],
  ['lib/hosts/dsh/a.ts', `import { b } from '../../../client/b.ts'`, 'client is no part of lib/'],
  ['lib/core/settings/a.ts', `import fs from 'fs'`, 'core/settings must run without Node'],
  ['lib/core/output/a.ts', `require('node:crypto')`, 'core/output must run without Node'],
  ['lib/core/input/a.ts', `Buffer.from('a')`, 'core/input must run without Node'],
  ['lib/hosts/dsh/a.ts', `import { Context } from '@deepseek-ai/cordis'`, 'cannot load dsh packages'],
  [
    'client/a.tsx',
    `import { parseRow } from '../lib/core/settings/check.ts'`,
    'the client takes only types from core/settings',
  ],
  ['client/a.tsx', `import path from 'node:path'`, 'client must run without Node'],
  ['lib/new/a.ts', '', 'give its folder a place'],
])('refuses %s with: %s', (file, source, reason) => {
  expect(layerViolations(file, source)).toEqual([expect.stringContaining(reason)])
})

test.each([
  ['lib/core/output/a.ts', `import { b } from '../text/b.ts'; import { c } from './c.ts'; import ignore from 'ignore'`],
  ['lib/hosts/dsh/a.ts', `import fs from 'node:fs'; import type { B } from './routes/types.ts'; process.pid`],
  [
    'lib/entries/plugin.ts',
    `import type { Context } from '@deepseek-ai/cordis'; export { b } from '../hosts/dsh/b.ts'`,
  ],
  [
    'client/a.tsx',
    `import type { B } from '../lib/hosts/dsh/routes/types.ts'; import { c } from '../lib/core/text/c.ts'`,
  ],
  ['lib/core/text/a.ts', `// import fs from 'node:fs'\nconst example = "process.pid"`],
])('accepts %s with: %s', (file, source) => {
  expect(layerViolations(file, source)).toEqual([])
})
