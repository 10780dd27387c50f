import { expect } from "vitest"
import { browserUser, it } from "./support.ts"

it("the settings give a code that pairs a browser", async () => {
  const user = browserUser()
  const page = await user.open("settings")
  await page.getByRole("button", { name: "Pair a browser" }).click()
  const code = await page.getByText(/^\d+-\w{4}-\w{4}$/).textContent()
  const answer = await fetch(`http://127.0.0.1:${user.listing().port}/extension/pair`, {
    method: "POST",
    body: JSON.stringify({ code }),
  })
  expect(await answer.json()).toHaveProperty("token")
})
