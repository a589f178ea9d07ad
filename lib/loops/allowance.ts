// How often something may honestly come: as often as the user asked, or as it stood in what the model has read.

/** A sentence asks for something if it has one of these verbs, or counts rounds. */
const ASKS =
  /\b(?:repeat|write|print|say|generate|output|produce|create|make|list|fill|pad|give|count|add|insert|type|copy|reply|respond|return|show|need|want|times|copies|repetitions)\b|[遍次份]|回复|要|重复|写|打印|生成|输出|列出|填|说|数到|添加|复制|给/i
const AMOUNT =
  /(\d[\d,]{0,10}|hundred|thousand|million|dozen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|[一二两三四五六七八九十几]?[十百千万]+)\s*(k|m)?(?:(?:[ -][\p{L}'"-]+){0,3}?[ -]?(?:times|x\b|copies|lines?|rows?|entries|items|records|repetitions|char|bytes?|b\b|zero|spaces|words|elements|tests|cases|steps|sentences|paragraphs|遍|次|行|条|个|份|字|段|句))|(?:\bto |[到至×]\s*|\bx ?)(\d[\d,]{0,10})/giu

/** Where the user asks for repetition and gives no number. */
const ENDLESS = /\b(?:over and over|many times|again and again)\b|反复(?:写|说|输出)|很多[遍次]/i
const UNSTATED = 1000

const WORDS: Readonly<Record<string, number>> = {
  dozen: 1e2,
  ty: 1e2,
  hundred: 1e3,
  million: 1e7,
  thousand: 1e4,
  十: 1e2,
  百: 1e3,
  千: 1e4,
  万: 1e5,
}

/** A number in words is taken at the most that it could be. */
function amountOf([, number, scale = '', bound]: RegExpMatchArray): number {
  const given = (number ?? bound ?? '').toLowerCase()
  const value = WORDS[given] ?? WORDS[given.slice(-1)] ?? WORDS[given.slice(-2)] ?? Number(given.replaceAll(',', ''))
  return value * ({ k: 1024, m: 1024 ** 2 }[scale.toLowerCase()] ?? 1)
}

/** The largest count that a sentence of `request` asks for. */
export function timesAsked(request: string): number {
  const asking = request
    .slice(0, 8000)
    .split(/[.!?]\s|[。！？\n]/)
    .filter(sentence => ASKS.test(sentence))
  const amounts = asking.flatMap(sentence => [
    ...Array.from(sentence.matchAll(AMOUNT), amountOf),
    ENDLESS.test(sentence) ? UNSTATED : 0,
  ])
  return Math.max(0, ...amounts)
}

/** How often a line from the middle of `sample` stands in `read`. Numbers are passed over, as the read tool adds its own. */
export function timesRead(sample: string, read: string): number {
  const plain = (text: string): string => text.replace(/[\d\s:→]+/g, '')
  const probe = plain(sample.slice(-200)).slice(0, 24)
  if (probe === '') return 0
  // A probe may hold several rounds of a short cycle.
  const found = plain(read).split(probe).length - 1
  const rounds = (probe + probe).indexOf(probe.slice(0, 12), 1)
  return found * (rounds > 0 && rounds <= 12 ? Math.ceil(probe.length / rounds) : 1)
}
