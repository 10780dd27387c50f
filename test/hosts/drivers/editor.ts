import { readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, it as anywhere, expect, onTestFinished } from "vitest"
import { daemonUser, eventually } from "../../../packages/daemon/test/running.ts"
import { chromiumPath, launchChromium } from "../../../scripts/chromium.js"
import { filesUnder, tempDir, write } from "../../support/files.ts"
import { installExtension, startServer } from "./editor-server.ts"
import { newProfile, openWindow } from "./editor-window.ts"

const isSkipped = !process.env.CODE_SERVER_DIR || !chromiumPath
if (isSkipped)
  console.warn(
    "Skipping the editor tests: `npm run test:hosts` needs micromamba and Chromium on PATH for them.",
  )

export const shows = (locator, text) =>
  eventually(async () => expect(await locator.innerText()).toMatch(text))

export async function showsView(window, name, text) {
  const dashboard = window.webview()
  await shows(dashboard.locator('nav [aria-current="page"]'), name)
  await shows(dashboard.getByRole("main"), text)
  await dashboard.locator('.loading, [aria-busy="true"]').first().waitFor({ state: "detached" })
  expect(await dashboard.getByRole("alert").allInnerTexts()).toEqual([])
  await window.screenshot(`editor-dashboard-${name.toLowerCase()}`)
}

/** A test that needs the editor. */
export const it = anywhere.skipIf(isSkipped)

let installed: ReturnType<typeof installExtension> | undefined
let launched: ReturnType<typeof launchChromium> | undefined
afterAll(async () => (await launched)?.close())

/**
 * A user with the packaged extension, an editor of their own and no daemon yet. The test fails if a webview
 * breaks its security policy.
 */
export async function editorUser(settings = {}, ofEditor = {}) {
  const user = daemonUser({ summary: { enabled: false }, ...settings })
  installed ??= installExtension(tempDir())
  launched ??= launchChromium()
  const server = await startServer(user.folder, await installed, ofEditor)
  onTestFinished(server.stop)
  const profile = await newProfile(await launched)
  const violations = []
  profile.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) violations.push(message.text())
  })
  onTestFinished(async ({ task }) => {
    if (task.result.state === "fail" && process.env.SCREENSHOTS)
      await profile.pages()[0]?.screenshot({ path: join(process.env.SCREENSHOTS, `failed-${task.id}.png`) })
    await profile.close()
    expect(violations).toEqual([])
  })

  return {
    ...user,
    server,
    violations,
    /** What lull has written to its output channel, in all windows. */
    output: () =>
      filesUnder(server.logs)
        .filter((path) => path.endsWith("/lull.log"))
        .map((path) => readFileSync(path, "utf8"))
        .join(""),
    /** Opens a window on a new folder with these empty files. */
    async open(name, files) {
      const folder = join(user.folder, name)
      for (const file of files) write(join(folder, file), "")
      return { folder, ...(await openWindow(profile, server, folder)) }
    },
  }
}
