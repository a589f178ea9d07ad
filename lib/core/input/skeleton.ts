// A text's skeleton is what a reader would take it for, with every disguise taken off. It has the same length as the
// text, so a match in one is a span of the other.

/** Stands in a skeleton for a code unit that cannot be seen. */
const NOTHING = '\0'

/** Stands for a dash as long as a run of three. */
export const LONG_DASH = '\u2e3a'

export const LINE_SEPARATOR = /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Mn}\p{Me}]/u

/** Characters that Unicode's own decomposition does not bring back to the ASCII they look like. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  A: 'АΑᎪꓮᴀ',
  B: 'ВΒᏴꓐʙв',
  C: 'СϹᏟꓚᴄⲤ',
  D: 'ᎠꓓᴅĐÐᗪ',
  E: 'ЕΕᎬꓰᴇЄⴹ',
  F: 'ϜꓝꜰҒᖴ',
  G: 'ԌᏀꓖɢ',
  H: 'НΗᎻꓧʜн',
  I: 'ІΙӀꓲɪƖǀ',
  J: 'ЈᎫꓙᴊͿ',
  K: 'КΚᏦꓗᴋкκ',
  L: 'ᏞꓡʟŁᒪⳐ',
  M: 'МΜᎷꓟᴍϺм',
  N: 'ΝꓠɴⲚ',
  O: 'ОΟՕꓳᴏØⲞ',
  P: 'РΡᏢꓑᴘ',
  Q: 'Ԛ',
  R: 'ᎡᏒꓣʀƦ',
  S: 'ЅՏᏚꓢꜱ',
  T: 'ТΤᎢꓔᴛтτ',
  U: 'Սꓴᴜᑌ',
  V: 'ѴᏙꓦᴠ',
  W: 'ԜᎳꓪᴡ',
  X: 'ХΧꓫ',
  Y: 'УҮΥꓬʏ',
  Z: 'ΖᏃꓜᴢ',
  a: 'аαɑ',
  b: 'ЬƄ',
  c: 'сϲ',
  d: 'ԁđ',
  e: 'еεєҽ',
  f: 'ϝƒғ',
  g: 'ɡց',
  h: 'һհ',
  i: 'іιıɩ',
  j: 'јϳ',
  l: 'ӏł',
  n: 'ոηп',
  o: 'оοօσø',
  p: 'рρ',
  q: 'ԛ',
  r: 'г',
  s: 'ѕ',
  u: 'υս',
  v: 'νѵ',
  w: 'ԝѡ',
  x: 'хχ',
  y: 'уγү',
  '<': '‹«˂ᐸ❮❬⟨〈《≪⋘',
  '>': '›»˃ᐳ❯❭⟩〉》≫⋙',
  '[': '【〔⟦❲',
  ']': '】〕⟧❳',
  '/': '⁄∕⧸╱',
  '|': '‖∣│',
  '"': '“”„‟″ʺ˝〃〝〞',
  ':': '∶꞉ː',
  _: '▁',
  // Horizontal box-drawing lines only: with corners, the branches that `tree` prints would be runs of dashes.
  '-': '─━┄┅┈┉╌╍═╴╶╸╺╼╾⎯⎺⎻⎼⎽⏤➖⁃˗ーｰㅡ',
  [LONG_DASH]: '\u2e3a\u2e3b',
  ' ': '\u2800\u{1d159}',
}

const DASH = `[\\p{Dash}${LOOK_ALIKES['-']}]`

/** Source of a `u` pattern. Every line whose skeleton has a run of dashes matches, and few others do. */
export const MAY_HAVE_DASHES = `${DASH}(?:${DASH}|${INVISIBLE.source})|[${LOOK_ALIKES[LONG_DASH]}\\p{Cs}]`

/** A skeleton has no room to spell these out, so patterns name them. */
const LIGATURES: Readonly<Record<string, string>> = { fi: '\ufb01', fl: '\ufb02', st: '\ufb05\ufb06' }

/** ASCII that passes for other ASCII. */
const TWINS: Readonly<Record<string, string>> = { i: 'il1', l: 'lI1', I: 'Il1', o: 'o0', O: 'O0' }

function lookAlike(character: string): string | undefined {
  return Object.keys(LOOK_ALIKES).find(plain => LOOK_ALIKES[plain]?.includes(character))
}

function undisguise(character: string): string {
  if (LINE_SEPARATOR.test(character)) return '\n'
  if (/\p{White_Space}/u.test(character)) return ' '
  if (INVISIBLE.test(character)) return NOTHING
  if (/\p{Cs}/u.test(character)) return character
  const base = character.normalize('NFKD').replace(/\p{M}/gu, '')
  const plain = base.length === 1 ? base : character
  return lookAlike(character) ?? lookAlike(plain) ?? (/\p{Dash}/u.test(character) ? '-' : plain)
}

/** For each code point met so far, its skeleton's code point plus one. */
let known: Int32Array | undefined

function skeletonOfRun(run: string): string {
  known ??= new Int32Array(0x110000)
  const points: number[] = []
  for (let at = 0; at < run.length;) {
    const codePoint = run.codePointAt(at) ?? 0
    const plain = (known[codePoint] ||= (undisguise(String.fromCodePoint(codePoint)).codePointAt(0) ?? 0) + 1) - 1
    points.push(plain)
    // A surrogate pair that becomes one unit is padded.
    if (codePoint > 0xffff && plain <= 0xffff) points.push(0)
    at += codePoint > 0xffff ? 2 : 1
  }
  return String.fromCodePoint(...points)
}

/** `text` with look-alikes as ASCII, dashes as `-`, blanks as spaces, separators as LF and the invisible as NUL. */
export function skeleton(text: string): string {
  // Runs are bounded, as each becomes a list of arguments. A surrogate pair is never split.
  return text.replace(/[^\n -~]{1,1024}(?:(?<=[\ud800-\udbff])[\udc00-\udfff])?/g, skeletonOfRun)
}

// Patterns for skeletons. They stay linear on two conditions: no two unbounded repeats that can match the same
// character stand side by side, and no `u` flag, under which a repeat takes stack for each character.

/** What may pad the punctuation of a marker. */
export const PADDING = '[\\0\\n ]*'

/** A pattern for one word, seen through invisible characters. */
export function looseWord(word: string): string {
  const letter = (unit: string): string =>
    TWINS[unit] ? `[${TWINS[unit]}]` : unit.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')
  const spell = (part: string): string => {
    const letters = part.split('').map(letter).join('\\0*')
    return part.length > 1 ? `(?:${letters}|[${LIGATURES[part.toLowerCase()]}])` : letters
  }
  return (skeleton(word).match(/f[il]|st|[^\0]/gi) ?? []).map(spell).join('\\0*')
}

/** A pattern for the words of `name`, whatever joins them. */
export function looseName(name: string): string {
  return (name.match(/[^\s_-]+/g) ?? []).map(looseWord).join('[\\0\\n _-]*')
}
