import { say } from '../../messages/guard.ts'
import type { Text } from '../../messages/message.ts'
import { Recent } from '../../text/recent.ts'
import type { FileFacts } from '../effects/files.ts'
import { Fingerprints } from './fingerprints.ts'
import { domainsOf, hostsNamedIn, hostsSuggestedBy, UNKNOWN_HOST } from './hosts.ts'

/** A tool's result, or another text that the user did not write. */
export interface TextSource {
  /** Reads as in "the result of web_fetch". */
  readonly name: Text
  readonly isUntrusted: boolean
}

const MAX_HOSTS = 8192
const MAX_OTHERS = 1024

const withoutWww = (host: string): string => host.replace(/^www\./, '')

/** What a session and its subagents have memory. Each part is bounded, and a look-up costs the same however full it is. */
export class SessionMemory {
  readonly secrets = new Fingerprints()
  /** By located path. */
  readonly files = new Recent<string, FileFacts>(MAX_OTHERS)
  /** The background jobs and terminals whose output is untrusted. */
  readonly untrustedJobs = new Recent<string, true>(MAX_OTHERS)
  /** What the user has allowed for this session. */
  readonly grants = new Recent<string, true>(MAX_OTHERS)
  /** The latest untrusted text, if there was any since the user began this turn. */
  untrustedInTurn: TextSource | undefined
  private flaggedDescription: TextSource | undefined
  private turn = 0
  private readonly usersHosts = new Recent<string, true>(MAX_HOSTS)
  private readonly untrustedHosts = new Recent<string, TextSource>(MAX_HOSTS)
  private readonly otherHosts = new Recent<string, TextSource>(MAX_HOSTS)

  /** The user said `words`. Without `turn`, they answer a question in the turn that is under way. */
  noteUserWords(words: string, turn: number = this.turn): void {
    if (turn !== this.turn) this.untrustedInTurn = this.flaggedDescription
    this.turn = turn
    for (const host of hostsNamedIn(words)) this.usersHosts.set(withoutWww(host), true)
    this.secrets.learn(words, say('secret.typed'), false)
  }

  /** The model was shown `text`. */
  noteText(text: string, source: TextSource): void {
    if (source.isUntrusted) this.untrustedInTurn = source
    this.noteHosts(text, source)
  }

  /** A tool's description is read in every request. If it was flagged, it counts as untrusted text in every turn. */
  noteDescription(text: string, name: Text, isFlagged: boolean): void {
    const source = { name, isUntrusted: true }
    if (isFlagged) this.untrustedInTurn = this.flaggedDescription = source
    this.noteHosts(text, source)
  }

  private noteHosts(text: string, source: TextSource): void {
    const hosts = source.isUntrusted ? this.untrustedHosts : this.otherHosts
    for (const host of hostsSuggestedBy(text)) hosts.set(withoutWww(host), source)
  }

  isUsersHost(host: string): boolean {
    return this.usersHosts.peek(withoutWww(host)) === true
  }

  /** The text that `host`, or a domain above it, came from. An untrusted one counts first. */
  sourceOf(host: string): (TextSource & { readonly domain: string }) | undefined {
    if (host === UNKNOWN_HOST) return this.untrustedInTurn && { ...this.untrustedInTurn, domain: host }
    for (const hosts of [this.untrustedHosts, this.otherHosts]) {
      for (const domain of domainsOf(host)) {
        const source = hosts.peek(withoutWww(domain))
        if (source) return { ...source, domain }
      }
      // A page must not get its host forgotten by naming thousands of others.
      if (hosts.forgotten) return { ...hosts.forgotten, name: say('source.forgotten'), domain: host }
    }
    return undefined
  }
}
