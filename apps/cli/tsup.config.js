import { readFileSync } from "node:fs"

const { version } = JSON.parse(readFileSync("../../package.json", "utf8"))

export default {
  entry: { lull: "src/lull.ts" },
  // Node starts a CommonJS file sooner than a module.
  format: "cjs",
  target: "node20",
  minify: true,
  noExternal: [/^(?!\.\/\w+\.cjs$)/],
  external: [/^\.\/\w+\.cjs$/],
  define: { LULL_VERSION: JSON.stringify(version) },
  esbuildOptions(options) {
    options.conditions = ["@lull/source"]
    options.mainFields = ["module", "main"]
  },
}
