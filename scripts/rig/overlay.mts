// The `--patch` file that sets up one run of the host.
import fs from 'node:fs'
import path from 'node:path'
import type { Place } from './dsh.mts'
import { OLDEST_HOST } from './hosts.mts'
import { sessionsFolder } from './sessions.mts'

export interface OverlayOptions {
  /** The config of the plugin's row. */
  config?: object
  /** More entries, applied last. */
  patch?: object[]
  /** Whether the host checks that every stream keeps to its grammar. On by default; only the oldest host can. */
  invariants?: boolean
}

const INVARIANTS = {
  insert: [
    { id: 'invariants', name: '@deepseek-ai/dsh-invariants' },
    { id: 'llm-invariant', name: '@deepseek-ai/dsh-llm/invariant' },
  ],
}

/** The current host's online services that no environment variable turns off or redirects. */
const OFFLINE = ['web-deepseek-api', 'session-log-deepseek', 'plugin-package-inventory-deepseek'].map(id => ({
  id,
  disabled: true,
}))

/** Writes the overlay and gives its path. */
export function writeOverlay(place: Place, { config, patch = [], invariants = true }: OverlayOptions = {}): string {
  const isOldest = place.host === OLDEST_HOST
  const plainLogs = { root: sessionsFolder(place), compression: 'none', ...(isOldest && { packChunks: false }) }
  const entries = [
    { id: 'session-persistence-jsonl', config: plainLogs },
    ...(isOldest ? (invariants ? [INVARIANTS] : []) : OFFLINE),
    ...(config ? [{ id: 'llm-injection-filter', config }] : []),
    ...patch,
  ]
  const file = path.join(place.root, 'overlay.yml')
  // JSON is YAML.
  fs.writeFileSync(file, JSON.stringify(entries, null, 2))
  return file
}
