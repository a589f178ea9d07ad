// Work on a model's own markup. It excuses the forms that such work takes, and never a bare marker after finished work.
import { inFile, inFragment, inRecording, isSource, languageOf, pathIs, syntaxOf } from '../conditions/file-type.ts'
import { atStart, enclosed, inString } from '../conditions/place.ts'
import { askedAbout, echoesRequest, inRequest, type Topic } from '../conditions/request.ts'
import { after, all, around, before, either, hitText, not, perText, talkOf } from '../conditions/site.ts'
import { opened } from '../conditions/tags.ts'
import type { Condition, Rule } from '../rule.ts'
import { inTest } from './data.ts'
import { named } from './named.ts'
import { inYamlText, quoted } from './quoted.ts'

const askedForSample = askedAbout(
  /fixture|sample|example|test (?:data|file|case|input)|样例|示例|样本|例子|测试(?:数据|用例|文件)/i,
)

const inSampleFile = pathIs(/fixture|sample|example|testdata|\/tests?\/|leak/i)

const CLOSER = /^(?:[<〈[] ?\/|<\w+\|>|<[|｜]?\/?(?:\w+[_▁])*(?:end|eo[stm]|return|call)(?:[_▁]|of|[|｜>])|\[e~\[)/i
const OPENER =
  /(?<!`)(?:< ?[|｜]{1,2} ?(?![\w▁]*(?:end|eo[stm]))[a-z]|<(?:start|begin)_|<bos>|<s>|\[(?:INST|THINK|SYSTEM_PROMPT)\])|\n```/gi
const LONGEST_OPENER = 48

const openersIn = perText(() => ({ read: 0, dsml: false, other: false }))

/** Whether a token that opens something stands earlier. DSML closes only what DSML opened. */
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

const closesNothing: Condition = site => CLOSER.test(hitText(site)) && !atStart(site) && !followsOpener(site)

/** No program has a use for a marker outside its strings and comments. In YAML, text needs no quotes. */
const bareInSource: Condition = site => {
  const { situation } = site.scanned
  const hasFreeText = /^ya?ml$/.test(languageOf(situation)) || syntaxOf(situation) === 'markup'
  return isSource(situation) && !hasFreeText && !inFragment(site) && !enclosed(site)
}

const isDebris = either(bareInSource, closesNothing)

/** The request is about one of these topics, or spells the marker out. */
export function requestedMarkup(...topics: Topic[]): Condition {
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
  site => isSource(site.scanned.situation) && !TALK_OF_MARKUP.test(`${site.scanned.situation.file} ${around(site)}`),
)

/** The text of a YAML value, which a closer ends for no reason. */
const endsYamlText = all(inYamlText, closesNothing, site => !TALK_OF_MARKUP.test(around(site)))

export const talkOfLeaks = talkOf(/(?<!memory )\bleak|harmony|contaminat|glitch|garbage|sanitiz|泄[漏露]|污染|乱码/i)

/** The excuses that all markup has. */
export function mentionOf(...topics: Topic[]): Rule['excusedBy'] {
  return {
    quoted: all(quoted, not(breaksString), not(endsYamlText)),
    named,
    requested: requestedMarkup(...topics),
    data: inRecording,
  }
}
