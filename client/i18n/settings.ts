/** Each setting's title and hint. A choice may have `<key>.<choice>` and `<key>.<choice>.hint`. */
export const SETTINGS = {
  enabled: { en: 'Enable the filter', zh: '启用过滤器' },
  'enabled.hint': {
    en: 'Changes on this page apply at once, in every profile.',
    zh: '本页的修改即时生效，适用于所有 profile。',
  },
  'enabled.idle': {
    en: 'Off. Nothing is checked, whatever is set below.',
    zh: '已关闭，不做任何检查，以下设置暂不生效。',
  },
  hardBlockRareScripts: { en: 'Block unexpected scripts', zh: '拦截异常文字系统' },
  'hardBlockRareScripts.hint': {
    en: 'Track A. One character from a writing system that is not allowed below ends the response.',
    zh: '轨道 A：只要出现一个不在允许范围内的字符，就立即终止回复。',
  },
  allowedScripts: { en: 'Allowed scripts', zh: '允许的文字系统' },
  'allowedScripts.hint': {
    en: 'ASCII always passes. Common holds digits, punctuation and emoji; Inherited holds accents.',
    zh: 'ASCII 字符始终放行。“通用字符”包含数字、标点和表情，“组合符号”包含重音等附加符号。',
  },
  'allowedScripts.idle': {
    en: 'Every script passes while Track A is off. This list counts again when you turn it on.',
    zh: '轨道 A 已关闭，所有文字系统都会放行；重新开启后此列表才生效。',
  },
  checkReasoning: { en: 'Check reasoning too', zh: '同时检查思考过程' },
  'checkReasoning.hint': {
    en: 'An unexpected script in the model’s reasoning also ends the response.',
    zh: '模型的思考过程中出现异常文字系统时，同样终止回复。',
  },
  'checkReasoning.idle': {
    en: 'Does nothing while unexpected scripts are not blocked.',
    zh: '未开启“拦截异常文字系统”时，此项不起作用。',
  },
  mode: { en: 'When rules find a leak', zh: '规则命中时' },
  'mode.hint': { en: 'What Track B does with a hit.', zh: '轨道 B 如何处理命中的内容。' },
  'mode.audit': { en: 'Audit', zh: '审计' },
  'mode.audit.hint': {
    en: 'Track B. Records the finding and changes nothing.',
    zh: '轨道 B：只记录，不改动任何内容。',
  },
  'mode.strip': { en: 'Strip', zh: '剔除' },
  'mode.strip.hint': {
    en: 'Track B. Removes the hit from replies and from what is written. A hit in a command or a path refuses the call.',
    zh: '轨道 B：从回复和写入的内容中剔除命中部分；命令或路径中命中时拒绝调用。',
  },
  'mode.reject': { en: 'Reject', zh: '拒绝' },
  'mode.reject.hint': {
    en: 'Track B. Strips replies, and refuses the tool call so that the model can try again.',
    zh: '轨道 B：剔除回复中的命中内容；拒绝执行工具调用，让模型重试。',
  },

  applyToProviders: { en: 'Only these providers', zh: '仅检查这些提供方' },
  'applyToProviders.hint': { en: 'Empty means all.', zh: '留空表示全部。' },
  applyToModels: { en: 'Only these models', zh: '仅检查这些模型' },
  'applyToModels.hint': { en: 'Empty means all.', zh: '留空表示全部。' },
  skipProviders: { en: 'Skip these providers', zh: '跳过这些提供方' },
  'skipProviders.hint': { en: 'Never checked.', zh: '一律不检查。' },
  skipModels: { en: 'Skip these models', zh: '跳过这些模型' },
  'skipModels.hint': { en: 'Never checked.', zh: '一律不检查。' },

  recoverCalls: { en: 'Recover calls written as text', zh: '恢复写成文本的调用' },
  'recoverCalls.hint': {
    en: 'When a server sends a tool call as part of the reply, runs it as a real one.',
    zh: '服务端把工具调用当作回复文本发来时，将其还原为真正的调用。',
  },
  stopLoops: { en: 'End loops', zh: '终止循环' },
  'stopLoops.hint': {
    en: 'Cuts a response that repeats itself without end, and asks again.',
    zh: '回复陷入无休止的重复时，将其中止并重新请求。',
  },
  resumeTurns: { en: 'Resume stalled turns', zh: '续接中断的任务' },
  'resumeTurns.hint': {
    en: 'Asks the model to go on after an empty reply, or a call that was broken or cut off.',
    zh: '回复为空、调用残缺或被截断时，提醒模型继续。',
  },
  maxRetries: { en: 'Tries in a row', zh: '连续重试次数' },
  'maxRetries.hint': {
    en: 'How often the model is asked again for these before the turn fails.',
    zh: '遇到以上情况最多重新请求几次，之后本轮才失败。',
  },
  'maxRetries.idle': {
    en: 'Does nothing while the three switches above are off.',
    zh: '以上三项都关闭时，此项不起作用。',
  },

  screenToolResults: { en: 'Screen tool results', zh: '筛查工具结果' },
  'screenToolResults.hint': {
    en: 'Looks for forged host messages, chat-template tokens and hidden text, and warns the model.',
    zh: '查找伪造的系统消息、对话模板标记和隐藏文本，并提醒模型。',
  },
  untrustedTools: { en: 'Untrusted tools', zh: '不可信的工具' },
  'untrustedTools.hint': {
    en: 'What these return is treated as text from a stranger. * stands for any characters.',
    zh: '这些工具返回的内容按不可信文本处理。* 匹配任意字符。',
  },
  'untrustedTools.files': {
    en: 'This list covers the tools that read your files. A line with a forged marker is shown to the model escaped, so its edits of that line fail.',
    zh: '此列表包含读取文件的工具。带有伪造标记的行会转义后交给模型，因此模型对这些行的编辑会失败。',
  },
  'untrustedTools.idle': {
    en: 'Marking a tool does nothing yet: turn on screening, or add a defense for tool results below.',
    zh: '目前标记工具不起作用：请开启“筛查工具结果”，或在下方为工具结果添加防御。',
  },
  defenses: { en: 'Defenses', zh: '防御' },
  'defenses.hint': { en: 'Ways to mark untrusted text as data.', zh: '把不可信文本标记为数据的方法。' },

  guardActions: { en: 'Risky calls', zh: '危险调用' },
  'guardActions.hint': {
    en: 'Calls that send a secret to a host that a tool result named, run code from one, weaken this filter, or change start-up files after untrusted text.',
    zh: '指以下调用：把密钥发往工具结果中出现的主机、运行来自该主机的代码、削弱本过滤器，或在读到不可信内容后修改启动文件。',
  },
  'guardActions.off': { en: 'Allow', zh: '不把关' },
  'guardActions.ask': { en: 'Ask', zh: '询问' },
  'guardActions.deny': { en: 'Deny', zh: '阻止' },
  allowedHosts: { en: 'Trusted hosts', zh: '信任的主机' },
  'allowedHosts.hint': {
    en: 'Calls to these are never asked about, nor are those to this machine.',
    zh: '访问这些主机和本机时不会询问。',
  },
  'allowedHosts.idle': { en: 'Does nothing while risky calls are allowed.', zh: '未把关危险调用时，此项不起作用。' },

  ruleSet: { en: 'Rule set', zh: '规则集' },
  'ruleSet.hint': { en: 'The rules of Track B.', zh: '轨道 B 使用的规则。' },
  'ruleSet.classic': { en: 'Classic', zh: '经典' },
  'ruleSet.classic.hint': { en: 'A few fixed markers, wherever they stand.', zh: '少量固定标记，不论出现在何处。' },
  'ruleSet.contextual': { en: 'Contextual', zh: '上下文' },
  'ruleSet.contextual.hint': {
    en: 'Knows the leaks of many model families, and tells a leak from a mention.',
    zh: '覆盖多个模型系列的残留，并能区分残留与正常提及。',
  },
  minScore: { en: 'Score threshold', zh: '分数阈值' },
  'minScore.hint': { en: 'Rules act when their weights add up to this.', zh: '命中规则的权重之和达到此值时才处理。' },
  disabledRules: { en: 'Rules turned off', zh: '已停用的规则' },
  'disabledRules.hint': {
    en: 'These do not count. You can also turn one off from a record.',
    zh: '这些规则不参与计分，也可以直接在记录中停用。',
  },
  ignorePaths: { en: 'Ignored files', zh: '忽略的文件' },
  'ignorePaths.hint': {
    en: 'Patterns as in .gitignore. Calls on these files are not checked.',
    zh: '写法同 .gitignore，针对这些文件的调用不做检查。',
  },
  extraKeywords: { en: 'Extra keywords', zh: '额外关键词' },
  'extraKeywords.hint': {
    en: 'More spam words, taken literally. They count beside another hit.',
    zh: '补充的垃圾词，按字面匹配，与其他命中同时出现时才计分。',
  },
  allowedWords: { en: 'Allowed words', zh: '允许的词语' },
  'allowedWords.hint': {
    en: 'Your own vocabulary: words and phrases that are never evidence.',
    zh: '你们自己的用语：这些词句不会被当作残留的证据。',
  },
  maxResamples: { en: 'Automatic retries', zh: '自动重试次数' },
  'maxResamples.hint': {
    en: 'How often a response blocked for its script is requested again before the turn fails.',
    zh: '回复因异常文字系统被拦截后，最多重新请求几次，之后本轮才失败。',
  },
  'maxResamples.idle': {
    en: 'Does nothing while unexpected scripts are not blocked.',
    zh: '未开启“拦截异常文字系统”时，此项不起作用。',
  },
  maxScanLen: { en: 'Characters to scan', zh: '扫描长度' },
  'maxScanLen.hint': {
    en: 'Rules read only this much of each block. 0 reads all of it.',
    zh: '规则只检查每段内容开头的这么多字符，0 表示不限。',
  },
  auditFile: { en: 'Keep records on disk', zh: '将记录写入磁盘' },
  'auditFile.hint': {
    en: 'Appends them to audit.jsonl beside the settings file, so that they outlast a restart, and keeps daily counts.',
    zh: '追加到设置文件旁的 audit.jsonl，重启后仍可查看，并按天统计。',
  },
  maxRecords: { en: 'Records to keep', zh: '保留的记录数' },
  'maxRecords.hint': { en: 'The oldest make room for new ones.', zh: '超出后丢弃最早的记录。' },
  maxSampleLen: { en: 'Sample length', zh: '样本长度' },
  'maxSampleLen.hint': { en: 'Characters kept around each hit.', zh: '每处命中前后共保留的字符数。' },
  recordMaxLen: { en: 'Log payload length', zh: '日志载荷长度' },
  'recordMaxLen.hint': {
    en: 'Characters of a blocked response that go in its RECORD log line.',
    zh: '被拦截的回复写入 RECORD 日志行的字符数上限。',
  },
  language: { en: 'Language', zh: '语言' },
  'language.hint': {
    en: 'Of this page, of what the filter says in a conversation, and of its command.',
    zh: '本页面、过滤器在对话中的提示以及命令行所用的语言。',
  },
  'language.auto': { en: 'Automatic', zh: '自动' },
  'language.en': { en: 'English', zh: 'English' },
  'language.zh': { en: '中文', zh: '中文' },

  'add.text': { en: 'Add a word', zh: '添加词语' },
  'add.script': { en: 'Type a language or a script, such as Japanese', zh: '输入语言或文字系统，如“日语”' },
  'add.rule': { en: 'Add a rule', zh: '添加规则' },
  'add.glob': { en: 'Add a pattern, such as locales/**', zh: '添加模式，如 locales/**' },
  'add.host': { en: 'Add a host, such as *.example.com', zh: '添加主机，如 *.example.com' },
  'add.provider': { en: 'Add a provider', zh: '添加提供方' },
  'add.model': { en: 'Add a model', zh: '添加模型' },
  'add.part': { en: 'Every id that contains “{text}”', zh: 'ID 中含有“{text}”的所有项' },
  'add.tool': { en: 'Add a tool', zh: '添加工具' },
  'unmatched.rule': {
    en: '“{item}” is not a rule of this version, so it does nothing.',
    zh: '此版本没有“{item}”这条规则，该项不起作用。',
  },
  'unmatched.provider': {
    en: '“{item}” matches the id of no provider that dsh has.',
    zh: '“{item}”与 dsh 中任何提供方的 ID 都不匹配。',
  },
  'unmatched.model': {
    en: '“{item}” matches the id of no model that dsh lists.',
    zh: '“{item}”与 dsh 列出的任何模型的 ID 都不匹配。',
  },
  'unmatched.tool': { en: '“{item}” matches no tool that dsh has now.', zh: '“{item}”与 dsh 现有的任何工具都不匹配。' },
  'unmatched.use': { en: 'Use {names}', zh: '改用 {names}' },
}
