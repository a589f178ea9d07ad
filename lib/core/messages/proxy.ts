// What the proxy tells the person who starts it, and the agents that use it.
import { catalog } from './message.ts'

export const say = catalog({
  started: {
    en: "Forwarding to {upstream} with {settings}. Set your agent's base URL to the address above. Ctrl+C stops it.",
    zh: '正在转发到 {upstream}，使用{settings}。请把智能体的 base URL 设为上面的地址。按 Ctrl+C 停止。',
  },
  'settings.none': { en: 'Balanced, as no settings are saved', zh: '“均衡”预设（尚未保存任何设置）' },
  'settings.saved': { en: 'the saved settings', zh: '已保存的设置' },
  'settings.strict': {
    en: 'the saved settings, which only block scripts (`config preset balanced` turns on the rest)',
    zh: '已保存的设置，但它只拦截特定文字系统（运行 `config preset balanced` 可启用其余防护）',
  },
  'upstream.missing': {
    en: "Give the model's base URL with --upstream, such as --upstream https://api.deepseek.com/v1",
    zh: '请用 --upstream 指定模型的 base URL，例如 --upstream https://api.deepseek.com/v1',
  },
  'upstream.bad': {
    en: '--upstream must start with http:// or https://, and hold no user name or password. The key comes from the agent.',
    zh: '--upstream 必须以 http:// 或 https:// 开头，且不能包含用户名或密码。密钥由智能体提供。',
  },
  'number.bad': {
    en: '{option} must be a whole number from {min} to {max}, not {given}.',
    zh: '{option} 必须是 {min} 到 {max} 之间的整数，不能是 {given}。',
  },
  'port.unusable': {
    en: 'Cannot listen on port {port} ({cause}). Choose another with --port.',
    zh: '无法监听端口 {port}（{cause}）。请用 --port 换一个。',
  },
  foreign_caller: {
    en: 'Refused: the proxy serves only programs on this machine, with a loopback Host header and no Origin header.',
    zh: '已拒绝：代理只为本机程序服务，Host 请求头必须是本机地址，且不能带 Origin 请求头。',
  },
  bad_path: { en: "Refused: the path must lie below the upstream's URL.", zh: '已拒绝：路径必须位于上游 URL 之下。' },
  request_too_large: { en: 'The request is larger than {size} MiB.', zh: '请求超过 {size} MiB。' },
  bad_request: {
    en: 'The request is not a JSON object with a list of messages.',
    zh: '请求不是带有 messages 列表的 JSON 对象。',
  },
  unsupported: {
    en: 'The proxy cannot check a request with {feature}. Leave that out, or add the model to skipModels.',
    zh: '代理无法检查带有 {feature} 的请求。请去掉它，或把该模型加入 skipModels。',
  },
  upstream_unreachable: { en: 'Cannot reach {upstream} ({cause}).', zh: '无法连接 {upstream}（{cause}）。' },
  upstream_timeout: {
    en: '{upstream} sent nothing for {seconds} seconds. To wait longer, start the proxy with --timeout.',
    zh: '{upstream} 已有 {seconds} 秒没有响应。如需等待更久，请在启动代理时指定 --timeout。',
  },
  upstream_redirect: {
    en: '{upstream} answered with a redirect, which is never followed. Give --upstream the final address.',
    zh: '{upstream} 返回了重定向，代理不会跟随。请把最终地址传给 --upstream。',
  },
  upstream_invalid: {
    en: "The upstream's answer ({type}) is not a chat completion. Check --upstream, which often ends in /v1.",
    zh: '上游返回的内容（{type}）不是 Chat Completions 回复。请检查 --upstream，它通常以 /v1 结尾。',
  },
  upstream_error: { en: 'The upstream reported an error: {detail}', zh: '上游报告了错误：{detail}' },
  upstream_broken: {
    en: "The upstream's response broke off before it was complete. Send the request again.",
    zh: '上游的回复在完成之前中断。请重新发送请求。',
  },
  response_too_large: { en: "The upstream's response is larger than {size} MiB.", zh: '上游的回复超过 {size} MiB。' },
  proxy_fault: { en: 'The proxy failed: {detail}', zh: '代理内部出错：{detail}' },
})
