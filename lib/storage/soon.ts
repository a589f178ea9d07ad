/** Work that is put off until the event loop turns, so that many requests for it cost one run. */
export class Soon {
  private readonly work: () => void
  private scheduled: NodeJS.Immediate | undefined

  constructor(work: () => void) {
    this.work = work
  }

  request(): void {
    if (this.scheduled) return
    this.scheduled = setImmediate(this.now)
    // A headless run may call `process.exit` before the event loop turns again.
    process.on('exit', this.now)
  }

  /** Does the work at once, and leaves no timer or listener. */
  readonly now = (): void => {
    clearImmediate(this.scheduled)
    process.off('exit', this.now)
    this.scheduled = undefined
    this.work()
  }
}
