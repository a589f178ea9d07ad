import { explain, type Text } from '../core/messages/message.ts'

interface FileFormat<Value> {
  /** The bytes, or `undefined` if the file is not there. Like `parse`, it throws an `Explained`. */
  read(file: string): Buffer | undefined
  parse(file: string, bytes: Buffer): Value
}

export interface FileReading<Value> {
  /** Absent if the file is missing or broken. */
  readonly value?: Value
  readonly problem?: Text
}

/** A file that may change at any time, and is parsed only when it has. */
export class WatchedFile<Value> {
  private readonly path: string
  private readonly format: FileFormat<Value>
  private readonly onProblem: (problem: Text) => void
  private reading: FileReading<Value> = {}
  /** Content is compared, as time stamps can miss a quick second write. */
  private bytes: Buffer | undefined

  constructor(path: string, format: FileFormat<Value>, onProblem: (problem: Text) => void) {
    this.path = path
    this.format = format
    this.onProblem = onProblem
  }

  /** What is on the disk now. Each new problem is told once. */
  read(): FileReading<Value> {
    const earlier = this.bytes
    try {
      this.bytes = undefined
      const bytes = (this.bytes = this.format.read(this.path))
      if (!bytes) this.reading = {}
      else if (!earlier?.equals(bytes)) this.reading = { value: this.format.parse(this.path, bytes) }
    } catch (error) {
      const problem = explain(error)
      if (problem.en !== this.reading.problem?.en) this.onProblem(problem)
      this.reading = { problem }
    }
    return this.reading
  }
}
