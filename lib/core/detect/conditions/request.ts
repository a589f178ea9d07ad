// What the user asked for, and what the tools showed.
import type { Condition, Site, TextContext } from '../rule.ts'
import { hitText, perText } from './site.ts'

/** A message that leaves the task as it was: a go-ahead, an answer, or a call for more of the same. */
const GOES_ON =
  /^\s*(?:(?:y|yes|yeah|yep|no|ok|okay|sure|right|go|do (?:it|that|so)|sounds|looks|lgtm|next|retry|thanks|good|great|fine|perfect|approved?|confirm(?:ed)?|option|and|now|that|please do|let's|all right|alright|agreed|correct|(?:write|create|save|make|add|run) (?:it|them))\b|按|照|请?(?:执行|写吧|做吧)|好|是|对|嗯|行|可以|没问题|确认|同意|开始|就这)|\b(?:continue|proceed|resume|go (?:on|ahead)|keep going|carry on|again|another|more|also|too|same|the rest|finish)\b|继续|接着|重试|[再还也]|同样|^\s*(?:[!-~]{1,12}|\S{1,4})\s*$/i
const MAX_GO_ON = 160
const MAX_TURNS = 16

/** A pasted log can be long, and what is asked stands at its start or its end. */
const clip = (text: string): string => (text.length <= 8000 ? text : `${text.slice(0, 4000)}\n${text.slice(-4000)}`)

const goesOn = (message: string): boolean => message.length <= MAX_GO_ON && GOES_ON.test(message)

/** The current request: the last message and, if that is only a go-ahead, the earlier ones back to the task. */
function requestIn({ user, earlier }: TextContext): string | undefined {
  if (user === undefined) return undefined
  const messages = goesOn(user) ? [user, ...(earlier?.().slice(0, MAX_TURNS) ?? [])] : [user]
  const task = messages.findIndex(message => !goesOn(message))
  return (task < 0 ? messages : messages.slice(0, task + 1)).map(clip).join('\n')
}

export const requestOf = perText(({ context }) => requestIn(context))

/** The user's current request matches one of these. */
export const askedAbout = (...topics: RegExp[]): Condition =>
  perText(({ context }) => {
    const request = requestIn(context) ?? ''
    return topics.some(pattern => pattern.test(request))
  })

/** Each lookup searches a long text, so the number of distinct lookups for one text is limited. */
const MAX_QUESTIONS = 64

/** Whether the text that `where` gives holds the words that `wordsOf` takes from a site. */
function lookUp(wordsOf: (site: Site) => string, where: (site: Site) => string | undefined): Condition {
  const answersOf = perText(() => new Map<string, boolean>())
  return site => {
    const answers = answersOf(site)
    const words = wordsOf(site)
    if (!answers.has(words) && answers.size < MAX_QUESTIONS) answers.set(words, where(site)?.includes(words) === true)
    return answers.get(words) === true
  }
}

/** The hit without its `<` or `</`, since a request that names `<think>` also covers `</think>`. */
const nameOf = (site: Site): string => /^<\/?([\w:-]+[> ])/.exec(hitText(site))?.[1] ?? hitText(site)

/** The user's current request spells the hit out. */
export const inRequest = lookUp(nameOf, requestOf)

/** The request has the hit with the words before it, so the text repeats the user's own. */
export const echoesRequest = lookUp(({ view, start, end }) => view.slice(Math.max(0, start - 8), end), requestOf)

export const shownByTool = lookUp(hitText, ({ scanned }) => scanned.context.history?.('tool'))

/** The user or a tool said the hit with the characters round it. */
export const quotesConversation = lookUp(
  ({ view, start, end }) => view.slice(Math.max(0, start - 3), end + 3),
  ({ scanned: { context } }) => [context.user, context.history?.('user'), context.history?.('tool')].join('\n'),
)
