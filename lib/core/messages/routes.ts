// Why a request to one of the routes was refused.
import { catalog } from './message.ts'

export const say = catalog({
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
