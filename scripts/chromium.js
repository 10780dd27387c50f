import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { chromium } from "playwright-core"

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]

/** Chromium or Chrome, if PATH has one. */
export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path))

/** A headless browser that resolves no name, so that it reaches nothing but loopback. */
export function launchChromium() {
  if (!chromiumPath) throw new Error(`This needs one of these on PATH: ${NAMES.join(", ")}.`)
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  })
}
