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
    args: [
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--use-fake-device-for-media-stream",
    ],
  })
}

/** Waits until the page shows something, and nothing in it is loading. A chart is drawn after its data came. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      document.querySelector("#app > *") &&
      !document.querySelector('.loading, [aria-busy="true"], .chart:empty'),
  )
}

/** Shows a view, such as "history". */
export async function visit(page, path) {
  await page.evaluate(async (hash) => {
    location.hash = hash
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame)
  }, `#/${path}`)
  await settled(page)
}
