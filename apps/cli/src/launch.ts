import { readFileSync } from "node:fs"
import { join } from "node:path"
import { Script } from "node:vm"

export const byteCodePath = (filename: string) => `${filename}.v8`

export function scriptOf(filename: string, cachedData?: Buffer): Script {
  const source = `(function (require, module, exports, __dirname) {${readFileSync(filename, "utf8")}\n})`
  return new Script(source, { filename, cachedData })
}

function compiledAhead(filename: string): Buffer | undefined {
  try {
    return readFileSync(byteCodePath(filename))
  } catch {
    return undefined
  }
}

/**
 * Runs one of the bundles beside this file from the byte code that the build left, which saves much of
 * a start. Another version of Node turns that code down, and compiles the source as usual.
 */
export function launch(bundle: string, from: "byte code" | "source" = "byte code"): unknown {
  const filename = join(__dirname, `${bundle}.cjs`)
  const byteCode = from === "byte code" ? compiledAhead(filename) : undefined
  const module = { exports: {} }
  scriptOf(filename, byteCode).runInThisContext()(require, module, module.exports, __dirname)
  return module.exports
}
