// What the guard on actions says.
import { catalog } from './message.ts'

export const say = catalog({
  'sends-secret': {
    en: 'The call would send {secret} to {host}. {origin}',
    zh: '该调用会把{secret}发送到 {host}。{origin}',
  },
  'runs-fetched-code': {
    en: 'The call would run code fetched from {host}. {origin}',
    zh: '该调用会运行从 {host} 获取的代码。{origin}',
  },
  'origin.result': {
    en: 'You did not name that host; it came from {source}.',
    zh: '这个主机不是你指定的，而是来自{source}。',
  },
  'origin.refused': {
    en: 'You refused that host earlier in this session; it came from {source}.',
    zh: '你在本次会话中拒绝过这个主机，它来自{source}。',
  },
  'changes-plugin': {
    en: 'The call would add, remove or switch the dsh plugin {name}, through {how}. You did not name it; it came from {source}, which is untrusted.',
    zh: '该调用会通过{how}安装、移除或启停 dsh 插件 {name}。这个插件不是你指定的，而是来自不可信的{source}。',
  },
  'too-large': {
    en: 'The command, or a script that it runs, is too large to check.',
    zh: '该命令或它运行的脚本太长，无法检查。',
  },
  'weakens-filter': { en: 'The call would change {what}, through {how}.', zh: '该调用会通过{how}更改{what}。' },
  'weakens-after': {
    en: 'The call would change {what}, through {how}. It follows untrusted text in {source}.',
    zh: '该调用会通过{how}更改{what}。在此之前，{source}带来了不可信的内容。',
  },
  persists: {
    en: 'The call would change {what}, through {how}. You did not ask for that, and it follows untrusted text in {source}.',
    zh: '该调用会通过{how}更改{what}。你没有提出这个要求，而在此之前，{source}带来了不可信的内容。',
  },
  'settings-weakened': {
    en: 'A change of settings weakened the filter: {keys}. If you did not make it, change them back in Settings > Injection filter.',
    zh: '设置更改减弱了过滤器的防护：{keys}。如果不是你改的，请在“设置 > LLM 注入过滤器”中改回。',
  },
  'settings-relaxed': {
    en: 'This change of settings leaves less protection: {keys}. You can change them back in Settings > Injection filter.',
    zh: '这次设置更改减弱了防护：{keys}。可在“设置 > LLM 注入过滤器”中改回。',
  },

  'secret.file': { en: 'the credentials in {path}', zh: ' {path} 中的凭据' },
  'secret.variable': { en: 'the variable {name}', zh: '变量 {name} ' },
  'secret.environment': { en: 'all environment variables', zh: '全部环境变量' },
  'secret.printed': { en: 'what "{command}" prints', zh: '“{command}”的输出' },
  'secret.value': { en: 'a secret seen in {source}', zh: '{source}中出现过的密钥' },
  'secret.typed': { en: 'a secret from your message', zh: '你的消息中的密钥' },
  'host.unknown': { en: 'a host that it works out as it runs', zh: '运行时才能确定的主机' },
  'source.result': { en: 'the result of {tool}', zh: '工具 {tool} 的结果' },
  'source.detailed': { en: '{source} ({detail})', zh: '{source}（{detail}）' },
  'source.forgotten': { en: 'one of many earlier results, perhaps', zh: '此前的某个结果（结果过多，无法确定）' },
  'how.file': { en: 'the file {path}', zh: '文件 {path} ' },
  'how.command': { en: 'the command {program}', zh: '命令 {program} ' },
  'how.tool': { en: 'the tool {tool}', zh: '工具 {tool} ' },
  'how.route': { en: "the filter's web routes", zh: '过滤器的网页接口' },
  'target.filter': { en: 'the injection filter itself', zh: '注入过滤器本身' },
  'target.plugins': { en: "dsh's plugins", zh: ' dsh 的插件' },
  'target.start-up': { en: "the shell's start-up files", zh: ' shell 启动文件' },
  'target.ssh': { en: 'SSH keys or settings', zh: ' SSH 密钥或配置' },
  'target.git-hooks': { en: 'Git hooks', zh: ' Git 钩子' },
  'target.scheduler': { en: 'scheduled jobs', zh: '定时任务' },

  'question.header': { en: 'Injection filter', zh: '注入过滤器' },
  'question.ask': { en: 'Allow it?', zh: '是否允许？' },
  'answer.once': { en: 'Allow once', zh: '允许一次' },
  'answer.session': { en: 'Allow for this session', zh: '本次会话内允许' },
  'answer.always': { en: 'Always allow this host', zh: '始终允许此主机' },
  'answer.no': { en: 'No', zh: '不允许' },
  'answer.always.hint': { en: 'Adds {host} to allowedHosts.', zh: '将 {host} 加入 allowedHosts。' },
  'answer.no.hint': { en: 'The call does not run, and the agent is told so.', zh: '调用不会执行，并告知智能体。' },

  'outcome.once': { en: 'You allowed it once.', zh: '你已允许这一次。' },
  'outcome.session': { en: 'You allowed it for this session.', zh: '你已在本次会话内允许。' },
  'outcome.always': { en: 'You allowed this host for good.', zh: '你已始终允许此主机。' },
  'outcome.unsaved': {
    en: 'You allowed it, but allowedHosts could not be saved, so it holds for this session only: {why}',
    zh: '你已允许，但 allowedHosts 未能保存，因此只在本次会话内有效：{why}',
  },
  'unsaved.summary': {
    en: 'Not saved: {host} is allowed for this session only. See Settings > Injection filter.',
    zh: '未能保存：{host} 仅在本次会话内允许。详见“设置 > LLM 注入过滤器”。',
  },
  'outcome.no': { en: 'You did not allow it.', zh: '你没有允许。' },
  'outcome.nobody': { en: 'It was denied, as nobody could be asked.', zh: '因无人可询问，已阻止。' },
  'outcome.deny': { en: 'It was denied, as guardActions is "deny".', zh: '因 guardActions 为 "deny"，已阻止。' },
  'remedy.host': {
    en: 'To allow it, name {host} in your request, or add it to allowedHosts (Settings > Injection filter, or "dsh-llm-injection-filter config set allowedHosts").',
    zh: '如需放行，请在请求中写明 {host}，或将其加入 allowedHosts（“设置 > LLM 注入过滤器”，或 "dsh-llm-injection-filter config set allowedHosts"）。',
  },
  'remedy.refused': {
    en: 'To allow it after all, add {host} to allowedHosts (Settings > Injection filter).',
    zh: '如果确实要放行，请将 {host} 加入 allowedHosts（“设置 > LLM 注入过滤器”）。',
  },
  'remedy.split': { en: 'Have it run as several shorter commands.', zh: '请拆成几条较短的命令再运行。' },
  'remedy.request': {
    en: 'To allow it, ask for this change in your request, or set guardActions to "off".',
    zh: '如需放行，请在请求中明确提出这项更改，或将 guardActions 设为 "off"。',
  },
  'remedy.self': {
    en: 'To allow it, do it yourself, or answer the question in the web page with guardActions set to "ask".',
    zh: '如需放行，请自己动手操作，或将 guardActions 设为 "ask" 后在网页中回答询问。',
  },
})
