// What a session remembers for the guard.
import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import { Recent } from '../../text/collections.ts'
import type { FileFacts } from '../effects/files.ts'
import { hostsChosenIn } from '../policy/consent.ts'
import { Fingerprints } from './fingerprints.ts'
import { domainsOf, hostsSuggestedBy, UNKNOWN_HOST } from './hosts.ts'

/** A tool's result, or another text that the user did not write. */
interface TextSource {
  /** Reads as in "the result of web_fetch". */
  readonly name: Text
  readonly isUntrusted: boolean
}

/** At four bytes a word, this is 2 MB. */
const CAPACITY = 1 << 19
/** What an entry costs besides its words, in words. */
const ENTRY_COST = 64

/** FNV-1a. In a full index, one look-up in 8,000 meets another word's hash. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193)
  return hash
}

/** Remembers which text a word came from, without keeping the word or the text. */
class SourceIndex {
  /** Whether old entries were dropped to make room, so that a word which is not found may still have been seen. */
  hasForgotten = false
  private readonly entries: { readonly source: TextSource; readonly hashes: Int32Array }[] = []
  private size = 0

  add(words: readonly string[], source: TextSource): void {
    if (words.length === 0) return
    const hashes = Int32Array.from(new Set(words.map(hashOf)))
    this.entries.push({ source, hashes })
    this.size += hashes.length + ENTRY_COST
    while (this.size > CAPACITY) {
      this.size -= (this.entries.shift()?.hashes.length ?? 0) + ENTRY_COST
      this.hasForgotten = true
    }
  }

  /** The latest text that held `word`. */
  sourceOf(word: string): TextSource | undefined {
    const hash = hashOf(word)
    return this.entries.findLast(({ hashes }) => hashes.includes(hash))?.source
  }
}

const MAX_USERS_HOSTS = 8192
const MAX_OTHERS = 1024

const withoutWww = (host: string): string => host.replace(/^www\./, '')

/** The words of `text` that could name a package, in lower case. */
export const namesIn = (text: string): string[] => text.toLowerCase().match(/[a-z\d][\w-]{1,100}/g) ?? []

/** What a session and its subagents have seen, and what the user has decided. Every part is bounded. */
export class SessionMemory {
  readonly secrets = new Fingerprints()
  /** By absolute path. */
  readonly files = new Recent<string, FileFacts>(MAX_OTHERS)
  /** The background jobs and terminals whose output is untrusted, by session and id, as each session has its own ids. */
  readonly untrustedJobs = new Recent<string, true>(MAX_OTHERS)
  /** What the user has allowed for this session. */
  readonly grants = new Recent<string, true>(MAX_OTHERS)
  /** The latest untrusted text, if there was any since the user began this turn. */
  untrustedInTurn: TextSource | undefined
  private flaggedDescription: TextSource | undefined
  private turn = 0
  /** False for a host that the user has told the agent to stay away from. */
  private readonly usersHosts = new Recent<string, boolean>(MAX_USERS_HOSTS)
  /** The hosts that the user answered No for, each with the text that it came from. */
  private readonly refusedHosts = new Recent<string, TextSource>(MAX_OTHERS)
  // These three are kept apart, so that a flood of one kind does not push out the others.
  private readonly untrustedHosts = new SourceIndex()
  private readonly otherHosts = new SourceIndex()
  private readonly untrustedNames = new SourceIndex()

  /** The user wrote `words`. Without `turn`, they answer a question in the turn that is under way. */
  noteUserWords(words: string, turn: number = this.turn): void {
    if (turn !== this.turn) this.untrustedInTurn = this.flaggedDescription
    this.turn = turn
    for (const [host, isChosen] of hostsChosenIn(words)) this.usersHosts.set(withoutWww(host), isChosen)
    this.secrets.learn(words, say('secret.typed'), false)
  }

  /** The model was shown `text`. */
  noteText(text: string, source: TextSource): void {
    if (source.isUntrusted) this.untrustedInTurn = source
    this.index(text, source)
  }

  /** A tool's description is read in every request. If it was flagged, it counts as untrusted text in every turn. */
  noteDescription(text: string, name: Text, isFlagged: boolean): void {
    const source = { name, isUntrusted: true }
    if (isFlagged) this.untrustedInTurn = this.flaggedDescription = source
    this.index(text, source)
  }

  /** The user answered No for `host`. From now on no message makes it one that the user named. */
  refuse(host: string): void {
    const source = this.sourceOf(host)
    if (source) this.refusedHosts.set(withoutWww(source.domain), source)
  }

  isRefused(host: string): boolean {
    return domainsOf(host).some(domain => this.refusedHosts.peek(withoutWww(domain)))
  }

  isUsersHost(host: string): boolean {
    return this.usersHosts.peek(withoutWww(host)) === true && !this.isRefused(host)
  }

  /** The text that `host`, or a domain above it, came from. An untrusted one counts first. */
  sourceOf(host: string): (TextSource & { readonly domain: string }) | undefined {
    if (host === UNKNOWN_HOST) return this.untrustedInTurn && { ...this.untrustedInTurn, domain: host }
    for (const hosts of [this.untrustedHosts, this.otherHosts]) {
      for (const domain of domainsOf(host)) {
        const source = this.refusedHosts.peek(withoutWww(domain)) ?? hosts.sourceOf(withoutWww(domain))
        if (source) return { ...source, domain }
      }
      // A page must not get its host forgotten by naming a great many others.
      const isUntrusted = hosts === this.untrustedHosts
      if (hosts.hasForgotten) return { name: say('source.forgotten'), isUntrusted, domain: host }
    }
    return undefined
  }

  /** The untrusted text that held `name`, one of `namesIn`. */
  untrustedSourceOf(name: string): Text | undefined {
    const { untrustedNames } = this
    return untrustedNames.sourceOf(name)?.name ?? (untrustedNames.hasForgotten ? say('source.forgotten') : undefined)
  }

  private index(text: string, source: TextSource): void {
    const hosts = source.isUntrusted ? this.untrustedHosts : this.otherHosts
    hosts.add(hostsSuggestedBy(text).map(withoutWww), source)
    if (source.isUntrusted) this.untrustedNames.add(namesIn(text), source)
  }
}
