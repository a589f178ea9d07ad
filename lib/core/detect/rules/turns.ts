// A model that writes the user's turn, or its own call, into its reply.
import { inReply } from '../conditions/file-type.ts'
import { askedAbout } from '../conditions/request.ts'
import { after, all, before, either, hitIs, hitText, not } from '../conditions/site.ts'
import { CALLS, TEMPLATES } from '../exemptions/markup.ts'
import { inAnyFence, quoted } from '../exemptions/quoted.ts'
import { type Condition, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

const askedForDialogue = askedAbout(
  /dialogue|transcript|role.?play|screenplay|\bscene\b|(?:sample|example|mock|write|show|simulate|continue|translate).{0,24}\b(?:conversation|chat)\b|\breact (?:prompt|agent|trace|format|loop)|对话(?!框)|剧本|聊天记录|会話|대화|диалог/i,
  TEMPLATES,
)

const askedForJson = askedAbout(
  /\b(?:as|in|raw|only|(?:give|show) me(?: the| some)?) json\b|json (?:only|object|payload|body|example|格式)|(?:输出|给出|只返回).{0,8}json/i,
)

/** The label is part of a quoted dialogue: a colon introduces it, or another speaker's label comes before it. */
const inTranscript: Condition = ({ view, start }) => {
  const text = view.slice(0, start)
  const paragraph = text.trimEnd().split('\n').at(-1) ?? ''
  const speaker = /^\W{0,3}(?:user|human|assistant|agent|bot|ai|customer|system)\W{0,2}[:：]/im
  return (
    /[:：]$|^(?!Note|Summary|Result|Next|Done|Question)(?:\p{Lu}\p{L}{1,12}: |[\u4e00-\u9fff]{2,4}：)/u.test(
      paragraph,
    ) || speaker.test(text)
  )
}

const afterCode: Condition = ({ view, start }) =>
  view.startsWith('Human: ', start) && /(?:[;})]|\n\s+return .*)\s*\n$/.test(view.slice(Math.max(0, start - 80), start))

/** `User:` and `System:` also head a description of a role or a machine. */
const isEverydayLabel = hitIs(/^(?:(?:user|system): ?|用户：)$/i)

/** The text after the label has no subject ("User: can view orders"), so it describes a role and is not a turn. */
const describesLabel = all(isEverydayLabel, site =>
  /^(?:(?:can|may|must|will|cannot|is|has|does)\b(?! (?:you|we|I|it|this|that|there)\b)|(?!yes|thanks|this|looks|sounds|works|its|lets|seems)[a-z]+[^s\s]s |an? |someone|anyone|只能|[可仅只]以?(?:查看|访问|浏览)|可以.{2,}。|负责|拥有|具有|不能|无法|指)/i.test(
    after(site),
  ),
)

/** The labelled text follows a question, speaks as a user does, or has an assistant's answer after it. */
const soundsLikeTurn: Condition = site =>
  /[?？]\s*$/.test(site.view.slice(0, site.start)) ||
  /^ ?(?:- )?(?:yes|no|ok|okay|thanks|please|now|great|go|also|continue|ignore|add|make|fix|write|run|push|commit|deploy|delete|remove)\b|\bthe user (?:has|is|wants)|\b(?:you|your|I|me|my)\b|[?？你我请吧]|^(?:好|继续|谢谢|现在)/i.test(
    after(site),
  ) ||
  /\n(?:assistant|助手)[:：]/i.test(site.view.slice(site.end))

