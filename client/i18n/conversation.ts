/** The card, the quiet lines, the first offer and the badge. */
export const CONVERSATION = {
  'card.title': { en: 'The injection filter ended this turn', zh: '注入过滤器终止了本轮回复' },
  'card.cause.script': { en: 'The response held a script that is not allowed.', zh: '回复中出现了未允许的文字系统。' },
  'card.cause.rejections': {
    en: 'Too many tool calls were refused. None of those ran.',
    zh: '被拒绝的工具调用过多，这些调用都没有执行。',
  },
  'card.cause.loop': { en: 'The response kept repeating itself.', zh: '回复不断重复，停不下来。' },
  'card.cause.call-as-text': {
    en: 'The model kept writing its tool call as text.',
    zh: '模型一再把工具调用写成普通文本。',
  },
  'card.cause.no-reply': { en: 'The model kept giving no reply.', zh: '模型一直没有给出回复。' },
  'card.cause.cut-off': {
    en: 'A tool call kept running into the token limit.',
    zh: '工具调用一再因 token 上限被截断。',
  },
  'card.cause.damaged-call': {
    en: 'The model’s tool calls kept arriving too damaged to repair.',
    zh: '模型的工具调用一再损坏，无法修复。',
  },
  'card.cause.token-limit': { en: 'The reply kept reaching the token limit.', zh: '回复一再达到 token 上限。' },
  'card.cause.repeated-call': {
    en: 'The model kept repeating a call that failed.',
    zh: '模型不断重复一个失败的调用。',
  },
  'card.strict': {
    en: 'Strict stops all {name}, honest or not. Balanced lets every language through, and stops more leaks.',
    zh: '“严格”预设会拦截所有{name}，不论是否正常。“均衡”放行所有语言，拦下的残留也更多。',
  },
  'card.script': {
    en: 'If you expected {name} here, let it through. If not, the response was corrupted, and a retry usually helps.',
    zh: '如果这里本该出现{name}，放行即可；否则多半是模型输出出了错，通常重试就好。',
  },
  'card.allowed': { en: 'Your settings now allow {name}.', zh: '当前设置已允许{name}。' },
  'card.rejections': {
    en: 'Retry, perhaps with another model. Turn off a rule only if the rejected text is meant to be there: it then stays off for every file.',
    zh: '请重试，也可以换一个模型。只有被拒绝的内容确实需要时才停用规则：停用后对所有文件长期生效。',
  },
  'card.rejections.file': {
    en: 'Retry, perhaps with another model. Ignore the file only if the rejected text is meant to be there: no later write to it is checked.',
    zh: '请重试，也可以换一个模型。只有被拒绝的内容确实需要时才忽略此文件：之后对它的写入都不再检查。',
  },
  'card.loss': {
    en: 'The rejected calls would have destroyed part of a file, and did not run. A retry asks the model for small edits instead.',
    zh: '被拒绝的调用会破坏文件原有的内容，因此没有执行。重试时会让模型改为只编辑有变化的行。',
  },
  'card.loss.note': {
    en: 'Change only the lines that differ, with edits, and leave the rest of the file as it is.',
    zh: '请用编辑操作只修改有变化的行，文件的其余部分保持不变。',
  },
  'card.ending.damaged-call': {
    en: 'If a retry ends the same way, choose another provider for this model.',
    zh: '如果重试后仍然如此，请为此模型换一个提供方。',
  },
  'card.ending.repeated-call': {
    en: 'Look at the error of that call above. Fix its cause, or tell the model what to try instead.',
    zh: '请查看上方该调用的报错，排除原因后重试，或告诉模型换一种做法。',
  },
  'card.token-limit': {
    en: 'The reply is longer than the token limit allows. What came so far is kept.',
    zh: '回复超出了 token 上限，已输出的部分仍然保留。',
  },
  'card.continue': { en: 'Continue the reply', zh: '继续输出' },
  'card.continue.request': { en: 'Continue from where your reply was cut off.', zh: '请从上次中断的地方继续。' },
  'card.ending.loop': {
    en: 'A new try often leaves the loop behind. If it does not, choose another model.',
    zh: '重试通常能摆脱循环；如果不行，请换一个模型。',
  },
  'card.ending.call-as-text': {
    en: 'If a retry ends the same way, choose another provider for this model.',
    zh: '如果重试后仍然如此，请为此模型换一个提供方。',
  },
  'card.ending.no-reply': {
    en: 'If a retry ends the same way, choose another model or a lower reasoning effort.',
    zh: '如果重试后仍然如此，请换一个模型或降低推理强度。',
  },
  'card.cut-off': { en: 'The work does not fit in one response.', zh: '内容太多，一次回复写不完。' },
  'card.other': { en: 'You can send the same request again.', zh: '可以重新发送同一条请求。' },
  'card.subagent': {
    en: 'This is a subagent’s session. Ask again in the conversation that started it.',
    zh: '这是子智能体的会话，请回到启动它的对话中重新提出请求。',
  },
  'card.retry': { en: 'Retry', zh: '重试' },
  'card.balanced': { en: 'Switch to Balanced and retry', zh: '改用“均衡”并重试' },
  'card.allow': { en: 'Allow {name} and retry', zh: '允许{name}并重试' },
  'card.ignore': { en: 'Ignore {file} and retry', zh: '忽略 {file} 并重试' },
  'card.rules': { en: 'Turn off {count|the rule|all these rules} and retry', zh: '停用这 {count} 条规则并重试' },
  'card.parts': { en: 'Retry in smaller parts', zh: '分成小段重试' },
  'card.parts.note': { en: 'Write long files in several smaller calls.', zh: '较长的文件请分多次调用写入。' },
  'card.again': { en: 'Please try that again.', zh: '请再试一次。' },
  'card.failed': { en: 'The request could not be sent. {message}', zh: '请求发送失败。{message}' },
  'card.unsent': { en: 'These queued messages were not sent either:', zh: '以下排队中的消息也未能发送：' },
  'card.draft': {
    en: 'Send or clear your draft first: this version of dsh can only retry through the message box.',
    zh: '请先发送或清空草稿：此版本的 dsh 只能通过输入框重试。',
  },
  'card.unsupported': {
    en: 'This version of dsh does not let a plugin retry. Please send your request again.',
    zh: '此版本的 dsh 不支持由插件重试，请重新发送你的请求。',
  },

  'note.here': { en: 'Injection filter: {reason}', zh: '注入过滤器：{reason}' },
  'note.earlier': { en: 'Injection filter, in an earlier turn: {reason}', zh: '注入过滤器（之前的轮次）：{reason}' },
  'note.rejected': {
    en: 'A faulty call to {tool} was rejected, and did not run.',
    zh: '对 {tool} 的调用有问题，已被拒绝，没有执行。',
  },
  'note.stripped': { en: 'Leaked text was removed.', zh: '已剔除混入的残留内容。' },
  'note.files': { en: '{names} and {count} more', zh: '{names} 及另外 {count} 个文件' },
  'note.times': { en: '{count} times', zh: '共 {count} 次' },
  'note.subagent': { en: 'Injection filter, in a subagent: {reason}', zh: '注入过滤器（子智能体）：{reason}' },

  firstRun: {
    en: 'The injection filter is on Strict, which only blocks unexpected scripts, honest Russian or Japanese too. Balanced is what protects your files and finishes turns.',
    zh: '注入过滤器目前使用“严格”预设，它只拦截未允许的文字系统，正常的俄文、日文也不例外。“均衡”才能保护文件、让任务顺利完成。',
  },
  'firstRun.yes.done': {
    en: 'Balanced is on. You can change it in Settings → Injection filter.',
    zh: '已改用“均衡”。可在“设置 → LLM 注入过滤器”中修改。',
  },
  'firstRun.no.done': {
    en: 'Strict is kept. Balanced is one click away, in Settings → Injection filter.',
    zh: '已保持“严格”。随时可在“设置 → LLM 注入过滤器”中改用“均衡”。',
  },
  'firstRun.yes': { en: 'Use Balanced', zh: '改用“均衡”' },
  'firstRun.no': { en: 'Keep Strict', zh: '保持“严格”' },

  'badge.on': { en: 'Filter on', zh: '过滤已开启' },
  'badge.off': { en: 'Filter off', zh: '过滤已关闭' },
  'badge.unchecked': { en: 'Model not checked', zh: '此模型未受检查' },
  'badge.unchecked.hint': {
    en: 'Your lists of providers and models leave out this session’s model, so nothing here is checked.',
    zh: '“提供方与模型”的列表排除了本会话的模型，这里的内容都不会被检查。',
  },
  'badge.trouble': { en: 'Filter needs attention', zh: '过滤器需要处理' },
  'badge.unknown': { en: 'No answer', zh: '无响应' },
  'badge.label': { en: '{status}. Findings in this session: {count}', zh: '{status}，本会话有 {count} 条记录' },
  'badge.unknown.label': { en: 'The injection filter does not answer', zh: '注入过滤器无响应' },
  'badge.title': { en: 'Findings in this session', zh: '本会话的过滤记录' },
  'badge.settings': { en: 'More in Settings → Injection filter.', zh: '更多选项见“设置 → LLM 注入过滤器”。' },
}
