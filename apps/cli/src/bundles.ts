import type { Bundles } from "@lull/agents/internal"

/** The built files that this command runs from. */
export const ownBundles = (): Bundles => ({ folder: __dirname, version: LULL_VERSION })
