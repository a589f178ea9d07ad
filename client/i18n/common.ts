/** Words that any part may use, and what a failed call says. */
export const COMMON = {
  title: { en: 'Injection filter', zh: 'LLM 注入过滤器' },
  loading: { en: 'Loading…', zh: '正在加载…' },
  checking: { en: 'Checking…', zh: '正在检查…' },
  add: { en: 'Add', zh: '添加' },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  undo: { en: 'Undo', zh: '撤销' },
  tryAgain: { en: 'Try again', zh: '重试' },
  comma: { en: ', ', zh: '、' },
  crashed: {
    en: 'The injection filter could not draw this part. Filtering is not affected.',
    zh: '注入过滤器的这部分界面无法显示，过滤功能不受影响。',
  },
  'list.add': { en: 'Add {item}', zh: '添加{item}' },
  'list.remove': { en: 'Remove {item}', zh: '移除{item}' },
  'list.up': { en: 'Move {item} up', zh: '上移{item}' },
  'list.down': { en: 'Move {item} down', zh: '下移{item}' },
  'script.japanese': { en: 'Japanese', zh: '日文' },
  'script.private': { en: 'private-use characters (icon fonts)', zh: '私用区字符（图标字体）' },

  'fault.unreachable': {
    en: 'Cannot reach dsh. Check that it is still running.',
    zh: '无法连接 dsh，请确认它仍在运行。',
  },
  'fault.absent': {
    en: 'dsh answered, but the filter did not. Check that the plugin is enabled, and restart dsh if you have just installed it.',
    zh: 'dsh 有响应，但过滤器没有。请确认插件已启用；如果刚刚安装，请重启 dsh。',
  },
  'fault.401': {
    en: 'dsh asks you to sign in (401). Open the address that it printed when it started.',
    zh: 'dsh 要求登录（401）。请打开它启动时输出的地址。',
  },
  'fault.403': {
    en: 'dsh refuses requests from this address (403). Behind a proxy, start it with --trusted-host.',
    zh: 'dsh 拒绝来自此地址的请求（403）。如果使用了反向代理，请在启动时加上 --trusted-host。',
  },
  'fault.413': {
    en: 'That is more text than dsh accepts at once (256 KiB).',
    zh: '文本过长，dsh 一次最多接受 256 KiB。',
  },
  'fault.range': { en: 'Enter a whole number from {min} to {max}.', zh: '请输入 {min} 到 {max} 之间的整数。' },
  'fault.other': { en: 'dsh refused ({status}). Try again.', zh: 'dsh 拒绝了请求（{status}），请重试。' },
}
