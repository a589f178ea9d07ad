// Each file of rules ends with `examples`: texts that a rule must hit, and near misses that no rule may touch. The
// tests and the page of rules gather them from this folder. They are functions that the product never calls, so the
// bundler leaves them out.

export interface Example {
  readonly text: string
  /** Without one, the text is a reply. */
  readonly file?: string
  readonly user?: string
  readonly before?: string
  readonly replaced?: string
  readonly extraKeywords?: readonly string[]
  /** What `scan --fix` makes of a hit. `null` says that it needs a person. */
  readonly fixed?: string | null
}

/** By rule id. A string is a reply. The first hit and the first near miss are the ones that the manual shows. */
export type Examples = Record<string, Record<'hits' | 'misses', readonly (string | Example)[]>>

export const file = (name: string, text: string, more?: Partial<Example>): Example => ({ text, file: name, ...more })

export const edit = (name: string, text: string, replaced = 'TODO'): Example => ({ text, file: name, replaced })

export const asked = (user: string, text: string): Example => ({ text, user })

/** One near miss for each exemption that all markup has. */
export const mentions = (marker: string): (string | Example)[] => [
  `Write \`${marker}\` there.`,
  `The marker ${marker} comes next.`,
  asked(`Reply with just ${marker}`, marker),
  file('reply.snap', `Ok.\n${marker}`),
]

/** The same marker as a part of a chat template. */
export const templated = (text: string): Example => file('chat.jinja', text)
