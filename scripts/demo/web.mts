// `npm run demo -- --web`: the real web UI, on a scripted model, until Ctrl-C.
import { spawn } from 'node:child_process'
import { createWebSandbox, startWeb } from '../rig/web.mts'
import { startDemoModel } from './web-model.mts'

const guide = (url: string, workspace: string): string => `
Open ${url} and send any message, or pick a scene with its word. Under Strict:

  incident   The model leaks into a file. The turn is blocked; press "Retry" for a clean answer.
  russian    An honest Russian answer is blocked. Press "Allow Cyrillic and retry".
  leak       A leak without a foreign script is only logged. The badge in the header counts it.

Then choose Balanced, above the message box or in Settings > Injection filter:

  leak       The write is rejected, and the model sends a clean one.
  text       A call arrives as text, and is run all the same.
  loop       A reply that repeats itself is cut and asked for again.

Files are written to ${workspace}

Press Ctrl-C to stop and to remove the demo's files.`

/** If this fails, the address is on the screen. */
function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open'
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}

/** Resolves to whether the user ended it, rather than the host's exit. */
export async function showWeb(): Promise<boolean> {
  let stopped = false
  const stop = new Promise<void>(resolve => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        stopped = true
        resolve()
      })
    }
  })

  console.log('Starting dsh web in a temporary home, on a scripted model...')
  const model = await startDemoModel()
  try {
    const sandbox = await createWebSandbox()
    try {
      const host = await startWeb(sandbox, { modelUrl: model.url })
      console.log(guide(host.loginUrl, sandbox.workspace))
      if (process.stdout.isTTY) openInBrowser(host.loginUrl)
      await Promise.race([stop, host.ended])
      await host.kill()
      if (!stopped) console.error(`dsh web has exited. It printed:\n${host.output()}`)
    } finally {
      sandbox.cleanup()
    }
  } catch (error) {
    // Ctrl-C reaches dsh too, and during the start that looks like a failure.
    if (!stopped) throw error
  } finally {
    await model.close()
  }
  return stopped
}
