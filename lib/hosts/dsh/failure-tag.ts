// dsh keeps only a failure's code and message, and our code is always RESPONSE_FILTERED. So the message ends in a tag
// such as `[script script=Thai codePoint=U+0E24]`, from which the page's card learns why the turn ended.
import { type Ending, type EndingCode, FILTERED, PLUGIN } from '../../core/messages/endings.ts'

/** All but plain ASCII is written as `%` and four hex digits, so that a value cannot hold a space or a bracket. */
const encode = (value: string): string =>
  value.replace(/[^\w+,./@-]/g, unit => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

const decode = (value: string): string =>
  value.replace(/%([\da-f]{4})/g, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))

/** The message of a failed turn: our name, `words`, and the tag. */
export function endingMessage(words: string, { code, facts }: Ending): string {
  const pairs = Object.entries(facts).map(([name, value]) => (value ? ` ${name}=${encode(value)}` : ''))
  return `${PLUGIN}: ${words} [${code}${pairs.join('')}]`
}

const TAG = / \[([a-z-]+)((?: \w+=[^\s[\]=]+)*)\]$/

export const withoutTag = (message: string): string => message.replace(TAG, '')

/** The tag of a failure of ours. Version 2.0.0 wrote none. */
export function endingOf(failure: { code?: string; message?: string } | undefined): Ending | undefined {
  if (failure?.code !== FILTERED || !failure.message?.startsWith(PLUGIN)) return undefined
  const [, code, pairs = ''] = TAG.exec(failure.message) ?? []
  const facts = Array.from(pairs.matchAll(/(\w+)=(\S+)/g), ([, name, value = '']) => [name, decode(value)])
  return code ? { code: code as EndingCode, facts: Object.fromEntries(facts) } : undefined
}
