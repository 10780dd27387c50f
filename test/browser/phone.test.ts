import { join } from "node:path"
import { expect } from "vitest"
import { phoneUser, strictly } from "../../packages/daemon/test/phone-user.ts"
import { it, newPage, seriousFaults } from "./support.ts"

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, ignoreHTTPSErrors: true }

it("takes a photo that is refused and one that passes, and then calls you back", async () => {
  const user = await phoneUser(strictly({}, { notices: { callBackSeconds: 1 } }))
  const page = await newPage(PHONE)
  const press = (name) => page.getByRole("button", { name }).click()
  async function shows(words) {
    await page.getByText(words).waitFor()
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `phone ${words}.png`) })
  }
  const link = await user.link()
  await page.goto(link)
  await shows((await user.seen()).strict.lock.task.ask)
  expect(await page.locator("input").count()).toBe(0)

  await page.context().grantPermissions([])
  await press("Open the camera")
  await shows("The camera is blocked")
  await page.context().grantPermissions(["camera"])
  await press("Open the camera")

  user.ollama.script("screen", "unsure", "pass")
  await press("Take the photo")
  await shows("Not this one")
  expect(await seriousFaults(page)).toEqual([])
  await page.getByText("a photo of a screen or a print").waitFor()
  await press("Take the photo")
  await shows("No verdict")

  await page.context().setOffline(true)
  await press("Take the photo")
  await shows("out of reach")
  expect(await seriousFaults(page)).toEqual([])
  await page.context().setOffline(false)
  await page.getByText("You made it outside").waitFor()
  expect((await user.state()).strict.lock).toBeNull()

  for (const event of ["UserPromptSubmit", "PermissionRequest"])
    user.lull(["hook", "claude", event], { input: JSON.stringify({ session_id: "chat", cwd: user.folder }) })
  await shows("is asking for permission")
  expect(await seriousFaults(page)).toEqual([])

  await page.goto(link.replace(/#.*/, "#made-up"))
  await shows("This link is over")
})
