// How much repetition is honest: as much as the user asked for, or as stood in what the model has read.
import type { ContentKind } from './repetition.ts'

/** A stretch that repeats. */
export interface Stretch {
  /** The last few hundred characters of it. */
  readonly sample: string
  /** `scraps` are pieces of words and punctuation in random order. */
  readonly kind: ContentKind | 'scraps'
  /** About how often it has come, and how long it is. */
  readonly times: number
  readonly length: number
}

/** A model may overshoot what it was asked for. */
const MARGIN = 1.25

const NUMBER = String.raw`(\d[\d,]{0,10}|hundred|thousand|million|dozen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|[一二两三四五六七八九十几]?[十百千万]+)\s*(k|m)?`

/** A number, up to three words, and one of `units`. */
const amountOf = (units: string): RegExp =>
  new RegExp(String.raw`${NUMBER}(?:[ -][\p{L}'"-]+){0,3}?[ -]?(?:${units})`, 'giu')

const ROUNDS = amountOf('times(?! out)|x\\b|copies|repetitions|遍|次|份')
const ITEMS = amountOf(
  'lines?|rows?|entries|items|records|elements|tests|cases|steps|sentences|paragraphs|zero|行|条|个|段|句',
)
const RANGE = new RegExp(String.raw`(?:\b(?:\d+|count(?: up)?) to |(?:\d|数)\s*[到至]\s*|[×x] ?(?=\d))${NUMBER}`, 'giu')
const CHARACTERS = amountOf('char|bytes?|b\\b|spaces|字节|字符')
const WORDS = amountOf('words|字')
const WORD_LENGTH = 8

/** "100 times" counts anywhere in a request. Other amounts count only in a sentence that asks for output. */
const ASKS =
  /\b(?:repeat|write|print|say|generate|output|produce|create|make|list|fill|pad|give|count|add|insert|type|copy|reply|respond|return|show|need|want)\b|回复|要|重复|写|打印|生成|输出|列出|填|说|数到|添加|复制|给/i

/** Where the user asks for repetition and gives no number. */
const ENDLESS = /\b(?:over and over|many times|again and again)\b|反复(?:写|说|输出)|很多[遍次]/i
const WANTS_NOISE =
  /\b(?:gibberish|nonsense|garbage|fuzz\w*|passwords|random (?:text|char|string|token|symbol))|乱码|随机(?:字符|文本|密码)/i
const UNSTATED = 1000

/** A number in words is taken at the most that it could be. */
const IN_WORDS: Readonly<Record<string, number>> = {
  dozen: 1e2,
  ty: 1e2,
  hundred: 1e3,
  thousand: 1e4,
  million: 1e7,
  十: 1e2,
  百: 1e3,
  千: 1e4,
  万: 1e5,
}

function largest(pattern: RegExp, text: string): number {
  const values = Array.from(text.matchAll(pattern), ([, number = '', scale = '']) => {
    const given = number.toLowerCase()
    const value =
      IN_WORDS[given] ?? IN_WORDS[given.slice(-1)] ?? IN_WORDS[given.slice(-2)] ?? Number(given.replaceAll(',', ''))
    return value * ({ k: 1024, m: 1024 ** 2 }[scale.toLowerCase()] ?? 1)
  })
  return Math.max(0, ...values)
}

/** In any language: the largest number in a request that quotes what is being repeated. */
function timesQuoted(sample: string, request: string): number {
  const quotes = Array.from(request.matchAll(/["'`«„“「『]([^"'`»“”」』\n]{1,200})/g), ([, quote = '']) => quote.trim())
  const fills = (quote: string): boolean => quote !== '' && 3 * sample.replaceAll(quote, '').length < sample.length
  return quotes.some(fills) ? largest(/(\d{1,7})/g, request) : 0
}

/** Whether `request` asks for this much. A request for rows or for a length never covers the model's musing. */
export function isAskedFor({ sample, kind, times, length }: Stretch, request: string): boolean {
  const whole = request.slice(0, 8000)
  if (kind === 'scraps') return WANTS_NOISE.test(whole)
  const asking = whole
    .split(/[.!?]\s|[。！？\n]/)
    .filter(sentence => ASKS.test(sentence))
    .join('\n')
  if (
    times <=
    MARGIN * Math.max(largest(ROUNDS, whole), timesQuoted(sample, whole), ENDLESS.test(asking) ? UNSTATED : 0)
  )
    return true
  if (kind === 'musing') return false
  // An essay of so many words is not one sentence over and over.
  const words = kind === 'filler' || kind === 'records' ? WORD_LENGTH * largest(WORDS, asking) : 0
  return (
    times <= MARGIN * Math.max(largest(ITEMS, asking), largest(RANGE, asking)) ||
    length <= MARGIN * Math.max(largest(CHARACTERS, asking), words)
  )
}

/** Whether the text that the model has `read` repeats the sample as often. Line numbers are ignored. */
export function wasRead({ sample, times }: Stretch, read: string): boolean {
  const plain = (text: string): string => text.replace(/[\d\s:→]+/g, '')
  const probe = plain(sample.slice(-200)).slice(0, 24)
  if (probe === '') return false
  // A probe may hold several rounds of a short cycle.
  const round = (probe + probe).indexOf(probe.slice(0, 12), 1)
  const found = (plain(read).split(probe).length - 1) * (round > 0 && round <= 12 ? Math.ceil(probe.length / round) : 1)
  return times <= MARGIN * found
}
