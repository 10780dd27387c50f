import { expect, it } from "vitest"
import { newUser } from "../../../test/support/lull.ts"

it("takes answers as arguments or line by line, and counts them", () => {
  const user = newUser()
  expect(user.lull(["validate"]).stdout).toMatch(/Too few answers/)
  expect(user.json(["rate", "sleepiness", "7"])).toEqual({ question: "sleepiness", value: 7 })
  const asked = user.lull(["rate", "workload"], { input: "80\n12\n10\n55\n25\n70\n30\n" })
  expect(asked.stderr).toMatch(/steps of 5/)
  expect(asked.stdout).toMatch(/workload 45 of 100/)
  expect(user.json(["validate"]).answers).toEqual({ sleepiness: 1, workload: 1, reactions: 0 })
})

it.each(["sleepiness 10", "sleepiness", "workload 50 50"])("refuses rate %s as wrong usage", (args) => {
  const { status, stderr } = newUser().lull(["rate", ...args.split(" ")], { input: "" })
  expect(status).toBe(2)
  expect(stderr).toMatch(/error: /)
})
