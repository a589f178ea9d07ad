// What `tail` and `stats` say.
import { catalog } from '../message.ts'

export const say = catalog({
  'audit.off': {
    en: 'The audit file is off. To turn it on: {program} config set auditFile true',
    zh: '审计文件未开启。开启方法：{program} config set auditFile true',
  },
  'audit.unset': {
    en: "The audit file is off, unless a profile's row config turns it on. To turn it on: {program} config set auditFile true",
    zh: '审计文件未开启（除非 profile 的插件行开启了它）。开启方法：{program} config set auditFile true',
  },
  'tail.waiting': { en: 'Waiting for {file}', zh: '正在等待 {file}' },
  'tail.folder': { en: 'cannot read {file}: it is a folder', zh: '无法读取 {file}：它是文件夹' },
  'tail.absent': { en: 'cannot read {file}: no such file', zh: '无法读取 {file}：没有这个文件' },
  'tail.second': { en: 'tail reads one file, and {file} is a second.', zh: 'tail 只读取一个文件，{file} 是第二个。' },
  'tail.count': { en: '--lines: {given} is not a whole number.', zh: '--lines：{given} 不是整数。' },
  'tail.damaged': { en: 'skipped a line that cannot be read: {line}', zh: '已跳过无法解析的一行：{line}' },
  'tail.failed': { en: 'failed', zh: '本轮失败' },
  'tail.timeless': {
    en: '--since: log lines have no time, so all of them are shown. The audit file has times.',
    zh: '--since：日志行没有时间，因此全部显示。审计文件中有时间。',
  },
  'tail.none': { en: 'No records.', zh: '没有记录。' },

  'stats.total': {
    en: 'Since {day}: {responses} {responses|response|responses}, {findings} {findings|finding|findings}, {recoveries} {recoveries|recovery|recoveries}, {endedTurns} {endedTurns|turn|turns} ended by the filter.',
    zh: '自 {day} 起：{responses} 次回复，{findings} 处问题，{recoveries} 次恢复，{endedTurns} 轮被过滤器终止。',
  },
  'stats.none': { en: 'Nothing has been counted for this time.', zh: '这段时间没有统计数据。' },
  'stats.no-counts': {
    en: '{source} holds no counts. Give a dsh home, or the counts.jsonl in its llm-injection-filter folder.',
    zh: '{source} 中没有统计数据。请指定 dsh 主目录，或其 llm-injection-filter 文件夹中的 counts.jsonl。',
  },
  'stats.newer': {
    en: 'left out {count} {count|line|lines} of counts that a later release wrote. Upgrade to include them.',
    zh: '有 {count} 行统计数据由更新的版本写入，未计入。升级后即可计入。',
  },
  'stats.off': {
    en: 'Counts are kept only while auditFile is on. To turn it on: {program} config set auditFile true',
    zh: '只有开启 auditFile 才会统计。开启方法：{program} config set auditFile true',
  },
  'stats.uncounted': {
    en: 'Faults from days on which no response was counted are left out of the rates.',
    zh: '没有统计回复数的日子，其故障不计入比率。',
  },
  'stats.model': { en: 'Model', zh: '模型' },
  'stats.provider': { en: 'Provider', zh: '提供方' },
  'stats.rule': { en: 'Rule', zh: '规则' },
  'stats.day': { en: 'Day', zh: '日期' },
  'stats.responses': { en: 'Responses', zh: '回复' },
  'stats.findings': { en: 'Findings', zh: '问题' },
  'stats.faults': { en: 'Faults', zh: '故障' },
  'stats.faultsPer1000': { en: 'Per 1,000', zh: '每千次回复' },
  'stats.endedTurns': { en: 'Turns ended', zh: '终止轮次' },
  'stats.recoveries': { en: 'Recoveries', zh: '恢复' },
  'stats.unknown': { en: '(unknown)', zh: '（未知）' },
})
