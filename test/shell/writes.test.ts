import { setImmediate } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { traceOf } from '../../lib/core/shell/follow.ts'
import { inputsOf, writesOf } from '../../lib/core/judge/commands.ts'
import { powerShellTraceOf } from '../../lib/core/shell/powershell.ts'
import { atOnce, paced } from '../../lib/core/text/steps.ts'

const traced = command => atOnce(traceOf(command))
const spelled = (command, { spans }) => spans.map(({ start, end }) => command.slice(start, end))

describe('writesOf', () => {
  test.each([
    ["cat > a.ts <<'EOF'\nlet $a = `b`\\n\nEOF", 'a.ts', 'let $a = `b`\\n\n'],
    ['cat <<EOF > a.ts\nx $Y \\$z $(date) "q" \\"\nEOF\nls', 'a.ts', 'x $Y $z $(date) "q" \\"\n'],
    ['cat <<EOF > a\none \\\\ two\nEOF', 'a', 'one \\ two\n'],
    ['cat <<-EOF > a\n\t\tone\n\ttwo\tthree\n\tEOF', 'a', 'one\ntwo\tthree\n'],
    ["cat <<'EOF' | sudo -u root tee /etc/a > /dev/null\nx\nEOF", '/etc/a', 'x\n'],
    ['tee a <<< "x y"', 'a', 'x y\n'],
    ['cd src && cd lib && echo x  y > ./a', 'src/lib/a', 'x y\n'],
    ['(cd src; ls); echo x > a', 'a', 'x\n'],
    ['cd src; echo x > ~/a', '~/a', 'x\n'],
    ['echo -e "a\\tb\\n\\xe4\\xb8\\xad\\u0e24" > a', 'a', 'a\tb\n中ฤ\n'],
    ["echo -n 'a\\n' 1> a 2>&1", 'a', 'a\\n'],
    ["echo $'a\\nb' >| a", 'a', 'a\nb\n'],
    ['echo "wow\\!" > a', 'a', 'wow\\!\n'],
    ["printf '%s=%-3s|%%\\n' a 1 b 2 > a", 'a', 'a=1  |%\nb=2  |%\n'],
    ["printf -- '%b' 'a\\nb' > a", 'a', 'a\nb'],
    ['bash -lc "cd d && echo \\"x y\\" > a"', 'd/a', 'x y\n'],
    ["env A=1 timeout 5 sh -c 'echo x' > a", 'a', 'x\n'],
    ["bash <<'A'\ncat > a <<'B'\nx\nB\nA", 'a', 'x\n'],
    ['{ echo a; echo b; } > f', 'f', 'a\nb\n'],
    ['F=a.txt; T="x y"; echo "$T" > "$F"', 'a.txt', 'x y\n'],
    ['echo "$(cat <<EOF\nx\nEOF\n)" > a', 'a', 'x\n'],
    ['if true; then for i in $(ls); do echo "<$i>" > a; done; fi', 'a', '<$(ls)>\n'],
    ['echo 5Lit | base64 -d > a', 'a', '中'],
    ["cat > a <<'EOF'\nnever closed", 'a', 'never closed'],
  ])('%j', (command, path, content) => {
    expect(writesOf(traced(command))).toMatchObject([{ path, content, append: false }])
  })

  test.each(['echo x >> a', 'echo x | tee -a a', '{ cat b; echo x; } > a'])('%j adds to other text', command => {
    expect(writesOf(traced(command))).toMatchObject([{ path: 'a', content: 'x\n', append: true }])
  })

  test.each(['echo x', 'echo x >&2', 'echo x > /dev/null', 'echo x 2> a', 'ls > a', 'echo "x > a"', 'echo x | wc > a'])(
    '%j spells nothing for a file',
    command => expect(writesOf(traced(command))).toEqual([]),
  )

  test.each([
    ["cat > a <<'EOF'\nx\ny\nEOF", ['x\ny\n']],
    ['echo "a\\"b" c > f', ['a\\"b', 'c']],
    ['sudo bash -c "echo \'a b\' > f"', ['a b']],
    ["printf 'a%sb\\n' c > f", ['a', 'b\\n', 'c']],
  ])('%j is spelled by %j', (command, expected) => {
    expect(spelled(command, writesOf(traced(command))[0])).toEqual(expected)
  })

  test('any input gives spans that are in order and inside the command', () => {
    const token = fc.constantFrom(
      ...'echo printf cat tee sh -c eval > >> << <<< E \n | ; ( ) { } $( ` \' " \\ $a a= %s'.split(' '),
      ' ',
    )
    return fc.assert(
      fc.property(fc.array(token, { maxLength: 30, size: 'max' }), tokens => {
        const command = `echo ${tokens.join(' ')} > f`
        for (const { spans } of [...writesOf(traced(command)), ...inputsOf(traced(command))]) {
          const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), command.length]
          expect(edges).toEqual(edges.toSorted((a, b) => a - b))
        }
      }),
    )
  })
})

describe('inputsOf', () => {
  test.each([
    ["apply_patch <<'EOF'\nx\nEOF", 'apply_patch', []],
    ["cd a && cat <<'EOF' | git apply -\nx\nEOF", 'git', ['apply', '-']],
    ['sudo /usr/bin/python3 - > log <<< x', 'python3', ['-']],
  ])('%j', (command, program, args) => {
    expect(inputsOf(traced(command))).toMatchObject([{ program, args, content: 'x\n' }])
  })

  test('leaves out what goes to a file', () => {
    expect(inputsOf(traced('cat > a <<EOF\nx\nEOF'))).toEqual([])
  })
})

test.each([
  ['doubling variables', `a=xx;${'a=$a$a;'.repeat(200)} echo $a > f`],
  ['deep nesting', `${'$('.repeat(5000)}x${')'.repeat(5000)}`],
  ['a script that runs itself', "a='eval $a $a'; eval $a"],
  ['loops in loops', 'for a in 1 2; do '.repeat(200)],
  ['an open quote', 'echo "x'],
])('the trace of %s says that it is incomplete', (_, command) => {
  expect(traced(command).isComplete).toBe(false)
})

test.each([
  ['a POSIX shell', traceOf],
  ['PowerShell', powerShellTraceOf],
])('in %s, only a long script gives way to other work, and two at once do not mix', async (_, trace) => {
  const pause = vi.fn(setImmediate)
  const files = (name, count) => Array.from({ length: count }, (_, at) => `${name}${at}`)
  async function written(name, count) {
    const script = files(name, count).map(file => `echo x > ${file}\n`)
    const { outputs } = await paced(trace(script.join('')), pause)
    return outputs.map(output => output.path)
  }
  expect(await written('a', 20)).toEqual(files('a', 20))
  expect(pause).not.toHaveBeenCalled()
  expect(await Promise.all([written('b', 500), written('c', 500)])).toEqual([files('b', 500), files('c', 500)])
  expect(pause.mock.calls.length).toBeGreaterThanOrEqual(10)
})
