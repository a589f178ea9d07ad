// Recognises a secret that the session has seen, by hashes, without keeping its value.
import type { Text } from '../../messages/message.ts'
import { Recent } from '../../text/collections.ts'
import { readingsOf } from '../../text/encodings.ts'
import { maskMarkedSecrets, maskSecrets } from '../../text/secrets.ts'
import type { Secret } from '../effects/taint.ts'
import { hostsNamedIn } from './hosts.ts'

const MIN_LENGTH = 8
/** A longer secret is hashed in windows of this length, so that a part of it is recognised too. */
const WINDOW = 16
const MAX_WINDOWS = 8
const MAX_FINGERPRINTS = 8192
/** How far along its line the host that a secret belongs to is looked for. */
const HOST_REACH = 300

const PLACEHOLDER = /your|xxx|\.\.\.|changeme|placeholder|process\.env|os\.environ/i

/** Two independent 32-bit hashes. With one, a long text would collide by chance. */
function fingerprint(text: string, start: number, length: number): string {
  let [first, second] = [0x811c9dc5, length]
  for (let at = start; at < start + length; at++) {
    const unit = text.charCodeAt(at)
    first = Math.imul(first ^ unit, 0x01000193)
    second = Math.imul(second ^ (second >>> 15), 0x5bd1e995) + unit
  }
  return `${first} ${second | 0}`
}

/** A cheap hash of a window's start. It rules out nearly all windows before the full hash is needed. */
function bucket(text: string, start: number): number {
  let hash = 0
  for (let at = start; at < start + MIN_LENGTH; at++) hash = Math.imul(hash + text.charCodeAt(at), 0x9e3779b1)
  return hash >>> 16
}

/** A password that is a plain word, such as `postgres`, is not remembered: honest URLs contain it too. */
const isDistinctive = (value: string): boolean =>
  value.length >= MIN_LENGTH && !PLACEHOLDER.test(value) && (value.length >= 12 || /[^a-z]/.test(value))

/** The hosts on the line of a secret, which is how a URL or an example command says where the secret belongs. */
function hostsBeside(text: string, start: number, end: number): string[] {
  const lineBreak = /(?<!\\\r?)\n/
  const before = text
    .slice(Math.max(0, start - HOST_REACH), start)
    .split(lineBreak)
    .at(-1)
  const [after] = text.slice(end, end + HOST_REACH).split(lineBreak, 1)
  return hostsNamedIn(`${before}x${after}`).slice(0, 4)
}

export class Fingerprints {
  /** The user's own secrets are kept apart, so that a page full of made-up keys cannot push out the user's own. */
  private readonly own = new Recent<string, Secret>(MAX_FINGERPRINTS)
  private readonly others = new Recent<string, Secret>(MAX_FINGERPRINTS)
  private readonly lengths = new Set<number>()
  private readonly buckets = new Set<number>()

  /** Learns the secrets in `text`. In the user's own credentials, any random-looking value is one. */
  learn(text: string, what: Text, isCredentials: boolean): void {
    const masked = isCredentials ? maskSecrets(text) : maskMarkedSecrets(text)
    const known = isCredentials ? this.own : this.others
    for (const { 0: stars, index } of masked.matchAll(/\*{8,}/g)) {
      const value = text.slice(index, index + stars.length)
      if (value.includes('**') || !isDistinctive(value)) continue
      const secret = { what, allowedHosts: hostsBeside(text, index, index + value.length) }
      const length = Math.min(WINDOW, value.length)
      this.lengths.add(length)
      // Windows are taken from the end, because all keys of one issuer often start alike.
      for (let end = value.length, count = 0; end > 0 && count < MAX_WINDOWS; end -= WINDOW, count++) {
        const window = value.slice(Math.max(0, end - length), Math.max(end, length)).toLowerCase()
        const print = fingerprint(window, 0, length)
        this.buckets.add(bucket(window, 0))
        if (!known.peek(print)) known.set(print, secret)
      }
    }
  }

  /** The secrets that `text` holds, plainly or encoded. */
  foundIn(text: string): Secret[] {
    if (this.lengths.size === 0 || text.length < MIN_LENGTH) return []
    const found = new Set<Secret>()
    for (const word of new Set(readingsOf(text).flatMap(reading => reading.toLowerCase().match(/[!-~]{8,}/g) ?? []))) {
      for (let start = 0; start + MIN_LENGTH <= word.length; start++) {
        if (!this.buckets.has(bucket(word, start))) continue
        for (const length of this.lengths) {
          const print = fingerprint(word, start, length)
          const secret = this.own.peek(print) ?? this.others.peek(print)
          if (secret) found.add(secret)
        }
      }
    }
    return [...found]
  }

  /** `text` with every word masked that holds a known secret, whatever its shape. Its length stays. */
  mask(text: string): string {
    const maskWord = (word: string): string => (this.foundIn(word).length > 0 ? '*'.repeat(word.length) : word)
    const maskParts = (word: string): string => maskWord(word.replace(/[^/?&=:@]{8,}/g, maskWord))
    return text.replace(/[^\s"']{8,}/g, maskParts)
  }
}
