/** Each half is one file that needs nothing beside it, because `lull install opencode` copies it alone. */
export default {
  entry: ["src/server.ts", "src/tui.ts"],
  format: "esm",
  target: "node20",
  splitting: false,
  removeNodeProtocol: false,
  noExternal: [/^(?!node:)/],
  esbuildOptions(options) {
    options.conditions = ["@lull/source"]
    options.mainFields = ["module", "main"]
  },
}
