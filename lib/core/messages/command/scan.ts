// What `scan` says.
import { catalog } from '../message.ts'

export const say = catalog({
  'option.together': { en: '{one} and {other} cannot be used together.', zh: '{one} 和 {other} 不能同时使用。' },
  'option.needs': { en: '{one} needs {other} as well.', zh: '{one} 需要与 {other} 一起使用。' },

  'scan.unreadable': { en: 'cannot read {file}: {cause}', zh: '无法读取 {file}：{cause}' },
  'scan.absent': { en: 'no such file or folder', zh: '没有这个文件或文件夹' },
  'scan.stdin': { en: 'standard input', zh: '标准输入' },
  'scan.pipe-too-large': { en: '{name} holds more than {megabytes} MB', zh: '{name}超过了 {megabytes} MB' },
  'scan.session-log': {
    en: '{file} is a log of a dsh session. To see what happened in it, run: {program} sessions {file}',
    zh: '{file} 是 dsh 的会话日志。要查看其中发生了什么，请运行：{program} sessions {file}',
  },
  'scan.progress': { en: 'Scanning: {summary}', zh: '正在扫描：{summary}' },
  'scan.progress-files': { en: 'File {done} of {total}: {summary}', zh: '第 {done}/{total} 个文件：{summary}' },
  'scan.progress-commits': { en: 'Commit {done} of {total}: {summary}', zh: '第 {done}/{total} 个提交：{summary}' },
  'skipped.large': { en: 'skipped {file}: larger than {megabytes} MB', zh: '已跳过 {file}：大于 {megabytes} MB' },
  'skipped.missing': {
    en: 'skipped a version of {file}: its blob is missing from the repository',
    zh: '已跳过 {file} 的一个版本：仓库中缺少它的内容',
  },
  'skipped.submodule': {
    en: 'skipped the submodule {file}: check it out, and scan it in its own folder',
    zh: '已跳过子模块 {file}：请检出它，并在它自己的文件夹中扫描',
  },

  'settings.project': {
    en: 'Settings: {file}. Personal settings are not used.',
    zh: '所用设置：{file}。未使用个人设置。',
  },
  'settings.personal': { en: 'Settings: your personal ones, in {file}', zh: '所用设置：个人设置 {file}' },
  'settings.defaults': {
    en: 'Settings: the defaults, as there is no project file and nothing is saved.',
    zh: '所用设置：默认值（没有项目文件，也没有已保存的设置）。',
  },

  'summary.found': {
    en: '{findings} {findings|finding|findings} in {files} {files|file|files}',
    zh: '{files} 个文件中有 {findings} 处问题',
  },
  'summary.found-with-messages': {
    en: '{findings} {findings|finding|findings} in {files} {files|file|files} and {messages} commit {messages|message|messages}',
    zh: '{files} 个文件和 {messages} 条提交说明中有 {findings} 处问题',
  },
  'summary.scanned': { en: '{files} {files|file|files} scanned', zh: '共扫描 {files} 个文件' },
  'summary.binary': { en: 'skipped {count} binary {count|file|files}', zh: '跳过 {count} 个二进制文件' },
  'summary.large': { en: 'skipped {count} large {count|file|files}', zh: '跳过 {count} 个过大的文件' },
  'summary.missing': { en: 'skipped {count} missing {count|blob|blobs}', zh: '跳过 {count} 个缺失的文件版本' },
  'summary.submodules': { en: 'skipped {count} {count|submodule|submodules}', zh: '跳过 {count} 个子模块' },
  'summary.accepted': { en: '{count} accepted in the baseline', zh: '基线中已接受 {count} 处' },
  'summary.errors': { en: '{count} {count|error|errors}', zh: '{count} 个错误' },

  'found.remark': { en: '({remark})', zh: '（{remark}）' },
  'found.commit': { en: 'commit {id} by {author}', zh: '提交 {id}，作者 {author}' },
  'found.co-authors': { en: 'with {names}', zh: '共同作者 {names}' },
  'found.gone': { en: '(file since deleted or renamed)', zh: '（文件此后已删除或改名）' },
  'found.more': {
    en: 'and {count} more, {total} in all: lines {lines}',
    zh: '另有 {count} 处，共 {total} 处：第 {lines} 行',
  },
  'found.needs-person': { en: 'needs a person', zh: '需要人工处理' },
  'found.last-commit': { en: 'the last commit that had it: {id}', zh: '最后含有原内容的提交：{id}' },
  'found.excused': { en: '(excused: {why})', zh: '（已豁免：{why}）' },

  'sarif.cut': {
    en: 'The SARIF log has the first {most} findings, as GitHub takes no more, and leaves out {count}. --format json has them all.',
    zh: 'GitHub 最多接受 {most} 条结果，SARIF 中略去了其余 {count} 处问题。--format json 会给出全部。',
  },

  'fix.hint': {
    en: '--fix can repair {count} of them. --fix --dry-run shows how.',
    zh: '其中 {count} 处可用 --fix 修复。--fix --dry-run 可先查看改动。',
  },
  'fix.file': { en: 'Fixed {file}: {count} {count|finding|findings}', zh: '已修复 {file}：{count} 处' },
  'fix.did': {
    en: 'Fixed {fixed} in {files} {files|file|files}; {left} left for a person.',
    zh: '已修复 {files} 个文件中的 {fixed} 处；{left} 处需要人工处理。',
  },
  'fix.would': {
    en: 'Would fix {fixed} in {files} {files|file|files}, and leave {left} for a person. Nothing was written.',
    zh: '将修复 {files} 个文件中的 {fixed} 处，另有 {left} 处需要人工处理。未写入任何内容。',
  },
  'fix.stdin': {
    en: '--fix cannot write to standard input. Name a file, or add --dry-run.',
    zh: '--fix 无法写回标准输入。请指定文件，或加上 --dry-run。',
  },
  'fix.unwritten': { en: '{file} was left as it is: {cause}', zh: '{file} 保持原样：{cause}' },
  'fix.changed': {
    en: 'it changed while it was being repaired. Run --fix again.',
    zh: '修复期间它被改动了。请重新运行 --fix。',
  },
  'fix.linked': {
    en: 'it has other hard links, which a repair would part it from. Edit it by hand.',
    zh: '它还有其他硬链接，修复会断开这些链接。请手动编辑。',
  },
  'fix.owner': {
    en: 'a repair would change its owner or group. Run --fix as its owner.',
    zh: '修复会改变它的属主或属组。请以其属主身份运行 --fix。',
  },

  'baseline.absent': {
    en: 'the baseline {file} is not there. To write it, add --update-baseline.',
    zh: '基线文件 {file} 不存在。如需生成，请加上 --update-baseline。',
  },
  'baseline.value': { en: '{value} does not belong there.', zh: '此处不能是 {value}。' },
  'baseline.invalid': {
    en: '{fault} Correct it, or delete the file and write it anew with --update-baseline.',
    zh: '{fault}请改正，或删除此文件后用 --update-baseline 重新生成。',
  },
  'baseline.saved': { en: 'Wrote the baseline {file}', zh: '已写入基线文件 {file}' },
  'baseline.kept': {
    en: 'The baseline {file} was not written, because of the errors above.',
    zh: '由于上述错误，未写入基线文件 {file}。',
  },
})
