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
    zh: '--profile：dsh 没有 {name} 这个配置档。可用的有：{names}。',
  },
  'profile.failed': {
    en: 'dsh could not change the profile {name}. Mend what it says above, and run setup again.',
    zh: 'dsh 未能修改配置档 {name}。请解决上面的问题后重新运行 setup。',
  },
  'profile.has': {
    en: 'The profile {name} has the plugin, from {folder}',
    zh: '配置档 {name} 已装有插件，位于 {folder}',
  },
  'profile.removed': { en: 'Removed the plugin from the profile {name}.', zh: '已从配置档 {name} 移除插件。' },
  'setup.replaced': { en: 'Replaced your saved {key}, which was {value}', zh: '已替换你保存的 {key}，原值为 {value}' },
  'setup.balanced': { en: 'Balanced is on.', zh: '已启用“均衡”预设。' },
  'setup.restart': {
    en: 'Restart dsh if it is running. To check: dsh plugin --profile {profile} exec {program} status',
    zh: '如果 dsh 正在运行，请重启它。检查方法：dsh plugin --profile {profile} exec {program} status',
  },
  'setup.removed': {
    en: 'No profile has the plugin. Restart dsh if it is running. Your settings and records are kept; to forget them, delete {folder}',
    zh: '已没有配置档装有插件。如果 dsh 正在运行，请重启它。设置和记录仍然保留；如不再需要，请删除 {folder}',
  },

  'preset.strict': { en: 'Strict', zh: '严格' },
  'preset.balanced': { en: 'Balanced', zh: '均衡' },
  'preset.custom': { en: 'Custom', zh: '自定义' },
  'status.on': { en: 'on, {preset}', zh: '已开启，{preset}' },
  'status.off': { en: 'OFF ({preset} when it is on)', zh: '已关闭（开启后为{preset}）' },
  'status.title': { en: '{program} {version}: {state}', zh: '{program} {version}：{state}' },
  'status.uninstalled': {
    en: '{program} {version}: no profile has the plugin, so nothing is checked. Run setup to add it. Its settings: {state}',
    zh: '{program} {version}：没有配置档装有插件，因此不会检查任何内容。运行 setup 即可添加。当前设置：{state}',
  },
  'status.earlier': {
    en: 'Balanced now holds more than when you chose it: recoverCalls, stopLoops, resumeTurns and guardActions. To take them: {program} config preset balanced',
    zh: '“均衡”现在比你选择它时多了几项：recoverCalls、stopLoops、resumeTurns 和 guardActions。一步启用：{program} config preset balanced',
  },
  'status.turn-on': {
    en: 'To turn it on: {program} config set enabled true',
    zh: '开启方法：{program} config set enabled true',
  },
  'status.profiles': { en: 'Profiles, in {folder}', zh: '配置档，位于 {folder}' },
  'status.no-profiles': { en: 'dsh has no profile yet in {folder}', zh: '{folder} 中还没有 dsh 配置档' },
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
  'status.problems': { en: '{count} {count|problem|problems}:', zh: '{count} 个问题：' },
  'status.fault': {
    en: 'The guard at {where} faulted {count} {count|time|times}, last at {time}, and let its input through unchecked: {message}. Upgrade the plugin, or report this.',
    zh: '{where} 处的防护出错 {count} 次（最近一次在 {time}），相应内容未经检查就被放行：{message}。请升级插件，或报告此问题。',
  },
  'status.audit': {
    en: 'No record can be added to {file} ({cause}). Mend or remove it.',
    zh: '无法向 {file} 写入记录（{cause}）。请修复或删除它。',
  },
  'profile.unreadable': { en: '{file} cannot be understood. Correct it.', zh: '无法解析 {file}。请改正。' },
  'profile.dangling': {
    en: 'The profile {name} lists the plugin, but its files are gone ({source}), so dsh will not start. Run setup again.',
    zh: '配置档 {name} 列有此插件，但插件文件已不存在（{source}），dsh 将无法启动。请重新运行 setup。',
  },
  'profile.unlisted': {
    en: 'The profile {name} has the package, but does not load it. Run setup again.',
    zh: '配置档 {name} 装有此软件包，但不会加载它。请重新运行 setup。',
  },
  'profile.original': {
    en: 'The profile {name} has version 1 of the plugin, which reads none of these settings. Run setup to upgrade it.',
    zh: '配置档 {name} 装的是 1.x 版插件，它不会读取这些设置。请运行 setup 升级。',
  },
  'row.invalid': {
    en: "The plugin's row in {file} keeps dsh from starting: {cause}",
    zh: '{file} 中的插件行会导致 dsh 无法启动：{cause}',
  },
})
