// Telling a secret by its shape. The dynamic form carries this file, so it is kept small. The text may be raw JSON,
// where a line break is `\n` and a quote is `\"`, and it may end in the middle of a secret.

/** Keys that their issuers mark with a prefix. A stray character in the middle of one does not end it. */
const PREFIXED =
  /(?<=^|[^A-Za-z\d]|\\[nrt])(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|(?:hf|npm|gsk|whsec)_(?![a-z]+_)|xai-|pypi-A|AKI[AD]|ASIA|LTAI|AIza|eyJ|ya29\.|SG\.)(?:(?:[\w.+/-]+[^ -~\s]{1,4}(?=[\w-]{0,9}\d))?[\w.+/-]{12,}|[\w-]{4,}$)/g

/** A value after a name that says what it is, after `Bearer`, or as the password in a URL. */
const NAMED =
  /((?:[a-z][_-]?key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth|密[码钥]|令牌)(?:_\w{1,20})?[\\"'\]]{0,3}[ \t]{0,9}[:=：>][=>]?[ \t]{0,9}[\\"']{0,2}|(?:bearer|basic|: token|password|-token|-key) |(?:-u|--user) [\w.@-]{1,64}:|:\/\/[^\s:/@]{0,64}:(?=[^\s/@]{1,99}@))((?<=["'])[\w!#%+@][!#-&(-;=?-Z^_a-z~]{3,}|[\w!#%+./@^~-][\w!#-&*+./:=?@^~-]{3,}\(?)/gi

const PRIVATE_KEY = /(?<=PRIVATE KEY-----)[\s\\A-Za-z\d+/=]+/g
const LONG_RUN = /(?<!\\)[\w+/-]{32,}/g

/** Words seldom put a letter after a digit, or a lone capital after a small letter. */
const looksRandom = (run: string): boolean =>
  /[a-z]/.test(run) && /[A-Z]/.test(run) && run.split(/\d[A-Za-z]|[a-z][A-Z](?![a-z])/, 4).length > 3

/** A path of plain words may hold a short random name, as a temporary folder has. Too little is left for a key. */
const isMostlyWords = (run: string): boolean => run.replace(/(?<![^_/-])[A-Z]?[a-z]+(?![^_/-])|[_/-]/g, '').length < 16

/** Escapes and foreign characters stay, as a finding may point at them. */
const stars = (secret: string): string => secret.replace(/(?<!\\)[!-[\]-~]/g, '*')

function maskNamed(all: string, name: string, value: string): string {
  // In a URL the host follows the password.
  const end = name.startsWith(':') ? value.lastIndexOf('@') >>> 0 : value.length
  // Code such as `token = lexer.next` has spaces round its sign, and no digit or quote.
  const isLiteral = /\d/.test(value) || /\S=$|["']$|^:|^-.*:$/.test(name) || /^[\w-]{16,}$/.test(value)
  return isLiteral && !/^[\w.]+\($/.test(value) ? name + stars(value.slice(0, end)) + value.slice(end) : all
}

/** Masks the secrets that a prefix or a name marks as such. */
export function maskMarkedSecrets(text: string): string {
  return text
    .replace(PRIVATE_KEY, stars)
    .replace(PREFIXED, key => (/[\dA-Z]|[a-z]{16}/.test(key) ? stars(key) : key))
    .replace(NAMED, maskNamed)
}

/** `text` with each secret's characters replaced by `*`. Its length stays, so offsets into it still hold. */
export function maskSecrets(text: string): string {
  return maskMarkedSecrets(text).replace(LONG_RUN, run => (looksRandom(run) && !isMostlyWords(run) ? stars(run) : run))
}
