import fs from 'node:fs'
import path from 'node:path'
import type { Version } from '../content.ts'
import type { Excused, Finding } from '../findings.ts'
import type { Summary } from '../summary.ts'

/** A report is written as the scan goes, so that findings never pile up in memory. Each method gives its next piece. */
export interface Format {
  add(version: Version, findings: Finding[], excused: Excused[]): string
  close(summary: Summary): string
}

/** Whether a version from the history is of a file that has since been deleted or renamed. */
export function isGone({ commit, isMessage, scope, path: fromTop = '' }: Version): boolean {
  return commit !== undefined && !isMessage && !fs.existsSync(path.join(scope.top, fromTop))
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
