// What `setup` and `status` say.
import { catalog } from '../message.ts'

export const say = catalog({
  'dsh.absent': {
    en: 'dsh is not on the PATH, so nothing was changed. Install it, or name it with --dsh PATH.',
    zh: 'PATH 中没有 dsh，未做任何改动。请安装 dsh，或用 --dsh 路径 指定它。',
  },
  'dsh.not-there': { en: '--dsh: there is no file {file}.', zh: '--dsh：没有 {file} 这个文件。' },
  'profile.unknown': {
    en: '--profile: dsh has no profile {name}. Use one of: {names}.',
    zh: '--profile：dsh 没有 {name} 这个 profile。可用的有：{names}。',
  },
  'profile.failed': {
    en: 'dsh could not change the profile {name}. Fix what it reports above, and run setup again.',
    zh: 'dsh 未能修改 profile {name}。请解决上面的问题后重新运行 setup。',
  },
  'profile.locked': {
    en: 'dsh locks the profile while "dsh plugin exec" runs, so nothing was changed. Run this instead, with the same options: {command} setup',
    zh: '“dsh plugin exec”运行期间 dsh 会锁定 profile，因此未做任何改动。请改用以下命令，并带上相同的选项：{command} setup',
  },
  'desktop.add': {
    en: 'The profile desktop is not protected yet: only the Desktop app may change it. In the app, open Plugins > Add plugin, and enter link:{folder}',
    zh: 'profile desktop 尚未受到保护：它只能由桌面应用修改。请在应用中打开“插件 > 添加插件”，输入 link:{folder}',
  },
  'desktop.remove': {
    en: 'The profile desktop still has the plugin: only the Desktop app may change it. Uninstall it under Plugins in the app, and run setup --remove again.',
    zh: 'profile desktop 仍装有插件：它只能由桌面应用修改。请在应用的“插件”页卸载，然后重新运行 setup --remove。',
  },
  'profile.has': {
    en: 'The profile {name} has the plugin, from {folder}',
    zh: 'profile {name} 已装有插件，位于 {folder}',
  },
  'profile.removed': { en: 'Removed the plugin from the profile {name}.', zh: '已从 profile {name} 移除插件。' },
  'setup.replaced': { en: 'Replaced your saved {key}, which was {value}', zh: '已替换你保存的 {key}，原值为 {value}' },
  'setup.balanced': { en: 'Balanced is on.', zh: '已启用“均衡”预设。' },
  'setup.restart': {
    en: 'Restart dsh if it is running. To check: {command} status',
    zh: '如果 dsh 正在运行，请重启它。检查方法：{command} status',
  },
  'setup.removed': {
    en: 'No profile has the plugin. Restart dsh if it is running. Your settings and records are kept; to forget them, delete {folder}',
    zh: '已没有 profile 装有插件。如果 dsh 正在运行，请重启它。设置和记录仍然保留；如不再需要，请删除 {folder}',
  },

  'preset.strict': { en: 'Strict', zh: '严格' },
  'preset.balanced': { en: 'Balanced', zh: '均衡' },
  'preset.custom': { en: 'Custom', zh: '自定义' },
  'status.on': { en: 'on, {preset}', zh: '已开启，{preset}' },
  'status.off': { en: 'OFF ({preset} when it is on)', zh: '已关闭（开启后为{preset}）' },
  'status.title': { en: '{program} {version}: {state}', zh: '{program} {version}：{state}' },
  'status.uninstalled': {
    en: '{program} {version}: no profile has the plugin, so nothing is checked. Run setup to add it. Its settings: {state}',
    zh: '{program} {version}：没有 profile 装有插件，因此不会检查任何内容。运行 setup 即可添加。当前设置：{state}',
  },
  'status.strict': {
    en: 'Strict only blocks unexpected scripts, honest Japanese or Russian too. Other leaks still reach your files, and call recovery, loop cutting, screening and the guard on risky calls stay off. Balanced is the preset that protects. To switch: {command} config preset balanced',
    zh: '“严格”只拦截允许范围之外的书写系统，正常的日文、俄文也会被拦。其他协议标记残留仍会写入文件，调用恢复、循环截断、输入筛查和高风险调用防护均未开启。真正提供防护的是“均衡”。切换方法：{command} config preset balanced',
  },
  'status.left-off': {
    en: 'These parts of Balanced stay off: {keys}. To turn them on: {command} config preset balanced',
    zh: '“均衡”中的这些防护仍未开启：{keys}。开启方法：{command} config preset balanced',
  },
  'status.earlier': {
    en: 'Balanced now holds more than when you chose it: recoverCalls, stopLoops, resumeTurns and guardActions. To take them: {command} config preset balanced',
    zh: '“均衡”现在比你选择它时多了几项：recoverCalls、stopLoops、resumeTurns 和 guardActions。一步启用：{command} config preset balanced',
  },
  'status.turn-on': {
    en: 'To turn it on: {command} config set enabled true',
    zh: '开启方法：{command} config set enabled true',
  },
  'status.profiles': { en: 'Profiles, in {folder}', zh: 'profile，位于 {folder}' },
  'status.no-profiles': { en: 'dsh has no profile yet in {folder}', zh: '{folder} 中还没有 dsh profile' },
  'status.has': {
    en: 'has the plugin: {state} ({version}, {source})',
    zh: '已装有插件：{state}（{version}，{source}）',
  },
  'status.lacks': { en: 'does not have the plugin; setup adds it', zh: '未装插件；可用 setup 添加' },
  'status.settings': { en: 'Settings, saved in {file}', zh: '设置，保存在 {file}' },
  'status.row': { en: 'row of {name}', zh: '{name} 的插件行' },
  'status.row-file': { en: 'The row of {name} is set in {file}', zh: '{name} 的插件行配置位于 {file}' },
  'status.project': {
    en: "This project's policy, added to the settings: {file}",
    zh: '本项目的策略（叠加在设置之上）：{file}',
  },
  'status.no-project': { en: 'This project has no .injectionfilter.json.', zh: '本项目没有 .injectionfilter.json。' },
  'status.list': { en: 'Files that it leaves out: {file}', zh: '本项目排除的文件见 {file}' },
  'status.fine': { en: 'No problems found.', zh: '未发现问题。' },
  'status.see-advice': {
    en: 'Nothing is broken, but see the note at the top.',
    zh: '未发现故障，但请留意开头的提示。',
  },
  'status.problems': { en: '{count} {count|problem|problems}:', zh: '{count} 个问题：' },
  'status.fault': {
    en: 'The guard at {where} faulted {count} {count|time|times}, last at {time}, and let its input through unchecked: {message}. Upgrade the plugin, or report this.',
    zh: '{where} 处的防护出错 {count} 次（最近一次在 {time}），相应内容未经检查就被放行：{message}。请升级插件，或报告此问题。',
  },
  'status.audit': {
    en: 'No record can be added to {file} ({cause}). Repair or remove it.',
    zh: '无法向 {file} 写入记录（{cause}）。请修复或删除它。',
  },
  'profile.unreadable': { en: '{file} cannot be understood. Correct it.', zh: '无法解析 {file}。请改正。' },
  'profile.dangling': {
    en: 'The profile {name} lists the plugin, but its files are gone ({source}), so dsh either runs without it or does not start. Run setup again.',
    zh: 'profile {name} 列有此插件，但插件文件已不存在（{source}），dsh 会在没有此插件的情况下运行，或者无法启动。请重新运行 setup。',
  },
  'profile.unlisted': {
    en: 'The profile {name} has the package, but does not load it. Run setup again.',
    zh: 'profile {name} 装有此软件包，但不会加载它。请重新运行 setup。',
  },
  'profile.original': {
    en: 'The profile {name} has version 1 of the plugin, which reads none of these settings. Run setup to upgrade it.',
    zh: 'profile {name} 装的是 1.x 版插件，它不会读取这些设置。请运行 setup 升级。',
  },
  'row.invalid': {
    en: "The plugin's row in {file} is invalid, so dsh either runs without the plugin or does not start: {cause}",
    zh: '{file} 中的插件行无效，dsh 会在没有此插件的情况下运行，或者无法启动：{cause}',
  },
})
