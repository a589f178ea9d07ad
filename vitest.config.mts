import path from 'node:path'
import { defineConfig } from 'vitest/config'

// The tests start dsh and the command hundreds of times, and this spares each start the compiling.
process.env.NODE_COMPILE_CACHE ??= path.join(import.meta.dirname, '.cache/compiled')

export default defineConfig({
  test: {
    // The default leaves a core idle, and the real host spends much of its time waiting.
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/e2e/**', '**/node_modules/**'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          // The default of one second can pass on a busy machine before another process has had its turn.
          expect: { poll: { timeout: 30_000 } },
        },
      },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 } },
    ],
  },
})
