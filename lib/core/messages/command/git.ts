// What `scan` says about Git.
import { catalog } from '../message.ts'

export const say = catalog({
  'git.absent': {
    en: 'git failed: it is not on the PATH. Install Git.',
    zh: '无法运行 git：它不在 PATH 中。请安装 Git。',
  },
  'git.failed': { en: 'git failed: {cause}', zh: 'git 运行失败：{cause}' },
  'git.silent': { en: 'it gave no reason', zh: '它没有说明原因' },
  'git.no-path': {
    en: '{path} is no file or folder of this repository. Check its spelling.',
    zh: '此仓库中没有 {path} 这个文件或文件夹。请检查拼写。',
  },
  'git.no-range': {
    en: '{word} is neither a range of commits nor a path that Git knows. Check its spelling, or fetch it.',
    zh: '{word} 既不是提交范围，也不是 Git 认识的路径。请检查拼写，或先拉取它。',
  },
  'git.no-commit': {
    en: '--diff: Git knows no commit {base}. Check its spelling, or fetch it.',
    zh: '--diff：Git 找不到提交 {base}。请检查拼写，或先拉取它。',
  },
  'git.no-fork': {
    en: '--diff: {base} and HEAD have no commit in common.',
    zh: '--diff：{base} 与 HEAD 没有共同的提交。',
  },
  'git.deepen': {
    en: 'This clone is shallow: run `git fetch --unshallow`, or in CI set fetch-depth or GIT_DEPTH to 0.',
    zh: '这是浅克隆：请运行 `git fetch --unshallow`，或在 CI 中把 fetch-depth 或 GIT_DEPTH 设为 0。',
  },
  'git.shallow': {
    en: 'this clone is shallow, so its oldest commit seems to add every line. `git fetch --unshallow` gets the rest.',
    zh: '这是浅克隆，最早的提交看起来像是添加了所有行。`git fetch --unshallow` 可取回其余历史。',
  },
  'git.partial': {
    en: 'this is a partial clone, so {count} {count|blob|blobs} that it lacks will first be fetched from {remote}. A shorter range fetches less.',
    zh: '这是部分克隆，将先从 {remote} 批量拉取缺少的 {count} 个文件版本。范围越小，拉取越少。',
  },
  'git.unfetched': {
    en: 'they could not be fetched, and are skipped ({cause}).',
    zh: '无法拉取这些内容，将跳过它们（{cause}）。',
  },
})
