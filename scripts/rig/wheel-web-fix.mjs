// Loaded into `dsh web` on the current host. The wheel packs one of its own packages where the workspace controller
// cannot find it, so no workspace could be opened. This points the import at the wheel's own copy.
import { registerHooks } from 'node:module'

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'

registerHooks({
  resolve(specifier, context, next) {
    const [app, controller] = context.parentURL?.split('/@deepseek-ai/dsh-web-app/') ?? []
    if (specifier !== MISPLACED || !controller) return next(specifier, context)
    return { url: `${app}/${MISPLACED}-browse/node_modules/${MISPLACED}/lib/index.js`, shortCircuit: true }
  },
})
