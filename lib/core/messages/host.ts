// What the plugin says about the host that it runs in, and why it refuses a request to one of its routes.
import { catalog, type Text } from './message.ts'

/** The versions of dsh that the end-to-end tests run on. */
export const TESTED_HOSTS: readonly string[] = ['0.1.0-rc.8', '0.2.1-rc.2']

export const say = catalog({
  offer: {
    en: 'Using the Strict defaults, which miss most leaks and stop honest Russian or Japanese. To switch to Balanced (recommended), run: {command}',
    zh: '当前使用默认的“严格”预设：多数残留拦不住，正常的俄文、日文却会被拦截。如需改用“均衡”（推荐），请运行：{command}',
  },
  untested: {
    en: 'The plugin has not been tested on this dsh ({version}), only on {tested}. Some protection may not work here; look for a newer release of the plugin.',
    zh: '本插件未在当前 dsh（{version}）上测试过，仅测试过 {tested}。部分防护可能不生效，请留意插件的新版本。',
  },
  unknownVersion: { en: 'version unknown', zh: '版本未知' },
  silent: {
    en: 'dsh ran a turn without calling the hook {where}, so the checks that depend on it did not run. Upgrade the plugin, or report this with your version of dsh.',
    zh: 'dsh 完成了一轮对话，却没有调用钩子 {where}，依赖它的检查均未执行。请升级插件，或附上 dsh 版本反馈此问题。',
  },
  changed: {
    en: 'dsh gave the hook {where} data in a form that the plugin does not know, so it may have gone unchecked. Upgrade the plugin, or report this with your version of dsh.',
    zh: 'dsh 传给钩子 {where} 的数据格式插件无法识别，这些内容可能未经检查。请升级插件，或附上 dsh 版本反馈此问题。',
  },
  login: { en: 'Log in to dsh first.', zh: '请先登录 dsh。' },
  refused: { en: 'dsh refused this request.', zh: 'dsh 拒绝了此请求。' },
  host: {
    en: 'The Host header is neither loopback nor given to dsh with --trusted-host.',
    zh: 'Host 请求头既不是本机地址，也没有通过 --trusted-host 告知 dsh。',
  },
  site: { en: 'The request comes from another site.', zh: '请求来自其他站点。' },
  route: { en: 'No such route. Use one of: {routes}.', zh: '没有此路由。可用的有：{routes}。' },
  method: { en: 'Use {methods}.', zh: '请使用 {methods}。' },
  type: { en: 'Send Content-Type: application/json.', zh: '请发送 Content-Type: application/json。' },
  large: { en: 'The body is larger than {size} KiB.', zh: '请求体超过 {size} KiB。' },
  json: { en: 'The body is not JSON in UTF-8.', zh: '请求体不是 UTF-8 编码的 JSON。' },
  body: { en: 'The body', zh: '请求体' },
  missing: { en: '{field} is missing.', zh: '缺少 {field}。' },
  mistyped: { en: '{field} is {value}, not {wanted}.', zh: '{field} 是 {value}，应为 {wanted}。' },
})

/** `version` is empty if the host does not tell it. */
export const untestedHost = (version: string): Text =>
  say('untested', {
    version: version || say('unknownVersion'),
    tested: { en: TESTED_HOSTS.join(' and '), zh: TESTED_HOSTS.join(' 和 ') },
  })
