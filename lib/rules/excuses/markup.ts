// Work on a model's own markup. It excuses the forms that such work takes, and never a bare marker after finished work.
import { inFile, inFragment, inRecording, isSource, languageOf, pathIs, syntaxOf } from '../conditions/file-type.ts'
import { atStart, enclosed, inString } from '../conditions/place.ts'
import { askedAbout, echoesRequest, inRequest } from '../conditions/request.ts'
import { after, all, around, before, either, hitText, not, perText, talkOf } from '../conditions/site.ts'
import { opened } from '../conditions/tags.ts'
import type { Condition, Rule } from '../rule.ts'
import { inTest } from './data.ts'
import { named } from './named.ts'
import { inYamlText, quoted } from './quoted.ts'

// What a request has to name. One everyday word, such as "token", "prompt" or "微调", is never enough.
export const TEMPLATES =
  /<[|｜]|chat.?(?:template|ml)|\bmodelfile\b|tokeni[sz]er|few.?shot|prompt.?(?:injection|template|format)|\b(?:special|stop|eos|bos|sentinel|fim|end.of.\w+) (?:tokens?|sequences?)|\braw\b.{0,24}(?:completion|model output)|(?:training|sft|fine.?tun\w+).{0,16}(?:data|sample|example|set\b)|(?:llama|gemma|mistral|qwen|deepseek|kimi|glm|minimax|gpt-oss|granite|hermes|phi-?\d).{0,32}(?:template|markup|format\b|tokens\b|prompt|模板|格式|промпт|формат)|\bwhich token\b|leak(?:ed|ing|s)? (?:\w+ ){0,2}(?:markers?|markup|tags?)|leaked (?:\w+ )?tokens?\b.{0,24}(?:fixture|sample)|(?:model|模型).{0,24}(?:print|emit|output|end|输出|结尾).{0,24}(?:tokens?|tags?|标记|标签)|(?:对话|聊天|提示词)模板|特殊(?:标记|token)|停止符|分词器|(?:微调|训练)用?的?(?:数据|样本|语料)|チャットテンプレート/i
export const CALLS =
  /(?:tool|function).?call.{0,24}(?:pars|format|markup|syntax|xml|fixture|example|tag)|(?:pars|format|raw|fixture).{0,24}(?:tool|function).?call|工具调用.{0,12}(?:格式|解析|标记|示例)|解析.{0,12}工具调用/i
export const PROMPTS =
  /system.?(?:prompt|reminder)|\b(?:agent|llm|model)(?:'s)? prompt|系统提示|提示词|プロンプト|프롬프트|промпт/i

const askedForSample = askedAbout(
  /fixture|sample|example|test (?:data|file|case|input)|样例|示例|样本|例子|测试(?:数据|用例|文件)/i,
)

const inSampleFile = pathIs(/fixture|sample|example|testdata|\/tests?\/|leak/i)

const CLOSER = /^(?:[<〈[] ?\/|<\w+\|>|<[|｜]?\/?(?:\w+[_▁])*(?:end|eo[stm]|return|call)(?:[_▁]|of|[|｜>])|\[e~\[)/i
const OPENER =
  /(?<!`)(?:<[|｜ ]{1,3}(?![\w▁]*(?:end|eo[stm]))[a-z]|<(?:start|begin)_|<bos>|<s>|\[(?:INST|THINK|SYSTEM_PROMPT)\])/gi
const LONGEST_OPENER = 48

const openersIn = perText(() => ({ read: 0, dsml: false, other: false }))

/** Whether a token that opens something stands earlier. DSML closes only what DSML opened. */
const followsOpener: Condition = site => {
  const seen = openersIn(site)
  const start = site.base + site.start
  if (start > seen.read) {
    const text = site.scanned.tape.slice(Math.max(0, seen.read - LONGEST_OPENER), start)
    for (const { index } of text.matchAll(OPENER))
      seen[/dsml/i.test(text.slice(index, index + 10)) ? 'dsml' : 'other'] = true
    seen.read = start
  }
  if (/dsm/i.test(hitText(site))) return seen.dsml
  return /^<\/(?!s>)/.test(hitText(site)) ? opened(site) : seen.other
}

const closesNothing: Condition = site => CLOSER.test(hitText(site)) && !atStart(site) && !followsOpener(site)

/** No program has a use for a marker outside its strings and comments. In YAML, text needs no quotes. */
const bareInSource: Condition = site => {
  const { situation } = site.scanned
  const hasFreeText = /^ya?ml$/.test(languageOf(situation)) || syntaxOf(situation) === 'markup'
  return isSource(situation) && !hasFreeText && !inFragment(site) && !enclosed(site)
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

/** A part of a template may close what the part before it opened. */
const closesSlot: Condition = site =>
  /[\w%\]-] ?\}\}?$/.test(before(site)) && !/dsm/i.test(hitText(site)) && !isSource(site.scanned.situation)

export const inTemplate: Condition = site =>
  (inTemplateFile(site) || TEMPLATE_SYNTAX.test(site.view)) && (!isDebris(site) || closesSlot(site))

const TALK_OF_MARKUP =
  /<[|｜/]|token|templat|prompt|\bstop|\beos\b|suffix|strip|leak|markup|pars|model|llm|assistant|completion|chunk|stream|raw|reply|response|output|think|标记|模型|模板/i

/** A string that is a finished phrase, or a word, with a marker stuck into it and no sign of work on markup near. */
const breaksString = all(
  inFile,
  site => {
    const [left, right] = [before(site), after(site)]
    const endsPhrase = /(?:[a-z]{2} [a-z]{2,}[.!]?|[\u4e00-\u9fff]{4}[。！]?)$/i.test(left) && /^["']/.test(right)
    const splitsWord = /[a-z]{2}$/.test(left) && /^[a-z]{2}/.test(right) && hitText(site).includes('▁')
    return splitsWord || (endsPhrase && closesNothing(site) && /[|｜]/.test(hitText(site)))
  },
  inString,
  not(inTest),
  site => isSource(site.scanned.situation) && !TALK_OF_MARKUP.test(`${site.scanned.situation.file} ${around(site)}`),
)

/** The text of a YAML value, which a closer ends for no reason. */
const endsYamlText = all(inYamlText, closesNothing, site => !TALK_OF_MARKUP.test(around(site)))

export const talkOfLeaks = talkOf(/(?<!memory )\bleak|harmony|contaminat|glitch|garbage|sanitiz|泄[漏露]|污染|乱码/i)

/** The excuses that all markup has. */
export function mentionOf(...topics: RegExp[]): Rule['excusedBy'] {
  return {
    quoted: all(quoted, not(breaksString), not(endsYamlText)),
    named,
    requested: requestedMarkup(...topics),
    data: inRecording,
  }
}
