import { expect } from "vitest"
import { act, turn } from "../../packages/core/test/given.ts"
import { browserUser, it, seriousFaults } from "./support.ts"

it("the settings clear counts and the interval log, each only after asking", async () => {
  const user = browserUser()
  user.store([...turn(0, 5), act(1), act(2)])
  const left = () => user.json(["erase", "--all", "--dry-run"])
  const page = await user.open("settings")
  const press = (name) => page.getByRole("button", { name }).click()

  await press("Clear the interval log")
  await page.getByText("Erase 1 turn, of all projects").waitFor()
  expect(await seriousFaults(page)).toEqual([])
  await press("Keep them")
  await press("Clear counts")
  await press("Erase for good")
  await page.getByText("Erased 2 steps.").waitFor()
  expect(left()).toMatchObject({ steps: 0, turns: 1 })
})
