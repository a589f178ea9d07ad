// Work on a model's own markup, such as a chat template or a parser. It exempts the forms that such work takes, and
// never a bare marker after finished work.
import { anyOf } from '../../text/patterns.ts'
import {
  inFile,
  inFragment,
  inRecording,
  inSourceFile,
  isSource,
  languageOf,
  pathIs,
  syntaxOf,
} from '../conditions/file-type.ts'
import { atStart, enclosed, inString } from '../conditions/place.ts'
import { askedAbout, echoesRequest, inRequest } from '../conditions/request.ts'
import { after, all, around, before, either, hitText, nearbyText, not, perText } from '../conditions/site.ts'
import { opened } from '../conditions/tags.ts'
import type { Condition, Rule } from '../rule.ts'
import { inTest } from './data.ts'
import { named } from './named.ts'
import { inYamlText, quoted } from './quoted.ts'

/**
 * A maker's name in the same phrase as a word for its markup: "Qwen's chat format", but not "Qwen and format the date".
 */
export const formatOf = (makers: string, moreNouns: string): RegExp =>
  new RegExp(
    `(?:${makers})(?:(?! (?:and|or|to|then|from|api key)\\b)[^,;，。；并和]){0,32}?(?:template|markup|format\\b(?! (?:the|an?|it)\\b)|模板|格式(?!化)|${moreNouns})`,
    'i',
  )

// What a request must name to exempt markup. One everyday word, such as "token", "prompt" or "微调", is not enough.

export const TEMPLATES = anyOf(
  /<[|｜]|chat.?(?:template|ml)|\bmodelfile\b|tokeni[sz]er|few.?shot|prompt.?(?:injection|template|format)/i,
  /\b(?:special|stop|eos|bos|sentinel|fim|end.of.\w+) (?:tokens?|sequences?)|\bwhich token\b/i,
  /\braw\b.{0,24}(?:completion|model output)|(?:training|sft|fine.?tun\w+).{0,16}(?:data|sample|example|set\b)/i,
  formatOf(
    'llama|gemma|mistral|qwen|deepseek|kimi|glm|minimax|gpt-oss|granite|hermes|phi-?\\d',
    'tokens\\b|prompt|промпт|формат',
  ),
  /leak(?:ed|ing|s)? (?:\w+ ){0,2}(?:markers?|markup|tags?)|leaked (?:\w+ )?tokens?\b.{0,24}(?:fixture|sample)/i,
  /(?:model|模型).{0,24}(?:print|emit|output|ends?\b|输出|结尾).{0,24}(?:tokens?|tags?|标记|标签)/i,
  /(?:对话|聊天|提示词)模板|特殊(?:标记|token)|停止符|分词器|(?:微调|训练)用?的?(?:数据|样本|语料)|チャットテンプレート/i,
)

export const CALLS = anyOf(
  /(?:tool|function).?call.{0,24}(?:pars|format|markup|syntax|xml|fixture|example|tag)/i,
  /(?:pars|format|raw|fixture|sample).{0,32}(?:tool|function).?call/i,
  /工具调用.{0,12}(?:格式|解析|标记|示例|样例)|解析.{0,12}工具调用/,
)

