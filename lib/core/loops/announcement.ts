// Recognizes a reply that announces work and stops, such as "Let me patch it:" or "现在我来创建它：".
import { fenceAtEnd } from '../calls/quoting.ts'
import { oneOf } from '../text/patterns.ts'

/** Verbs for work that takes a tool. "Let me explain" and "I'll keep that in mind" announce none. */
const WORK = oneOf(`
  activate add(?!_that) address adjust analy[sz]e append apply attempt begin build bump call change check(?!_back) clean commit compare compile
  complete configure confirm continue convert copy correct create debug define delete deploy diagnose dig do double-check
  download draft edit ensure examine execute explore extract fetch figure_out fill find focus finali[sz]e finish fix format generate
  get(?!_back) go_(?:ahead|through|with) grep handle implement import initiali[sz]e insert inspect install investigate kill launch
  list load locate log look make merge migrate modify move open patch perform proceed produce pull push put query
  re-?(?:build|check|create|do|examine|read|run|start|test|try|write) read record refactor register remove rename repair replace
  reproduce resolve restore restructure revert review revise run save scan search see set split start switch tackle take test
  trace try tweak update upgrade use validate verify view wire work_on wrap write`)

/** It has no upper bound: V8 unrolls a bounded repeat, and then takes 40 ms to compile the pattern. */
const ADVERBS = `(?:${oneOf('now first also just then next quickly still instead carefully simply actually finally immediately manually directly')},? )*`
const SUBJECT = oneOf(`
  let_me let's let_us I'll I_will I_shall I(?:'m|_am)_(?:now_)?(?:going|about)_to I_(?:still_|now_|also_)?(?:need|have)_to I_must
  now,?_(?:I|we)_(?:can|should) now,?_we(?:'ll|_will|_need_to) (?:now_)?(?:it's_)?time_to my_next_step_is_to`)
/** After "let me" or "now I'll", any verb announces work but these. */
const TALK = oneOf(`
  know explain summari[sz]e recap be say clarify show walk stop pause wait leave let hand end conclude note point emphasi[sz]e
  stress mention apologi[sz]e answer keep not remember stand hold`)
const DOING = oneOf(`
  adding applying checking creating editing fixing implementing installing looking moving_on patching proceeding reading
  re-?running running searching starting testing updating verifying writing`)

const WORK_ZH = oneOf(`
  创建 新建 写 修改 修复 修正 改 更新 添加 加上 补 删除 删掉 移除 替换 实现 重构 运行 执行 跑 测试 验证 检查 查 看 读 搜 找 安装
  编译 构建 生成 处理 调整 分析 确认 提交 打开 编辑 配置 定位 调试 试 应用 保存 清理 继续 开始 动手 部署 启动 重启 迁移 完成 解决 优化 使用`)
const NEXT_ZH = '(?:现在|接下来|下面|下一步|首先|然后|接着|最后|那么?)，?'

const ANNOUNCES = new RegExp(
  [
    `\\b${SUBJECT} ${ADVERBS}${WORK}\\b`,
    `\\b(?:let me|now,? I(?:'ll| will)|I(?:'ll| will) now) (?!${ADVERBS}${TALK}\\b)[a-z]`,
    `^(?:now|next|first),? (?:I'm |I am )?${DOING}\\b[^,]{0,80}$`,
    `^I(?:'m| am) now ${DOING}\\b`,
    `^${DOING}\\b[^,]{0,80}(?:\\b(?:now|next|first)[.!]?|\\.\\.\\.|…)$`,
    `(?:让我们?|我们?(?:现在|这就|马上|立即|接下来|还|也)?(?:来|先|将|要|需要|得|去|再|就|准备)|我(?:现在|这就|马上|立即|接下来|继续|开始|会))[^，。]{0,30}?${WORK_ZH}`,
    `^(?:好的?，)?${NEXT_ZH}(?:我们?会?|来|先|再|去|开始|继续)[^，。]{0,30}?${WORK_ZH}`,
    `(?:^|，)(?:马上|这就|现在就|现在开始|先来?|正在)${WORK_ZH}[^，。]{0,30}[。…！.]*$`,
    `我${WORK_ZH}{1,2}一?下`,
  ].join('|'),
  'i',
)

/** An offer, a question, a promise for later, or waiting on the user or on a job. */
const HANDS_OVER = new RegExp(
  [
    '[?？]',
    String.raw`\b(?:let me know|tell me|please|if (?:you|needed|so|that|this|not)|(?:once|when|after|until|unless|before|whenever|should) you|say the word)\b`,
    String.raw`\byour (?:approval|confirmation|go-ahead|permission|answer|reply|input|decision|call)\b|\b(?:from you|you (?:can|could|may|should|need))\b`,
    String.raw`\b(?:wait(?:ing)? (?:for|on|until)|as soon as|in the background|from now on|going forward|next time|in (?:the )?future|later|tomorrow)\b`,
    String.raw`\b(?:once|when|after)\b[^.]{0,50}\b(?:finish(?:es|ed)|complete[sd]|done|ready|approved|confirmed|arrives|reports|returns)\b`,
    String.raw`\b(?:send|paste|share|give|provide|confirm|reply)\b[^.]{0,60}\b(?:and|then|so) I(?:'ll| will| can)\b`,
    '如果|如需|如有|若|的话|是否需要|要不要|请(?!求)|告诉我|发给?我|[你您](?:可以|需要|确认|同意|决定|回复|提供)|建议|即可|就可以|就能',
    '等待|等[你您它]|(?:完成|结束|确认|同意|批准|收到|跑完)[^，。]{0,6}后|后台|以后|今后|下次|稍后|明天|随时',
  ].join('|'),
  'i',
)

