import type { Language } from './message.ts'

/**
 * The language for the `language` setting. Under `auto` the first locale that is set decides: the host's choice,
 * then `LC_ALL`, `LC_MESSAGES` and `LANG`.
 */
export function languageOf(
  setting: Language | 'auto',
  env: Readonly<Record<string, string | undefined>>,
  hostsChoice?: string,
): Language {
  if (setting !== 'auto') return setting
  return /^zh/i.test(hostsChoice || env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'zh' : 'en'
}
