// The built extension in real Chromium, with a real daemon, a site to visit and a phone with a fake camera.
import { once } from "node:events"
import { createServer } from "node:http"
import { join } from "node:path"
import jsQR from "jsqr"
import { chromium } from "playwright-core"
import { chromiumPath } from "../../../scripts/chromium.js"
import { root, tempDir } from "../../support/files.ts"

const EXTENSION = join(root, "apps/chrome/dist/extension")
const FORM = `<!doctype html><title>A secret title</title><body style="height:3000px">
<h1>Expenses</h1><textarea aria-label="Notes" style="margin-top:900px"></textarea>
<iframe srcdoc="<input aria-label=Inner>"></iframe><p id="words">Some words to select</p>
<button onclick="words.requestFullscreen()">Fullscreen</button>
<script>var keys = []; addEventListener("keydown", (event) => keys.push(event.key), true)</script>`

export const untilIn =
  ({ expect }) =>
  (read) =>
    expect.poll(read, { timeout: 30_000, interval: 200 })

/** Serves a form, and at /strict a page whose policy forbids every style and script. */
async function startSite(onTestFinished) {
  const server = createServer(({ url }, response) => {
    const policy = "default-src 'none'; require-trusted-types-for 'script'"
    response.writeHead(200, {
      "content-type": "text/html",
      ...(url === "/strict" && { "content-security-policy": policy }),
    })
    response.end(FORM)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}`
}

/** A page as a screen reader meets it, which is the only way into a closed shadow root. */
async function readable(page, until) {
  const session = await page.context().newCDPSession(page)
  const nodes = async () =>
    (await session.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored)
  const named = async (role) => (await nodes()).filter((node) => node.role?.value === role)
  const isFocused = (node) => node.properties?.some(({ name, value }) => name === "focused" && value.value)
  const buttons = async () => (await named("button")).map((node) => node.name.value)
  async function buttonNamed(label) {
    await until(buttons).toContain(label)
    return (await named("button")).find((node) => node.name.value === label)
  }
  return Object.assign(page, {
    session,
    buttons,
    words: async () => (await named("StaticText")).map((node) => node.name.value).join(" "),
    isCovered: async () => (await named("dialog")).some((node) => node.name.value.startsWith("lull")),
    /** `meanwhile` runs between reaching the button and pressing it. */
    async byKeyboard(label, meanwhile = async () => {}) {
      for (let tabs = 0; !isFocused(await buttonNamed(label)); tabs++) {
        if (tabs > 8) throw new Error(`Tab does not reach "${label}".`)
        await page.keyboard.press("Tab")
      }
      await meanwhile()
      await page.keyboard.press("Enter")
    },
    async middleOf(label) {
      const { backendDOMNodeId: backendNodeId } = await buttonNamed(label)
      const [left, top, , , right, bottom] = (await session.send("DOM.getBoxModel", { backendNodeId })).model
        .border
      return [(left + right) / 2, (top + bottom) / 2]
    },
    /** The text of the QR code that a screenshot shows, if it shows one. */
    async scan() {
      const png = (await page.screenshot()).toString("base64")
      const { width, height, grey } = await page.evaluate(async (text) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]),
        )
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")
        canvas.drawImage(image, 0, 0)
        const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height)
        return {
          width,
          height,
          grey: new TextDecoder().decode(data.filter((_, at) => at % 4 === 1).map((green) => green >> 1)),
        }
      }, png)
      const pixels = new Uint8ClampedArray(grey.length * 4).map((_, at) => grey.charCodeAt(at >> 2) * 2)
      return jsQR(pixels, width, height)?.data
    },
    /** Leaves pictures in both themes in the folder that SCREENSHOTS names. */
    async portray(name) {
      if (!process.env.SCREENSHOTS) return
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme })
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `chrome-${name}-${colorScheme}.png`) })
      }
    },
  })
}

/** Starts Chromium for a user, within a test's context. `install` loads the extension, so that tabs can be open before it. */
export async function startChrome(user, test) {
  const { onTestFinished } = test
  const site = await startSite(onTestFinished)
  const context = await chromium.launchPersistentContext(tempDir(), {
    executablePath: chromiumPath,
    viewport: { width: 960, height: 640 },
    ignoreHTTPSErrors: true,
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      "--enable-unsafe-extension-debugging",
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  })
  context.setDefaultTimeout(30_000)
  onTestFinished(() => context.close())
  const browser = await context.browser().newBrowserCDPSession()
  let id = ""

  async function open(path = "/") {
    const page = await context.newPage()
    await page.goto(new URL(path, site).href)
    return readable(page, untilIn(test))
  }
  async function install(path = EXTENSION) {
    id = (await browser.send("Extensions.loadUnpacked", { path })).id
    const popup = await open(`chrome-extension://${id}/popup.html`)
    await popup.setViewportSize({ width: 340, height: 560 })
    return Object.assign(popup, {
      async enter(code) {
        await popup.getByLabel("Pairing code").fill(code)
        await popup.keyboard.press("Enter")
      },
      async pair() {
        await popup.enter(user.json(["browser", "pair"]).code)
        await popup.getByText("at the desk").waitFor()
      },
    })
  }
  return {
    open,
    install,
    uninstall: () => browser.send("Extensions.uninstall", { id }),
    /** Without a display its window never loses the focus, so the worker is told that it has. */
    async blur() {
      await untilIn(test)(() => context.serviceWorkers()).not.toHaveLength(0)
      const worker = context.serviceWorkers().find((each) => each.url().includes(id))
      await worker.evaluate(() => {
        chrome.windows.getAll = async () => [{ focused: false }]
      })
    },
    /** Does what Chrome does to a worker that has been quiet. */
    async stopWorker(page) {
      await page.session.send("ServiceWorker.enable")
      await page.session.send("ServiceWorker.stopAllWorkers")
    },
    /** A real phone has no extension, so this page is in a profile of its own. */
    async phone(link) {
      const page = await context
        .browser()
        .newPage({ ignoreHTTPSErrors: true, viewport: { width: 390, height: 760 } })
      await page.goto(link)
      return page
    },
  }
}
