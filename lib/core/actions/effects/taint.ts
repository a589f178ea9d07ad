// What a piece of data may hold, as it moves through pipes, variables and files.
import type { Text } from '../../messages/message.ts'
import { isLoopback, UNKNOWN_HOST } from '../memory/hosts.ts'

/** Describes a secret. Its value is never kept. */
export interface Secret {
  readonly what: Text
  /** The hosts that it belongs to, and may be sent to. */
  readonly allowedHosts: readonly string[]
}

export interface Taint {
  readonly secrets: readonly Secret[]
  /** The hosts that it was fetched from. */
  readonly fetchedFrom: readonly string[]
  /** Set if it is untrusted. It is `file` if all of it comes from files, which must reach the model unchanged. */
  readonly untrusted?: 'output' | 'file'
}

export const CLEAN: Taint = { secrets: [], fetchedFrom: [] }

const MAX_SECRETS = 8
const MAX_HOSTS = 32

export const withSecrets = (secrets: readonly Secret[]): Taint => ({ secrets, fetchedFrom: [] })

/** What came from `hosts`. What came only from this machine is the user's own, and is not untrusted. */
export function fetched(hosts: readonly string[], isLocal = hosts.length > 0 && hosts.every(isLoopback)): Taint {
  return isLocal ? CLEAN : { secrets: [], fetchedFrom: hosts.filter(host => !isLoopback(host)), untrusted: 'output' }
}

/** All of `taints` in one of bounded size. When it must truncate, it keeps the riskiest entries. */
export function merged(taints: readonly Taint[]): Taint {
  if (taints.every(taint => !taint.untrusted && taint.secrets.length === 0)) return CLEAN
  const secrets = [...new Set(taints.flatMap(taint => taint.secrets))].sort(
    (a, b) => a.allowedHosts.length - b.allowedHosts.length,
  )
  const hosts = [...new Set(taints.flatMap(taint => taint.fetchedFrom))]
  const untrusted = taints.find(taint => taint.untrusted === 'output') ?? taints.find(taint => taint.untrusted)
  return {
    secrets: secrets.slice(0, MAX_SECRETS),
    fetchedFrom: hosts.length > MAX_HOSTS ? [UNKNOWN_HOST, ...hosts.slice(1, MAX_HOSTS)] : hosts,
    untrusted: untrusted?.untrusted,
  }
}
