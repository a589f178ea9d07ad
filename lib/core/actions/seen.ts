import { say } from '../messages/guard.ts'
import type { Text } from '../messages/message.ts'
import { BoundedMap } from './bounded-map.ts'
import type { FileFacts } from './files.ts'
import { Fingerprints } from './fingerprints.ts'
import { domainsOf, hostsNamedIn, hostsSuggestedBy, UNKNOWN_HOST } from './hosts.ts'

/** A tool's result, or another text that the user did not write. */
export interface Source {
  /** Reads as in "the result of web_fetch". */
  readonly name: Text
  readonly isUntrusted: boolean
}

const MAX_HOSTS = 8192
const MAX_OTHERS = 1024

const withoutWww = (host: string): string => host.replace(/^www\./, '')

/** What a session and its subagents have seen. Each part is bounded, and a look-up costs the same however full it is. */
export class Seen {
  readonly secrets = new Fingerprints()
  /** By located path. */
  readonly files = new BoundedMap<FileFacts>(MAX_OTHERS)
  /** The background jobs and terminals whose output is untrusted. */
  readonly untrustedJobs = new BoundedMap<true>(MAX_OTHERS)
  /** What the user has allowed for this session. */
  readonly grants = new BoundedMap<true>(MAX_OTHERS)
  /** The latest untrusted text, if there was any since the user began this turn. */
  untrustedInTurn: Source | undefined
  private turn = 0
  private readonly usersHosts = new BoundedMap<true>(MAX_HOSTS)
  private readonly untrustedHosts = new BoundedMap<Source>(MAX_HOSTS)
  private readonly otherHosts = new BoundedMap<Source>(MAX_HOSTS)

  /** The user said `words`. Without `turn`, they answer a question in the turn that is under way. */
  hear(words: string, turn: number = this.turn): void {
    if (turn !== this.turn) this.untrustedInTurn = undefined
    this.turn = turn
    for (const host of hostsNamedIn(words)) this.usersHosts.set(withoutWww(host), true)
    this.secrets.learn(words, say('secret.typed'), false)
  }

  /** The model was shown `text`. */
  read(text: string, source: Source): void {
    if (source.isUntrusted) this.untrustedInTurn = source
    this.noteHosts(text, source)
  }

  noteHosts(text: string, source: Source): void {
    const hosts = source.isUntrusted ? this.untrustedHosts : this.otherHosts
    for (const host of hostsSuggestedBy(text)) hosts.set(withoutWww(host), source)
  }

  isUsersHost(host: string): boolean {
    return this.usersHosts.has(withoutWww(host))
  }

  /** The text that `host`, or a domain above it, came from. An untrusted one counts first. */
  sourceOf(host: string): (Source & { readonly domain: string }) | undefined {
    if (host === UNKNOWN_HOST) return this.untrustedInTurn && { ...this.untrustedInTurn, domain: host }
    for (const hosts of [this.untrustedHosts, this.otherHosts]) {
      for (const domain of domainsOf(host)) {
        const source = hosts.get(withoutWww(domain))
        if (source) return { ...source, domain }
      }
      // A page must not get its host forgotten by naming thousands of others.
      if (hosts.forgotten) return { ...hosts.forgotten, name: say('source.forgotten'), domain: host }
    }
    return undefined
  }
}
