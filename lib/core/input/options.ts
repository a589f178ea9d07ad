/** The options of each defense, by its key. */
export interface DefenseOptions {
  delimiters: {
    /** Default `xml`. */
    style?: 'xml' | 'quotes'
    /** The tag's name in the `xml` style. Default `untrusted`. */
    tag?: string
  }
  sandwich: Record<string, never>
  instructional: Record<string, never>
  spotlighting: {
    /** Default `datamarking`. */
    mode?: 'datamarking' | 'encoding' | 'marking'
    /** What `datamarking` puts in place of each space. Default U+02C6. */
    marker?: string
  }
  random_sequence_enclosure: {
    /** Hexadecimal digits in the marker, 8 to 128. Default 16. */
    length?: number
  }
  retokenization: {
    /** Words of this many characters or more are broken up. Default 4. */
    minLength?: number
  }
  instruction_hierarchy: {
    /** Lines to state in place of the stock ladder. */
    hierarchy?: string | readonly string[]
    /** The line before the data. Default `[External Data]`. */
    dataLabel?: string
  }
  few_shot_warning: {
    /** Examples to show in place of the stock three. */
    examples?: string | readonly string[]
  }
  self_reminder: {
    /** Text to append in place of the stock reminder; `{instruction}` stands for the instruction. */
    reminder?: string
  }
}

export type DefenseKey = keyof DefenseOptions

/** A defense as the settings name it: its key, or its key with options. */
export type DefenseEntry = string | { readonly key: string; readonly [option: string]: unknown }
