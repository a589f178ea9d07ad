// The pages of `--help`.
import { catalog } from '../message.ts'

type PageTemplate = '{program}{megabytes}{actions}'

/** A page whose examples are the same in both languages. Any page may use any of the slots. */
function page(en: string, zh: string, ...examples: string[]): { en: PageTemplate; zh: string } {
  const lines = examples.map(example => `\n  {program} ${example}`).join('')
  return { en: `${en}\n\nExamples:${lines}` as PageTemplate, zh: `${zh}\n\n示例：${lines}` }
}

export const say = catalog({
  overview: page(
    `Usage: {program} <command> [options]

  setup     add the plugin to dsh, and choose Balanced
  status    show what is in force, and anything that is broken
  scan      find and repair leaked tokens, spam and other debris in files or Git
  sessions  show the faults in dsh's saved sessions, with or without the plugin
  stats     count faults by model, provider, rule and day
  tail      read what the plugin has found
  config    show or change the saved settings
  proxy     protect another agent, between it and its model

  -h, --help    this page; after a command, its options
  --version`,
    `用法：{program} <命令> [选项]

  setup     把插件添加到 dsh，并选用“均衡”预设
  status    查看当前生效的设置，以及存在的问题
  scan      在文件或 Git 中查找并修复混入的标记、垃圾广告等残留
  sessions  查看 dsh 已保存会话中的故障，无需事先安装插件
  stats     按模型、提供方、规则和日期统计
  tail      查看插件的记录
  config    查看或修改已保存的设置
  proxy     在其他智能体与模型之间做代理，为其提供防护

  -h, --help    显示本页；跟在命令后面则显示该命令的选项
  --version     显示版本`,
    'setup',
    'sessions --since 7d',
    'scan --fix --dry-run',
    'scan --diff origin/main',
    'stats --since 7d',
    'tail -f --action blocked',
  ),

  proxy: page(
    `Usage: {program} proxy --upstream URL [options]

Filters the responses of a model for any agent that speaks OpenAI's Chat Completions.
It prints its address: make that the agent's base URL. It uses the saved settings,
or Balanced if none are saved.

  --upstream URL       the base URL that the agent used before
  --port N             the port on 127.0.0.1; by default 8399, or a free one
  --timeout SECONDS    how long the upstream may send nothing; by default 300`,
    `用法：{program} proxy --upstream URL [选项]

为任何使用 OpenAI Chat Completions 协议的智能体过滤模型的回复。
启动后会输出一个地址，把它设为智能体的 base URL 即可。使用已保存的设置；
尚未保存任何设置时使用“均衡”预设。

  --upstream URL    智能体原来使用的 base URL
  --port 端口       127.0.0.1 上的端口；默认 8399，被占用时任选一个
  --timeout 秒数    上游最长可以多久没有响应；默认 300`,
    'proxy --upstream https://api.deepseek.com/v1',
  ),

  setup: page(
    `Usage: {program} setup [options]

Adds this copy of the plugin to each dsh profile, and chooses Balanced.
If dsh has no profile yet, web and headless get it. Run it again to upgrade.

  --profile NAME     only this profile; may be repeated
  --keep-settings    do not choose Balanced
  --remove           take the plugin out; settings and records stay
  --dsh PATH         where dsh is, if it is not on the PATH`,
    `用法：{program} setup [选项]

把当前这份插件添加到 dsh 的每个 profile，并选用“均衡”预设。
如果 dsh 还没有 profile，则添加到 web 和 headless。再次运行即可升级。

  --profile 名称     只处理这个 profile；可重复
  --keep-settings    不改动设置
  --remove           移除插件；保留设置和记录
  --dsh 路径         dsh 不在 PATH 中时，指定它的位置`,
    'setup',
    'setup --keep-settings',
    'setup --remove --profile headless',
  ),

  status: page(
    `Usage: {program} status [--json]

Says what is in force, where each value comes from, which profiles have the
plugin, and anything that is broken.

Exit status: 0, or 1 if something is broken.`,
    `用法：{program} status [--json]

显示当前生效的设置、每个值的来源、哪些 profile 装有插件，以及存在的问题。

退出码：0；存在问题时为 1。`,
    'status',
  ),

  scan: page(
    `Usage: {program} scan [options] [paths...]
       {program} scan --staged [paths...]
       {program} scan --diff BASE [paths...]
       {program} scan --history [range] [--] [paths...]

Reads files, folders (the current one by default) or - for standard input.
Leaves out what Git ignores, what .injectionfilterignore or ignorePaths match,
and a line with a comment that says "injection-filter: allow".
Binary files and files above {megabytes} MB are skipped and counted.

  --staged                 what Git's index adds
  --diff BASE              the net change of HEAD since it parted from BASE, and its messages
  --history                what each commit of the range added, and its message
  --message                read the file, or standard input, as a commit's message
  --stdin-filename NAME    judge standard input as this file
  --fix                    remove debris where exactly one repair is right
  --dry-run                with --fix: print the diff, and write nothing
  --baseline FILE          leave out the findings that FILE accepts
  --update-baseline        with --baseline: accept what is found now
  --config FILE            use FILE as .injectionfilter.json
  --ignore GLOB            skip what matches; may be repeated
  --rules SET              contextual (default) or classic
  --format FORMAT          text (default), json or sarif
  --explain                also show each hit that was excused, and why
  --no-fold                a line for each finding, however many a rule has

Exit status: 0 clean, 1 findings, 2 an error.`,
    `用法：{program} scan [选项] [路径...]
      {program} scan --staged [路径...]
      {program} scan --diff 基准 [路径...]
      {program} scan --history [范围] [--] [路径...]

读取文件、文件夹（默认为当前文件夹），或用 - 读取标准输入。
不检查 Git 忽略的文件、匹配 .injectionfilterignore 或 ignorePaths 的文件，
以及带有 "injection-filter: allow" 注释的行。
二进制文件和大于 {megabytes} MB 的文件会被跳过并计数。

  --staged                 Git 暂存区新增的内容
  --diff 基准              HEAD 自与基准分叉以来的净改动及各提交说明
  --history                范围内每个提交新增的内容及其提交说明
  --message                把文件或标准输入当作提交说明来检查
  --stdin-filename 名称    把标准输入当作这个文件来判断
  --fix                    在修复方式唯一时清除残留
  --dry-run                与 --fix 同用：只显示差异，不写入
  --baseline 文件          不报告该文件中已接受的问题
  --update-baseline        与 --baseline 同用：接受现有的问题
  --config 文件            用该文件代替 .injectionfilter.json
  --ignore 模式            跳过匹配的文件；可重复
  --rules 规则集           contextual（默认）或 classic
  --format 格式            text（默认）、json 或 sarif
  --explain                同时显示被豁免的命中及其原因
  --no-fold                每处问题各占一行，不折叠

退出码：0 无问题，1 有问题，2 出错。`,
    'scan . --ignore "*.snap"',
    'scan --fix --dry-run',
    'scan --baseline .injectionfilter-baseline.json --update-baseline',
    'scan --history v1.0..HEAD src',
    'scan --diff origin/main --format sarif > findings.sarif',
  ),

  sessions: page(
    `Usage: {program} sessions [options] [paths...]
       {program} sessions ID

Reads dsh's saved sessions, by default all under DSH_HOME, and changes nothing.
Lists what the filter did, or would have done with Balanced, how each turn ended,
and which debris is still in your files. With an ID, or part of one, it tells that
session step by step.

  --since WHEN    only turns from then on: a date, a time, or a span such as 24h, 7d or 4w
  --json          one JSON object

Exit status: 0 clean, 1 findings or an unfinished log, 2 a log that cannot be read.`,
    `用法：{program} sessions [选项] [路径...]
      {program} sessions ID

读取 dsh 已保存的会话（默认为 DSH_HOME 下的全部），不做任何改动。
列出过滤器做过的处理，或在“均衡”预设下本会做的处理、每一轮如何结束，
以及哪些残留仍在文件中。给出 ID（或其一部分）则逐步显示该会话。

  --since 时间    只看此后的轮次：日期、时刻，或 24h、7d、4w 这样的时长
  --json          输出一个 JSON 对象

退出码：0 无问题，1 有问题或日志不完整，2 有日志无法读取。`,
    'sessions --since 7d',
    'sessions 487b7b1b',
  ),

  stats: page(
    `Usage: {program} stats [options] [paths...]

Counts faults by model, provider, rule and day, and gives them for each 1,000
responses. Counts are kept only while auditFile is on. Given several dsh homes or
counts.jsonl files, it adds them up.

  --since WHEN    from this day on: a date, or a span such as 24h, 7d or 4w
  --json          one JSON object`,
    `用法：{program} stats [选项] [路径...]

按模型、提供方、规则和日期统计故障，并给出每千次回复的比率。
只有开启 auditFile 才会统计。给出多个 dsh 主目录或 counts.jsonl 文件则合并统计。

  --since 时间    从这一天算起：日期，或 24h、7d、4w 这样的时长
  --json          输出一个 JSON 对象`,
    'stats --since 7d',
    'stats --since 2026-03-01 --json',
  ),

  tail: page(
    `Usage: {program} tail [options] [file|-]

Prints records, oldest first: from the audit file by default, or from a file or
standard input that holds the plugin's log lines among others.

  -f, --follow       wait for more, across rotation
  -n, --lines N      start with the last N records only
  --since WHEN       a date, a time, or a span such as 24h, 7d or 4w
  --action ACTION    {actions}
  --rule RULE        a rule's id, a family, or HARD_BLOCK
  --model TEXT       part of provider/model
  --session TEXT     part of a session's id
  --json             one JSON object a line

A filter may be repeated, to accept any of its values.`,
    `用法：{program} tail [选项] [文件|-]

从旧到新显示记录：默认读取审计文件，也可以读取夹杂着插件日志的文件或标准输入。

  -f, --follow       持续等待新记录，文件轮转后也继续
  -n, --lines N      只从最后 N 条记录开始
  --since 时间       日期、时刻，或 24h、7d、4w 这样的时长
  --action 动作      {actions}
  --rule 规则        规则 id、规则族或 HARD_BLOCK
  --model 文本       “提供方/模型”的一部分
  --session 文本     会话 id 的一部分
  --json             每行一个 JSON 对象

同一筛选条件可重复，满足任一值即可。`,
    'tail -f -n 10',
    'tail --action blocked --model deepseek --json',
    'tail host.log',
  ),

  config: page(
    `Usage: {program} config
       {program} config set KEY VALUE
       {program} config unset KEY
       {program} config preset strict|balanced

Shows or changes the saved settings. A running host follows at once.
A list is items with commas between them, or JSON. defenses is JSON.

  --overwrite    replace a settings file that cannot be understood, keeping a copy`,
    `用法：{program} config
      {program} config set 键 值
      {program} config unset 键
      {program} config preset strict|balanced

查看或修改已保存的设置。正在运行的 dsh 会立即采用。
列表写成以逗号分隔的多项，或写成 JSON。defenses 须写成 JSON。

  --overwrite    替换无法解析的设置文件，并保留副本`,
    'config set mode reject',
    'config set allowedScripts Latin,Han,Common,Inherited,Cyrillic',
    'config unset mode',
  ),
})
