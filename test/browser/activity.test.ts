import { join } from "node:path"
import { expect } from "vitest"
import { DAY_MS } from "../../packages/core/src/internal.ts"
import { namesIn } from "../../packages/ledger/src/append/index.ts"
import { browserUser, eventually, it, seriousFaults } from "./support.ts"

const SIDEBAR = { width: 320, height: 720 }
const MARKUP = "<b>odd</b>"

/** Five days in an editor, with no agent at all. */
function editorUser() {
  const user = browserUser({ report: { period: "7d" } })
  const [shop, blog] = ["shop", "blog"].map(
    (name) => namesIn(user.home).place(join(user.folder, name)).project,
  )
  const edit = { file: "f", linesAdded: 40, linesRemoved: 10 }
  const dayOf = (daysAgo) =>
    [
      { type: "window.opened", instance: "w", host: "vscode", shell: "zsh", ui: "desktop", project: shop },
      { type: "editor.typed", ...edit, edits: 1000 * daysAgo, language: "typescript", project: shop },
      { type: "editor.edited", ...edit, edits: 700, language: MARKUP, project: blog },
      { type: "editor.pasted", ...edit, size: "small", project: shop },
      { type: "editor.commanded", kind: "find", project: shop },
      { type: "git.acted", action: "commit", project: shop },
    ].map((event, index) => ({ ...event, at: Date.now() - daysAgo * DAY_MS + index }))
  user.store([5, 4, 3, 2, 1].flatMap(dayOf))
  return user
}

const tile = (page, label) =>
  page.locator(".tiles > div", { hasText: label }).locator(".figure").textContent()

it("shows what editors reported, and narrows it to a project that no agent has worked in", async () => {
  const page = await editorUser().open("activity")
  expect([await tile(page, "Typed edits"), await tile(page, "Edits not typed")]).toEqual(["15,000", "3,500"])
  expect(await page.getByRole("region", { name: "Edits by language" }).textContent()).toContain(MARKUP)
  expect(await page.getByRole("region", { name: "Where you worked" }).textContent()).toContain("zsh (5)")

  await page.getByRole("combobox", { name: "Project" }).selectOption({ label: "blog" })
  await eventually(async () => expect(await tile(page, "Typed edits")).toBe("0"))
  expect(await tile(page, "Edits not typed")).toBe("3,500")
})

it("says where activity comes from while there is none", async () => {
  const page = await browserUser().open("activity")
  expect(await page.locator(".empty").textContent()).toContain("extension for VS Code and Cursor provides it")
  expect(await seriousFaults(page)).toEqual([])
})

it.each(["light", "dark"])("fits a sidebar with no serious fault, in the %s theme", async (colorScheme) => {
  const page = await editorUser().open("activity", {
    colorScheme,
    viewport: SIDEBAR,
    reducedMotion: "reduce",
  })
  expect(await page.locator("canvas").count()).toBe(1)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(SIDEBAR.width)
  expect(await seriousFaults(page)).toEqual([])
})
