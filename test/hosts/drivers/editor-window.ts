import { join } from "node:path"

/** Far longer than any step takes on a busy machine. */
const PATIENCE_MS = 40_000

export async function newProfile(browser) {
  const viewport = { width: 1280, height: 800 }
  const profile = await browser.newContext({ viewport, timezoneId: "UTC", locale: "en-GB" })
  profile.setDefaultTimeout(PATIENCE_MS)
  return profile
}

/** A driven browser tells every page that it has the focus, so the page is told otherwise here. */
function loseFocus() {
  document.hasFocus = () => false
  window.dispatchEvent(new FocusEvent("blur"))
}

/** A window on a folder, once lull's status item is in it. */
export async function openWindow(profile, server, folder) {
  const page = await profile.newPage()
  await page.goto(`${server.url}?folder=${encodeURIComponent(folder)}`)
  const status = page.locator('.statusbar-item[aria-label^="lull"]')
  await status.waitFor()
  const { keyboard } = page
  const picker = page.locator(".quick-input-widget")
  const row = (text) => picker.locator(".monaco-list-row", { hasText: text }).first()

  async function find(query, text) {
    await keyboard.press("F1")
    await picker.locator("input[type=text]").fill(query)
    await row(text).click()
  }
  const command = (title) => find(`>${title}`, title)

  return {
    page,
    status,
    focusItem: page.locator('.statusbar-item[aria-label^="Focus:"]'),
    lenses: page.locator(".codelens-decoration"),
    text: page.locator(".editor-instance .view-lines"),
    dialog: page.locator(".monaco-dialog-box"),
    command,
    pick: (text) => row(text).click(),
    notifications: (text) => page.locator(".notification-toast", { hasText: text }),
    type: (text) => keyboard.type(text, { delay: 40 }),
    save: () => keyboard.press("Control+s"),
    blur: () => page.evaluate(loseFocus),

    /** Accepts a list of many choices as it stands, once it has this one. */
    async confirm(text) {
      await row(text).waitFor()
      await picker.getByRole("button", { name: "OK" }).click()
    },

    /** Accepts the path that a file dialog proposes, once it ends in this name. */
    async confirmPath(name) {
      const field = await picker.locator("input[type=text]").elementHandle()
      await page.waitForFunction(([input, end]) => input.value.endsWith(end), [field, name])
      await picker.getByRole("button", { name: "OK" }).click()
    },

    /** The field of a setting, in the editor's own settings. */
    async setting(key) {
      await command("Preferences: Open Settings (UI)")
      await page.locator(".settings-editor .suggest-input-container .monaco-editor.focused").waitFor()
      await keyboard.insertText(`@id:${key}`)
      return page.locator(`.setting-item-contents[data-key="${key}"] input`)
    },

    async showOutput(channel) {
      await command("Output: Show Output Channels")
      await picker.getByPlaceholder("Select Output Channel").fill(channel)
      await row(channel).click()
      await page.locator(".output-view .view-line", { hasText: /\w/ }).first().waitFor()
    },

    async openFile(name) {
      await find(name, name)
      await page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor()
    },

    /** Opens a terminal, and waits for its shell to report commands. It gives a way to enter one. */
    async openTerminal() {
      await command("Terminal: Create New Terminal")
      await page.locator(".terminal-command-decoration").first().waitFor()
      return (line) => keyboard.type(`${line}\n`)
    },

    /** The document inside the one webview that shows. */
    webview: () => page.locator("iframe.webview.ready:visible").contentFrame().frameLocator("#active-frame"),

    async screenshot(name) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) })
    },
  }
}
