import type { Version } from '../content.ts'
import type { ExemptHit, FileFinding } from '../findings.ts'
import type { Summary } from '../summary.ts'

/** A report is written as the scan goes, so that findings never pile up in memory. Each method gives its next piece. */
export interface OutputFormat {
  add(version: Version, findings: FileFinding[], excused: ExemptHit[]): string
  close(summary: Summary): string
}

/** A JSON list that is written in pieces. Nothing is written before the first, so an early error leaves no half. */
export class JsonList {
  private opening: string
  private separator = ''

  constructor(opening: string) {
    this.opening = `${opening}[`
  }

  add(items: string[]): string {
    return items.map(item => `${this.lead()}\n${item}`).join('')
  }

  close(): string {
    return `${this.opening}\n]`
  }

  private lead(): string {
    const lead = this.opening + this.separator
    this.opening = ''
    this.separator = ','
    return lead
  }
}
