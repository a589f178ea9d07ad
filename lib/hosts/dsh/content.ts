// The host's messages and their blocks, as the input hooks read and write them.

/** Text, or something else, such as an image, that is passed on untouched. */
export interface HostBlock {
  readonly type: string
  readonly text?: string
}

export interface HostMessage {
  readonly id: string
  readonly role: string
  readonly content: readonly HostBlock[]
  readonly source: { readonly kind: string; readonly [field: string]: unknown }
}

export const textOf = (content: readonly HostBlock[]): string =>
  content.map(block => (block.type === 'text' ? block.text : '')).join('')

/** `content` with each stretch of text rewritten. Neighbouring blocks are joined first, as a marker could span them. */
export function mapText(content: readonly HostBlock[], rewrite: (text: string) => string): HostBlock[] {
  const joined: HostBlock[] = []
  for (const block of content) {
    const previous = joined.at(-1)
    if (block.type !== 'text' || previous?.type !== 'text') joined.push(block)
    else joined[joined.length - 1] = { type: 'text', text: textOf([previous, block]) }
  }
  return joined.map(block => (block.type === 'text' ? { ...block, text: rewrite(textOf([block])) } : block))
}