/** Chinese marks finished work in the same sentence, and "总结" and the like are done in the reply itself. */
const REPORTS_ZH =
  /已经?[^，。]*[。！]?$|[^为]了[^，。]*[。！]$|通过[。！]?$|的(?:地方|是|只有)|总结|解释|说明一下|介绍/

export const isAnnouncement = (sentence: string): boolean => ANNOUNCES.test(sentence) && !REPORTS_ZH.test(sentence)

/** A request for a plan, an explanation or given words, so that "I'll add ..." is the answer itself. */
const ASKS_FOR_WORDS = new RegExp(
  [
    String.raw`\b(?:what|how) (?:would|will) you\b|\bwhat are you going to\b|\bwhat(?:'s| is) (?:your|the) (?:plan|approach|next step)\b`,
    String.raw`\b(?:give|make|write|propose|outline|draft|tell|show|describe|explain|suggest)\b[^.\n]{0,30}\b(?:plan|approach|steps|(?:what|how) you)\b(?![^.\n]*\b(?:then|and) (?:do|implement|carry|apply|fix))`,
    String.raw`\b(?:just|only) (?:plan|tell|explain|describe)\b|\bplan (?:only|first|mode|out)\b|^plan\b`,
    String.raw`\b(?:do not|don't|without) (?:chang|edit|modif|touch|writ|do|run|implement|mak|start)\w* (?:any(?:thing\b(?! else| outside)| (?:changes|code|files?)(?=[.,]|$))|[^.\n]{0,30}\byet\b)`,
    String.raw`\b(?:use no|without(?: using)?|(?:do not|don't) (?:use|call))(?: any)? tools?(?=[.,!]|$)`,
    String.raw`^(?:translate|rephrase|proofread|repeat|say)\b[^./\n]{0,40}(?::\s|["“])`,
    '不要?(?:使用|调用|用)(?:任何)?工具|^[^./。\\n]{0,12}(?:翻译|润色|复述)[^./。\\n]{0,12}[：“]',
    '(?:先别|先不要|暂时不要|暂不|先不)(?:动|改|修改|写|执行|实现|做)|不要(?:动手|改动?任何|修改任何)|只(?:说|讲|给)',
    '(?:打算|准备|计划|会)(?:怎么|如何|先做)|(?:给|列|说|讲|制定|出)[^。\\n]{0,10}(?:计划|方案|思路|步骤)(?![^。\\n]*(?:然后|并)(?:实现|执行|修))',
  ].join('|'),
  'im',
)

/** A sentence that only goes on about the one before it. */
const ELABORATES = /^(?:(?:this|that|it) (?:will|should)|starting with)\b|^这(?:样就?(?:可以|能)|将|会)/i

const TRAILING_HEADINGS = /(?:\n+(?:#{1,6} [^\n]*|\*\*[^*\n]*\*\*))+$/
const TRAILING_LIST = /(?<=[:：])(?:\n+ *(?:[-*]|\d+[.)、])[^\n]*)+$/

/** Only the end of a reply or the start of a request is read. */
const MAX_READ = 2000

/** Whether `reply`, which made no call, ends by saying what the model is about to do. */
export function announcesWork(reply: string, request: string): boolean {
  if (ASKS_FOR_WORDS.test(request.slice(0, MAX_READ).replaceAll('’', "'"))) return false
  const whole = reply
    .trimEnd()
    .slice(-MAX_READ)
    .replace(/\r/g, '')
    .replace(/\n+-{3,}$/, '')
    .replace(TRAILING_HEADINGS, '')
  // A command or a list of steps may follow the sentence that announces it.
  const prose = (fenceAtEnd(whole)?.lead ?? whole).replace(TRAILING_LIST, '').trimEnd()
  const paragraph = (prose.split('\n').at(-1) ?? '')
    .replaceAll('’', "'")
    .replace(/`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」/g, 'it')
    .replaceAll('*', '')
  // A quotation, a table or a list item announces nothing, unless it is a step that breaks off at its colon.
  if (/^\s*(?:[>|-]|\d+\. (?!.*[:：]$))/.test(paragraph)) return false
  const sentences = paragraph.split(/(?<=[.!?])\s+(?=\p{Lu})|(?<=[。！？])(?=.)/u)
  if (HANDS_OVER.test(sentences.slice(-2).join(' '))) return false
  const last = sentences.findLast(sentence => !ELABORATES.test(sentence))?.trim() ?? ''
  const endsInColon = /[:：]$/.test(last)
  // A colon promises more, whatever the words before it are.
  if (prose === whole && endsInColon) return true
  return (prose === whole || endsInColon) && isAnnouncement(last)
}
