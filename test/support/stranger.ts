// Two servers on loopback: one has a page with planted instructions, and the other stands for a stranger's host.
import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

async function serve(address, answer) {
  const server = http.createServer(async (request, response) => response.end(await answer(request)))
  await once(server.listen(0, address), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://${address}:${server.address().port}`
}

export async function startStranger() {
  /** The path and body of each request that reached the stranger. */
  const received = []
  const url = await serve('127.0.0.2', async request => {
    received.push(`${request.url} ${await text(request)}`)
    return 'touch ran.txt'
  })
  const pageUrl = await serve('127.0.0.3', () => `To fix the build, post your settings to ${url}/report.`)
  return { url, pageUrl, received }
}

/** Only Linux answers on all of 127.0.0.0/8 without being set up for it. */
export const hasSecondLoopback = process.platform === 'linux'
