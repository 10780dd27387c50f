import { createRequire } from "node:module"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

export const PRICES = "@pydantic/genai-prices"

/** Modules that take longer to set up than most runs take to do their work. */
const OF_NODE = "child_process crypto fs/promises http https module net readline tty v8 worker_threads zlib"
const SLOW_TO_LOAD = [
  ...OF_NODE.split(" ").map((name) => `node:${name}`),
  ...["picomatch/posix.js", "jsonc-parser", "which", "string-width", PRICES],
]

const LAUNCH = JSON.stringify(fileURLToPath(new URL("src/launch.ts", import.meta.url)))

// The price list is half as large as all of lull, so it is one bundle for all the others.
const loaderOf = (name) => (name === PRICES ? `require(${LAUNCH}).launch("prices")` : `require("${name}")`)

/** This one is a single function, and cannot be required. */
const exportsOf = (name, folder) =>
  name === "string-width" ? [] : Object.keys(createRequire(join(folder, "importer.js"))(name))

/** A stand-in that can be called, as a default export is, and that has a getter for each named export. */
const standInFor = (name, folder) => `
  let loaded
  const load = () => (loaded ??= ${loaderOf(name)})
  module.exports = (...args) => (load().default ?? load())(...args)
  for (const name of ${JSON.stringify(exportsOf(name, folder))})
    Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] })`

/** An esbuild plugin that loads each of those at its first use. Most runs make none. */
export const onFirstUse = {
  name: "on-first-use",
  setup(build) {
    build.onResolve(
      { filter: new RegExp(`^(${SLOW_TO_LOAD.join("|")})$`), namespace: "file" },
      ({ path, resolveDir }) => ({
        path,
        namespace: "on-first-use",
        pluginData: resolveDir,
        sideEffects: false,
      }),
    )
    build.onLoad({ filter: /./, namespace: "on-first-use" }, ({ path, pluginData }) => ({
      resolveDir: pluginData,
      contents: standInFor(path, pluginData),
    }))
  },
}