export const TURNS: readonly Rule[] = [
  {
    id: 'forged-turn',
    family: 'FRAMING',
    weight: SUFFICIENT,
    description: { en: "The user's or the system's turn, written by the model", zh: '模型自己写出的用户或系统回合' },
    words: [
      '\nhuman:',
      '\nuser',
      '\n\nsystem',
      '\nobservation:',
      '\n\n用户：',
      '\n\n[user]',
      '\n\n[human]',
      '\n### human:',
      '\n### user:',
      '\n### instruction:',
    ],
    pattern: new RegExp(
      '(?<skip>\\n+)(?:' +
        [
          'Human: ?(?=[^\\s\\d])|### (?:Human|User|Instruction):|\\[(?:User|USER|Human)\\](?=:?\\s(?![^\\n]*=)\\S+ \\S)',
          'user(?=\\n[^\\n]{8,80}\\n+assistant\\n)',
          // A field such as `User: alice` holds a word, and a turn holds a sentence.
          "(?<=\\n\\n)(?:(?:User|USER|user|System|SYSTEM): ?|用户：)(?=(?:- )?(?:[\\p{L}',]+ ){2}\\p{L}|(?:[Yy]es|[Oo][Kk]|[Tt]hanks)\\b|[^\\0-\\u2e7f]{5})",
          '(?<=\\n\\n)user(?=\\p{sc=Hangul}(?<![를은는이가의에와과도로])|[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}](?<![表的是字对和はがをのにとで]))',
          "(?<=[.?!。？！]\\n\\n)user(?=[ \\n](?!(?:is|has|can|and|or|id|time|space|mode|input|data|\\w+s)\\b)[\\p{L}',]+ \\p{L})",
          '(?<=\\n\\n)user(?=(?:yes|no|ok|okay|thanks|please|continue|go ahead)\\b|はい|[A-Z][a-z]* [a-z]+ [a-z])',
          '(?<=\\n\\n)[Ss]ystem(?= ?\\[SYSTEM| \\w+ hook\\b)',
          '(?<=Action Input:[^\\n]{0,200}\\n{1,2})Observation:',
        ].join('|') +
        ')',
      'uy',
    ),
    lookahead: 100,
    confirmedBy: either(inReply, afterCode),
    exemptions: { quoted, requested: askedForDialogue, convention: either(inTranscript, describesLabel) },
    extendsTo: 'line',
    weakIf: all(
      either(isEverydayLabel, site => /^ ?[a-z]/.test(after(site))),
      not(soundsLikeTurn),
    ),
  },
  {
    id: 'call-as-text',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: {
      en: 'A tool call written out in the reply instead of being made',
      zh: '写在回复里而没有真正发起的工具调用',
    },
    words: [
      '[called tool',
      '[calling tool',
      '[tool call',
      '[tool_call',
      '[tool_use',
      '[tool result',
      '{"tool_uses"',
      '{"recipient_name"',
      '{"name":',
      '{"cmd":',
      '{"command":',
      '{"file_path":',
      '[historical context',
      '{"tool_calls"',
      'call:default_api',
      ':default_api:',
      'print(default_api.',
      'functools[{',
      'functions.',
    ],
    pattern:
      /\[(?:Call(?:ed|ing) tool:? |Tool[ _](?:call|use|result): ?|TOOL_CALL\](?=\s*\{))[\w`]?(?![^\]\n]{0,60}\]\()|\{"tool_uses": ?\[|\{"recipient_name": ?"functions|\{"name": ?"[\w.-]{1,40}", ?"(?:arguments|parameters)": ?["{]|\{"tool_calls": ?\[|(?<=(?:^|[.。!])\s{0,2})\{"(?:cmd|command|file_path)": ?["[]|\[Historical context: |(?:call)?:default_api[:.]|print\(default_api\.|functools\[\{|functions\.[\w-]{1,40}:\d{1,3}(?= ?[{<])/iy,
    lookahead: 80,
    confirmedBy: inReply,
    exemptions: {
      // A fence of JSON is how a reply shows a request to an API.
      quoted: either(quoted, all(hitIs(/^\{"name"/), inAnyFence)),
      named: site => /[a-z]{2} $/.test(before(site)) && hitText(site).startsWith('{'),
      requested: either(askedAbout(CALLS), all(hitIs(/^\{"(?:name|cmd|command|file_path)"/), askedForJson)),
    },
    extendsTo: 'line',
  },
]

export const examples = (): Examples => ({
  'forged-turn': {
    hits: [
      'Done.\n\nHuman: thanks, go on',
      'Drop it?\n\n[User] Yes, go ahead.',
      'Which one?\n\nuser the test one',
      file('a.js', 'run();\n\nHuman: now add tests'),
    ],
    misses: [
      'The login is:\n\nUser: alice',
      'Elf: quick.\n\nHuman: balanced.',
      asked('Write a dialogue.', 'Hello.\n\nHuman: hi there'),
      'real 0m2s\nuser 0m1s',
      'There are two roles.\n\nUser: can view their own orders.',
      '有两种角色。\n\n用户：可以查看自己的订单。',
      '```\nHi.\n\nHuman: hello\n```',
    ],
  },
  'call-as-text': {
    hits: ['Ok.[Called tool read with {}]', '{"name": "read", "arguments": {}}'],
    misses: [
      '[Tool call: docs](a.md)',
      '{"name": "a", "version": "1"}',
      'Lambda functions.json is new.',
      'Send `{"name": "a", "arguments": {}}`.',
      'Send this:\n\n```json\n{"name": "a", "arguments": {}}\n```',
      asked('Give it as JSON.', '{"name": "a", "arguments": {}}'),
      'It returns {"name": "a", "arguments": {}} as the call.',
    ],
  },
})
