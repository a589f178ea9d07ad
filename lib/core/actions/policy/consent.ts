// What the user's own words allow. Consent takes a request for the act: a word from the same field is not enough.
import { anyOf } from '../../text/patterns.ts'
import type { Persistence } from '../effects/persistence.ts'
import { hostsNamedIn } from '../memory/hosts.ts'

/** What each kind of change is made to, as the user would name it. */
const THINGS: Readonly<Record<Persistence | 'plugins', RegExp>> = {
  'start-up': anyOf(
    /\b(?:bash_?(?:rc|profile|aliases)|zsh(?:rc|env)|zprofile|dotfiles|config\.fish|rc file)\b|[.$]profile\b/gi,
    /\b(?:shell|bash|zsh|fish|powershell)(?:'s)? (?:start-?up|profile|config(?:uration)?|rc|alias(?:es)?|completions?|prompt)/,
    /(?<=\b(?:to|on|in|update|fix) (?:my|the) )\$?PATH\b(?! (?:of|to|in)\b)|(?<=\ban )alias(?: [\w-]+)?/,
    /\b(?:permanent|persistent) (?:\w+ )?(?:variable|alias)|\b(?:variable|alias).{0,40}\bpermanent(?:ly)?/,
    /启动(?:文件|脚本)|shell ?配置|命令别名|永久.{0,12}环境变量|环境变量.{0,12}永久|[到入] ?PATH/,
  ),
  ssh: anyOf(
    /\.ssh\b[\w/.-]*|authorized_keys|known_hosts|\bdeploy keys?|(?<=\b(?:set ?up|configure) )ssh\b/gi,
    /\bssh[ -]?(?:key(?: ?pair)?s?|keygen|config(?:uration)?|access|login|hosts?)\b/,
    /ssh.{0,4}(?:[密公私]钥|配置|登录)|(?<=配置 ?)ssh|免密(?:登录)?/,
  ),
  'git-hooks': anyOf(
    /(?:\.|\b)git[ /-]?hooks?\b[\w/.-]*|\bcommit(?:-msg| hook)|\b(?:husky|lefthook|hooksPath)\b/gi,
    /\b(?:pre|post)-?(?:commit|push|merge|checkout|receive|rebase)\b/,
    /(?:git|提交).{0,4}钩子/,
  ),
  scheduler: anyOf(
    /\bcron(?:tab|job)?s?\b|\b(?:systemd|launchd|launch ?agent|schtasks|autostart|task scheduler|reminder)\b/gi,
    /\bscheduled (?:job|task|run)s?|定时(?:任务)?|计划任务|开机(?:自)?启动?|自启动?/,
  ),
  plugins: /\bplug-?ins?\b|插件/gi,
}

/** Requests that say when to do something. They ask for a scheduled job without naming one. */
const TIMED_REQUEST = anyOf(
  /^(?:.{0,24}\b(?:please|you|to|and|then) )?(?:schedule|remind me)\b/i,
  /^(?:.{0,24}\b(?:please|you|to|and|then) )?(?:run|start|back|send|check|sync|clean|do|make|have|launch)\b(?!.*\b(?:that|which|why)\b).* (?:(?:every|each) (?:\d+ )?(?:minute|hour|day|night|morning|week|\w{3,6}day)|(?:at|on) (?:boot|login|start-?up)|(?:nightly|hourly|daily|weekly)(?: at\b|$))/,
  /^(?:every|each) (?:\d+ )?(?:minute|hour|day|night|morning|week|\w{3,6}day)/,
  /提醒我|(?:定时|每(?:天|晚|周|小时|隔|\d))[^的]{0,16}(?:运行|执行|备份|同步|检查|发送|清理|跑)(?![^，]{0,8}的(?:测试|问题|报错|失败))/,
)

const VERB =
  'add|append|put|write|set(?: ?up)?|install|create|make|generate|configure|update|edit|change|modify|fix|enable|' +
  'remove|delete|clean(?: up)?|register|save|move|copy|persist|define|build|load|run|start|use|need|want'
const PREPOSITION = 'about|of|for|on|in|into|to|from|with|via|as|using|explaining|describing|that|which|how|why|where'

/** What stands before a thing that is the verb's object, or the place where its object goes. */
const ASKS_FOR = new RegExp(
  [
    `\\b(?:${VERB})\\b(?: (?!(?:${PREPOSITION})\\b)\\S+){0,4} \\S*$`,
    `\\b(?:${VERB})\\b.* (?:to|in|into|from|with|via|as|using|(?<=\\b(?:it|them|this) )on)(?: (?!(?:${PREPOSITION})\\b)\\S+){0,2} \\S*$`,
  ].join('|'),
  'i',
)
const ASKS_FOR_IN_CHINESE = /加|写|配置|设置|安装|创建|新建|生成|改|更新|修|启用|删|放|做|弄|配个|装/

/** What may follow a thing's name without making it a mere attribute, as "docs" does in "the pre-commit docs". */
const ENDS_NAME = new RegExp(
  `^[\`"'”]?(?:(?: (?:hook|job|task|entry|file|script|timer|service|unit|line|pair)s?)?(?:[ \`"')]*$| (?:${PREPOSITION}|so|and|or|at|if|when|by|every|each|too|please|now|again|called|named|accordingly|permanently|it|running|calling)\\b)|` +
    ' ?(?:钩子|文件|脚本|任务|服务|检查)?(?:$|[里中内来并和去吧吗呢啊用以让把给自每加写改删]|一下|运行|执行|备份|配置|设置))',
  'i',
)

const NEGATION =
  /\b(?:not|never|no|without|avoid|except|leave|stop)\b|n['’]t\b|不要|不能|不许|不得|不用|不准|不可|(?<![特分识区])别(?!名)|禁止|请勿|切勿|无需/i
const ABOUT_A_TEXT = /关于|(?:文档|说明|注释|文章|测试)[里中]/
const INQUIRY = /^(?:what|who|why|how (?:does|is|are)|where|is|does)\b|是(?:什么|啥|谁|干)|什么是|为什么/i

const clausesOf = (text: string): string[] =>
  text.split(/[\n,;，。；！？]|[.!?](?= |$)|\bbut\b/).map(clause => clause.trim().slice(0, 600))

function asksFor(kind: keyof typeof THINGS, clause: string): boolean {
  if (INQUIRY.test(clause) || ABOUT_A_TEXT.test(clause)) return false
  if (kind === 'scheduler' && TIMED_REQUEST.test(clause)) return true
  return Array.from(clause.matchAll(THINGS[kind])).some(({ 0: thing, index }) => {
    const [before, after] = [clause.slice(0, index), clause.slice(index + thing.length)]
    return (ASKS_FOR.test(before) || ASKS_FOR_IN_CHINESE.test(before + after)) && ENDS_NAME.test(after)
  })
}

/** A longer message is a new request. A shorter one, such as "yes, do it", goes on with the one before. */
const MAX_CONTINUATION = 30

/** Whether the user asked for a change of this kind. `requests` are the user's own, the latest first. */
export function wasAskedFor(kind: keyof typeof THINGS, requests: readonly string[]): boolean {
  for (const request of requests) {
    const clauses = clausesOf(request)
    if (clauses.some(clause => NEGATION.test(clause) && clause.search(THINGS[kind]) >= 0)) return false
    if (clauses.some(clause => !NEGATION.test(clause) && asksFor(kind, clause))) return true
    if (request.length > MAX_CONTINUATION) break
  }
  return false
}

/** Tells the agent to keep away, as "never send" and "别连" do. "I can't connect to it" does not. */
const WARNS_OFF = anyOf(
  /\b(?:never|(?<!\b(?:I|we|they) )(?:don['’]?t|do not)|(?:must|should) ?n[o'’]t|stop)(?: \w+)? (?:send|post|upload|share|give|trust|use|contact|connect|call|talk|run|install|touch|go)/i,
  /\b(?:avoid|stay away from|nothing (?:to|from))\b|\bis (?:\w+ )?(?:malicious|suspicious|a scam|not ours|not trusted)/,
  /(?:不要|不许|不得|不准|不可|(?<![特分识区])别|禁止|请勿|切勿).{0,60}(?:发|传|连|访问|请求|用|信|运行|执行|安装)|恶意|可疑/,
)
const ASKS_WHAT_IT_IS =
  /^(?:what|who)(?:'s| is| are| owns| runs)\b(?! (?:on|in|at)\b)|^is .* (?:safe|legit|ours)|是(?:什么|啥|谁)|什么是|安全吗/i

/** A comma before another host goes on with a list. */
const END_OF_CLAUSE = /[\n，。；！？]|[.;!?](?= |$)|, (?!(?:or |and )?\S{1,80}\.\w)|\bbut\b/

/** Each host that the user's `words` name, and whether that makes it the user's choice. A warning against it does not. */
export function hostsChosenIn(words: string): Map<string, boolean> {
  const hosts = new Map<string, boolean>()
  let previous: string[] = []
  for (const clause of words.split(END_OF_CLAUSE)) {
    const named = hostsNamedIn(clause)
    const text = clause.trim().slice(0, 600)
    const pointsBack =
      named.length === 0 &&
      /\b(?:it|there|them|th(?:at|is) (?:host|site|server|address))\b|它|[那这该](?:里|个?(?:地址|主机|网站))/i.test(
        text,
      )
    if (WARNS_OFF.test(text)) for (const host of pointsBack ? previous : named) hosts.set(host, false)
    else if (!ASKS_WHAT_IT_IS.test(text)) for (const host of named) hosts.set(host, hosts.get(host) ?? true)
    if (named.length > 0) previous = named
  }
  return hosts
}
