// The JSON Schema of `.injectionfilter.json`, for editors.
import { toJsonSchema } from '@valibot/to-json-schema'
import { load } from './esbuild.mts'

export async function projectJsonSchema(entry: string): Promise<string> {
  const { projectSchema } = await load<typeof import('../../lib/core/settings/project.ts')>(entry)
  // JSON Schema cannot say how intricate a pattern may be.
  const { $schema, ...shape } = toJsonSchema(projectSchema(), { ignoreActions: ['check'] })
  const description = "A team's policy for dsh-llm-injection-filter. The live plugin and `scan` both read it."
  return `${JSON.stringify({ $schema, title: '.injectionfilter.json', description, ...shape }, undefined, 2)}\n`
}
