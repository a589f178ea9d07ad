/** A defense as the settings name it: its key, or its key with options. */
export type DefenseEntry = string | { readonly key: string; readonly [option: string]: unknown }
