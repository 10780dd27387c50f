import { once } from "node:events"
import { createServer } from "node:http"
import { expect, onTestFinished } from "vitest"
import { browserUser, it, newPage } from "./support.ts"

async function otherSite() {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end("<p>Other</p>"),
  )
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/`
}

it("lets one page in by a link, and keeps the code and the token out of every address", async () => {
  const user = browserUser()
  const [link, page] = [user.link(), await newPage()]
  const requested = []
  page.on("request", (request) => requested.push(request.url().split("#")[0]))
  await page.goto(link)
  await page.getByText("No agent is at work").waitFor()
  await page.reload()
  await page.getByText("No agent is at work").waitFor()

  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory")
  const addresses = [page.url(), ...entries.map(({ url }) => url), ...requested].join(" ")
  expect(addresses).toContain("#/now")
  expect(addresses).not.toContain(link.split("=")[1])
  expect(addresses).not.toContain(user.listing().token)

  const second = await newPage()
  await second.goto(link)
  await second.getByText("This page needs a new link").waitFor()
})

it("lets a page of another origin neither read nor act, even with the token", async () => {
  const user = browserUser()
  const page = await user.open("now")
  const { port, token } = user.listing()
  const [origin, link] = [`http://127.0.0.1:${port}`, user.link()]
  await page.goto(await otherSite())

  const outcomes = await page.evaluate(
    ({ origin, token, code }) => {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" }
      const hold = { method: "POST", body: JSON.stringify({ hold: "dnd", isOn: true }) }
      const requests = [
        ["/api/state", {}],
        ["/api/state", { headers }],
        ["/api/hold", { ...hold, headers }],
        ["/api/hold", { ...hold, mode: "no-cors" }],
        ["/login", { method: "POST", body: JSON.stringify({ code }) }],
      ]
      const read = ([path, options]) => fetch(origin + path, options).then((response) => response.text())
      return Promise.all(requests.map((request) => read(request).catch(() => "")))
    },
    { origin, token, code: link.split("=")[1] },
  )
  expect(outcomes).toEqual(["", "", "", "", ""])
  expect((await user.state()).breaks.holds.dnd).toBeNull()

  const own = await newPage()
  await own.goto(link)
  await own.getByText("No agent is at work").waitFor()
})