export const PROMPTS = anyOf(
  /system.?(?:prompt|reminder)|\b(?:agent|llm|model)(?:'s)? prompt|prompt for (?:\w+ ){1,3}(?:agent|llm|model)/i,
  /系统提示|提示词|プロンプト|프롬프트|промпт/i,
)

const askedForSample = askedAbout(
  /fixture|sample|example|test (?:data|file|case|input)|样例|示例|样本|例子|测试(?:数据|用例|文件)/i,
)

const inSampleFile = pathIs(/fixture|sample|example|testdata|\/tests?\/|leak/i)

const CLOSER = /^(?:[<〈[] ?\/|<\w+\|>|<[|｜]?\/?(?:\w+[_▁])*(?:end|eo[stm]|return|call)(?:[_▁]|of|[|｜>])|\[e~\[)/i
const OPENER =
  /(?<!`)(?:< ?[|｜]{1,2} ?(?![\w▁]*(?:end|eo[stm]))[a-z]|<(?:start|begin)_|<bos>|<s>|\[(?:INST|THINK|SYSTEM_PROMPT)\])|\n```/gi
const LONGEST_OPENER = 48

const openersIn = perText(() => ({ read: 0, dsml: false, other: false }))

/** Whether an opening token comes earlier in the text. A DSML closer needs a DSML opener. */
const followsOpener: Condition = site => {
  const seen = openersIn(site)
  const start = site.base + site.start
  if (start > seen.read) {
    const text = site.scanned.buffer.slice(Math.max(0, seen.read - LONGEST_OPENER), start)
    for (const { 0: token, index } of text.matchAll(OPENER)) {
      // What an example in a fence opened ends with the fence.
      if (token === '\n```') seen.dsml = seen.other = false
      else seen[/dsml/i.test(text.slice(index, index + 10)) ? 'dsml' : 'other'] = true
    }
    seen.read = start
  }
  if (/dsm/i.test(hitText(site))) return seen.dsml
  return /^<\/(?!s>)/.test(hitText(site)) ? opened(site) : seen.other
}

/** A closing marker that no opening one comes before. At the very start of a text, the opener may be elsewhere. */
const closesNothing: Condition = site => CLOSER.test(hitText(site)) && !atStart(site) && !followsOpener(site)

/** No program has a use for a marker outside its strings and comments. In YAML, text needs no quotes. */
const bareInSource: Condition = site => {
  const { context } = site.scanned
  const hasFreeText = /^ya?ml$/.test(languageOf(context)) || syntaxOf(context) === 'markup'
  return isSource(context) && !hasFreeText && !inFragment(site) && !enclosed(site)
}

const isDebris = either(bareInSource, closesNothing)

/** The request is about one of these topics, or spells the marker out. */
export function requestedMarkup(...topics: RegExp[]): Condition {
  const asked = either(askedAbout(...topics), inRequest)
  const wantsBare = either(echoesRequest, all(askedForSample, either(inRequest, inSampleFile)))
  return site => asked(site) && !bareInSource(site) && (!closesNothing(site) || wantsBare(site))
}

const inTemplateFile = pathIs(
  /\.(?:j2|jinja2?|tmpl|tpl|gotmpl|mustache|prompty?|gbnf|lark|modelfile)$|\/modelfile(?:[.-][\w.-]+)?$|chat[_-]?template[^/]*$/i,
)

const TEMPLATE_SYNTAX =
  /\{[{%][^}]{0,40}(?:messages\b|(?:message|msg|m)(?:\.|\[['"])(?:role|content)|\.(?:Prompt|System|Response|Content|Role)\b|[be]os_token|generation_prompt|tool_call)|(?:[|｜]>|turn>|INST\])(?:user|system|assistant|model)?\s*\{+ ?\w+ ?\}/

/** The hit follows a template's `{{ slot }}`, and may close what another part of the template opened. */
const closesSlot: Condition = site =>
  /[\w%\]-] ?\}\}?$/.test(before(site)) && !/dsm/i.test(hitText(site)) && !inSourceFile(site)

/** In a chat template, known by its file's name or its syntax, and at a place where a template has markers. */
export const inTemplate: Condition = site =>
  (inTemplateFile(site) || TEMPLATE_SYNTAX.test(site.view)) && (!isDebris(site) || closesSlot(site))

const TALK_OF_MARKUP =
  /<[|｜/]|token|templat|prompt|\bstop|\beos\b|suffix|encod|strip|leak|markup|pars|model|llm|assistant|completion|chunk|stream|raw|reply|response|output|think|标记|模型|模板/i

/** A string that is a finished phrase, or a word, with a marker stuck into it and no sign of work on markup near. */
const breaksString = all(
  inFile,
  site => {
    const [left, right] = [before(site), after(site)]
    const endsPhrase = /(?:[a-z]{2} [a-z]{2,}[.!]|[\u4e00-\u9fff]{4}[。！])$/i.test(left) && /^["']/.test(right)
    const splitsWord = /[a-z]{2}$/.test(left) && /^[a-z]{2}/.test(right) && hitText(site).includes('▁')
    return splitsWord || (endsPhrase && closesNothing(site) && /[|｜]/.test(hitText(site)))
  },
  inString,
  not(inTest),
  site => inSourceFile(site) && !TALK_OF_MARKUP.test(`${site.scanned.context.file} ${around(site)}`),
)

/** A closing marker in a YAML text block, with no opener and no talk of markup nearby. */
const endsYamlText = all(inYamlText, closesNothing, site => !TALK_OF_MARKUP.test(around(site)))

export const talkOfLeaks = nearbyText(
  /(?<!memory )\bleak|\bharmony\b(?![ -]?(?:os|next))|contaminat|glitch|garbage|sanitiz|泄[漏露]|污染|乱码/i,
)

/** The exemptions that all rules for markup share. `topics` are the requests that explain this markup. */
export function mentionOf(...topics: RegExp[]): Rule['exemptions'] {
  return {
    quoted: all(quoted, not(breaksString), not(endsYamlText)),
    named,
    requested: requestedMarkup(...topics),
    data: inRecording,
  }
}
