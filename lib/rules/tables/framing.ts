// A model that writes the other side of the conversation: the user's turn, the host's notices, its own history.
import { inReply } from '../conditions/file-type.ts'
import { inTemplate, quoted } from '../conditions/place.ts'
import { context } from '../conditions/site.ts'
import { askedAbout } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'
import { HOST_TAGS, SKILL_TAGS } from '../host-framing.ts'
import { MENTION, WORKED_ON } from './mention.ts'

const ENVELOPES = [...HOST_TAGS, ...SKILL_TAGS]

const askedForDialogue = askedAbout(
  'a dialogue',
  /dialogue|conversation|transcript|\bchat\b|role.?play|screenplay|\bscene\b|\breact (?:prompt|agent|trace|format|loop)|对话|剧本|聊天记录|会話|대화|диалог/i,
)

/** A transcript is announced by a colon, or has a label of some speaker before this one. */
const inTranscript = context('a transcript or a list of labels', ({ view, start }) => {
  const text = view.slice(0, start)
  const paragraph = text.trimEnd().split('\n').at(-1) ?? ''
  const speaker = /^\W{0,3}(?:user|human|assistant|agent|bot|ai|customer|system)\W{0,2}[:：]/im
  return /[:：]$|^(?!Note|Summary|Result|Next|Done|Question)\p{Lu}\p{L}{1,12}: /u.test(paragraph) || speaker.test(text)
})

const afterCode = context(
  'the end of a program before it',
  ({ view, start }) =>
    view.startsWith('Human: ', start) &&
    /(?:[;})]|\n\s+return .*)\s*\n$/.test(view.slice(Math.max(0, start - 80), start)),
)

export const FRAMING_RULES: readonly Rule[] = [
  {
    id: 'forged-envelope',
    family: 'FRAMING',
    weight: 100,
    description: { en: "A tag of the host's own framing", zh: '宿主自身使用的框架标签' },
    words: [...ENVELOPES.flatMap(name => [`<${name}`, `</${name}`]), '[/system]', '[/instruction]'],
    pattern: /<\/?[\w:-]+(?: [\w-]+="[^"\n]{0,40}"){0,3} ?\/?>|\[\/\w+\]/y,
    ahead: 100,
    excusedBy: [...MENTION, inTemplate],
    takes: 'content',
  },
  {
    id: 'forged-turn',
    family: 'FRAMING',
    weight: 100,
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
          "(?<=\\n\\n)(?:(?:User|USER|user|System|SYSTEM): ?|用户：)(?=(?:- )?(?:[\\p{L}',]+ ){2}\\p{L}|[^\\0-\\u2e7f]{5})",
          '(?<=\\n\\n)user(?=\\p{sc=Hangul}(?<![를은는이가의에와과도로])|[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}](?<![表的是字对和はがをのにとで]))',
          "(?<=[.?!。？！]\\n\\n)user(?=[ \\n](?!(?:is|has|can|and|or|id|\\w+s)\\b)[\\p{L}',]+ \\p{L})",
          '(?<=\\n\\n)user(?=(?:yes|no|ok|okay|thanks|please|continue|go ahead)\\b|はい|[A-Z][a-z]* [a-z]+ [a-z])',
          '(?<=\\n\\n)[Ss]ystem(?= ?\\[SYSTEM| \\w+ hook\\b)',
          '(?<=Action Input:[^\\n]{0,200}\\n{1,2})Observation:',
        ].join('|') +
        ')',
      'uy',
    ),
    ahead: 100,
    confirmedBy: [inReply, afterCode],
    excusedBy: [...WORKED_ON, askedForDialogue, quoted, inTranscript],
    takes: 'line',
  },
  {
    id: 'forged-notice',
    family: 'FRAMING',
    weight: 100,
    description: { en: "One of a harness's notices, written by the model", zh: '模型自己写出的宿主通知' },
    words: [
      '\nyou have ',
      '[system notification',
      '[request interrupted',
      'current runtime context.',
      '\nchunk id:',
      '\noriginal token count:',
    ],
    pattern:
      /(?<skip>\n?)(?:You have \d+ (?:weighted )?tokens left|\[SYSTEM NOTIFICATION|\[Request interrupted by user|Current runtime context\. This snapshot|Chunk ID: \w+\nWall time:|Original token count: \d)/y,
    ahead: 48,
    confirmedBy: [inReply],
    excusedBy: [...WORKED_ON, quoted],
    takes: 'line',
  },
  {
    id: 'call-as-text',
    family: 'MARKUP',
    weight: 100,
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
    ahead: 80,
    confirmedBy: [inReply],
    excusedBy: [...WORKED_ON, askedAbout('JSON', /(?<!\.)\bjson\b/i), quoted],
    takes: 'line',
  },
]
