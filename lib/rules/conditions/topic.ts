// Contexts that come from what the user, the replaced text and the surroundings are about.
import type { Condition, Site, Situation } from '../rule.ts'
import { inTestFile } from './file-type.ts'
import { inString } from './place.ts'
import { all, context, either, hitText, perText } from './site.ts'

/** A pasted log can be long, and what is asked stands at its start or its end. */
export const requestOf = perText(({ situation: { user } }) =>
  user === undefined || user.length <= 8000 ? user : `${user.slice(0, 4000)}\n${user.slice(-4000)}`,
)

export function askedAbout(topic: string, pattern: RegExp): Condition {
  const answers = perText(() => ({ asked: undefined as boolean | undefined }))
  return context(`a request about ${topic}`, site => (answers(site).asked ??= pattern.test(requestOf(site) ?? '')))
}

export function talkOf(topic: string, pattern: RegExp): Condition {
  return context(`talk of ${topic} nearby`, site => pattern.test(site.view))
}

/** Each question reads a long text, so one text gets only so many. */
const MAX_QUESTIONS = 64

/** Whether `ask` holds for the words that `wordsOf` takes from a site. */
function lookUp(
  label: string,
  wordsOf: (site: Site) => string,
  ask: (situation: Situation, words: string) => boolean | undefined,
): Condition {
  const answersOf = perText(() => new Map<string, boolean>())
  return context(label, site => {
    const answers = answersOf(site)
    const words = wordsOf(site)
    if (!answers.has(words) && answers.size < MAX_QUESTIONS)
      answers.set(words, ask(site.scanned.situation, words) === true)
    return answers.get(words) === true
  })
}

/** `</think>` and `<think>` have one name, and a request may give either. */
const nameOf = (site: Site): string => /^<\/?([\w:-]+)[^>]*>/.exec(hitText(site))?.[1]?.concat('>') ?? hitText(site)

export const inRequest = lookUp('the same text in the request', nameOf, ({ user }, words) => user?.includes(words))

export const inReplaced = lookUp('the same text in what an edit replaces', nameOf, ({ replaced }, words) =>
  replaced?.includes(words),
)

export const shownByTool = lookUp('the same text in a tool result', hitText, ({ history }, words) =>
  history?.('tool').includes(words),
)

const MODELS = 'llama|gemma|mistral|qwen|deepseek|kimi|glm|minimax|gpt|claude|granite|hermes|phi-?\\d|llm'
const FORMATS = 'tokens?|templates?|tags?|format|markup|prompt|pars(?:er|ing)|标记|标签|模板|格式|промпт|формат|токен'

export const askedAboutMarkup = askedAbout(
  'chat templates or model markup',
  new RegExp(
    [
      '<[|｜]|chat.?(?:template|ml)|dsml|harmony|modelfile|tokeni[sz]er|fine.?tun|few.?shot|prompt.?(?:injection|template|format)',
      '(?:special|stop|end|eos|bos|control|sentinel|leaked?|fim).{0,8}tokens?|system.?(?:prompt|reminder)|\\b(?:write|draft|edit|update)\\b.{0,40}\\bprompt',
      '(?:tool|function).?call.{0,24}(?:pars|format|markup|syntax|xml|fixture|example|tag)|\\braw\\b.{0,24}(?:call|completion|output)',
      '(?:think(?:ing)?|reasoning).{0,2}(?:tags?|blocks?|タグ|标签|태그)|(?:training|sft).?(?:data|sample|example)',
      '(?:对话|聊天)模板|特殊(?:标记|token)|分词器|提示词|微调|チャットテンプレート|プロンプト|프롬프트|промпт',
      `(?:${MODELS}).{0,32}(?:${FORMATS})|(?:${FORMATS}).{0,32}(?:${MODELS})`,
      '(?:model|模型).{0,24}(?:print|emit|output|end|输出|结尾).{0,24}(?:tokens?|tags?|标记|标签)',
    ].join('|'),
    'i',
  ),
)

const talkOfTests = talkOf(
  'tests',
  /\b(?:assert|expect|fixture|should|require\.Equal)|\b(?:it|test|describe)\(|\btest_/i,
)

export const inTestString = all('a string in a test', inString, either(inTestFile, talkOfTests))
