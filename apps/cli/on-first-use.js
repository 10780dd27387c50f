import { fileURLToPath } from "node:url"

export const PRICES = "@pydantic/genai-prices"

/** Modules that take longer to set up than most runs take to do their work, and the functions taken from each. */
const LIBRARIES = {
  "picomatch/posix.js": ["default"],
  "jsonc-parser": ["applyEdits", "modify", "parse", "parseTree", "printParseErrorCode", "visit"],
  [PRICES]: ["calcPrice"],
  which: ["sync"],
  "string-width": ["default"],
  "node:child_process": ["execFile", "spawn", "spawnSync"],
  "node:crypto": ["createCipheriv", "createDecipheriv", "createHash", "randomBytes"],
  "node:v8": ["deserialize", "serialize"],
  "node:worker_threads": ["MessageChannel", "receiveMessageOnPort", "Worker"],
  "node:zlib": ["deflateRawSync", "inflateRawSync"],
}

/** The code that a hook, a status line or a report runs. */
const IMPORTERS =
  /(packages.(core.src|ledger.src|sqlite.src|agents.src.(live|panes|history|import.read-ahead|install.byte-code)|operations.src.page)|cli.src.terminal|commander.lib)/

const LAUNCH = JSON.stringify(fileURLToPath(new URL("src/launch.ts", import.meta.url)))

function callOf(library, name) {
  // The price list is half as large as all of lull, so it is one bundle for all the others.
  const module =
    library === PRICES ? `(prices ??= require(${LAUNCH}).launch("prices"))` : `require("${library}")`
  if (name === "default") return `(...args) => (${module}.default ?? ${module})(...args)`
  const isClass = /^[A-Z]/.test(name)
  return `function (...args) { return ${isClass ? "new " : ""}(${module}.${name})(...args) }`
}

/** An esbuild plugin that sets those up at their first call. Most runs make none. */
export const onFirstUse = {
  name: "on-first-use",
  setup(build) {
    build.onResolve(
      { filter: new RegExp(`^(${Object.keys(LIBRARIES).join("|")})$`) },
      ({ path, importer, resolveDir }) =>
        IMPORTERS.test(importer) ? { path, namespace: "on-first-use", pluginData: resolveDir } : undefined,
    )
    build.onLoad({ filter: /./, namespace: "on-first-use" }, ({ path, pluginData }) => ({
      resolveDir: pluginData,
      contents: LIBRARIES[path]
        .map((name, index) => `const f${index} = ${callOf(path, name)}; export { f${index} as ${name} }`)
        // Node gives no names for this one, so the source has to take it whole.
        .concat(path === PRICES ? "let prices" : [])
        .concat(path === "which" ? "export default { sync: f0 }" : [])
        .join("\n"),
    }))
  },
}
