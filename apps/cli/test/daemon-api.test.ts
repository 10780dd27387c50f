import { once } from "node:events"
import { request } from "node:http"
import { connect, FROM_VIEW, OPEN_ROUTES, ROUTES } from "@lull/client"
import { overHttp } from "@lull/client/over-http"
import { expect, it, onTestFinished } from "vitest"
import { daemonUser, eventually, SOON } from "../../../packages/daemon/test/running.ts"
import { stored } from "../../../test/hosts/ledger.ts"

function started(settings) {
  const user = daemonUser(settings)
  user.startDaemon()
  return user
}

function clientOf(user, headers) {
  const { port, token } = user.listing()
  return connect(overHttp(port), token, headers)
}

function follow(user, attachment) {
  const states = []
  const stop = new AbortController()
  const following = clientOf(user)
    .follow("GET /api/state/stream", attachment, (state) => states.push(state), stop.signal)
    .catch(() => {})
  function close() {
    stop.abort()
    return following
  }
  onTestFinished(close)
  return { close, shows: (part) => eventually(() => expect(states.at(-1)).toMatchObject(part)) }
}

it("needs the token, its own host and its own origin on every route", async () => {
  const { port, token } = started().listing()
  const authorization = `Bearer ${token}`
  async function statusOf({ method, path }, headers) {
    const [response] = await once(
      request({ host: "127.0.0.1", port, method, path, headers }).end(),
      "response",
    )
    return response.resume().statusCode
  }
  expect(Object.keys(OPEN_ROUTES)).toEqual(["POST /login", "POST /extension/pair"])
  const routes = Object.keys(ROUTES)
    .map((route) => route.split(" "))
    .map(([method, path]) => ({ method, path }))
    .filter(({ path }) => path.startsWith("/api/"))
  expect(routes.length).toBeGreaterThanOrEqual(10)
  for (const route of routes) {
    const refusals = [
      await statusOf(route, {}),
      await statusOf(route, { authorization: "Bearer wrong" }),
      await statusOf(route, { authorization, host: `example.test:${port}` }),
      await statusOf(route, { authorization, origin: "http://example.test" }),
      await statusOf(route, { authorization, origin: `http://127.0.0.1:${port + 1}` }),
      await statusOf(route, { authorization, origin: "null" }),
    ]
    expect(refusals, route.path).toEqual([401, 401, 403, 403, 403, 403])
  }
  const own = { authorization, host: `localhost:${port}`, origin: `http://localhost:${port}` }
  expect(await statusOf({ method: "GET", path: "/api/health" }, own)).toBe(200)
})

it("lets an editor's page call the dashboard's routes, and no others", async () => {
  const { call } = clientOf(started(), { [FROM_VIEW]: "1" })
  expect(await call("GET /api/routines")).toHaveProperty("library")
  for (const route of ["POST /api/login-code", "POST /api/stop", "POST /api/events", "GET /api/export"])
    await expect(call(route), route).rejects.toMatchObject({ status: 403 })
  await expect(call("GET /api/nothing")).rejects.toMatchObject({ status: 404 })
})

it("streams a hook's event as it comes", async () => {
  const user = started()
  const page = follow(user)
  await page.shows({ agents: [] })
  user.lull(["hook", "claude", "UserPromptSubmit"], { input: JSON.stringify({ session_id: "a" }) })
  await page.shows({ agents: [{ session: "a", state: "working" }] })
})

it("offers only while a surface is attached, and takes its answers", async () => {
  const user = started(SOON)
  await user.sitDown(10_000)
  const { now } = await user.state()
  await eventually(async () => expect((await user.state()).now).toBeGreaterThan(now + 2_000))
  expect(stored(user, "break.offered")).toEqual([])

  const page = follow(user, { surface: "browser", instance: "tab" })
  await page.shows({ notice: { kind: "offer", instance: "tab", title: "Time for a break: 1m" } })
  const { call } = clientOf(user)
  const running = await call("POST /api/break/start", { seconds: 60, routine: "box" })
  expect(running).toMatchObject({ notice: null, breaks: { running: { routine: "box" } } })
  const finished = await call("POST /api/break/finish", { seconds: 12 })
  expect(finished).toMatchObject({ stretchMs: 0, breaks: { running: null } })
  const held = await call("POST /api/hold", { hold: "meeting", isOn: true })
  expect(held.breaks.holds.meeting).toBeGreaterThan(held.now)

  await page.close()
  await eventually(async () => expect((await user.state()).why.hasSurface).toBe(false))
})

it("stores only what a surface may report, and nothing in a pause", async () => {
  const user = started()
  const saved = { type: "editor.saved", at: Date.now(), file: "0f3a" }
  const wrong = [
    [{ type: "break.skipped", at: saved.at }, "may report only"],
    [{ ...saved, text: "const a" }, "is unexpected"],
    [{ ...saved, file: "src/a.ts" }, "never a path"],
    [{ ...saved, machine: "other" }, "lull sets them"],
    [{ ...saved, at: -1 }, "Expected"],
  ]
  for (const [event, why] of wrong) {
    const response = await user.call("/events", { events: [saved, event] })
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(why)])
  }
  expect(await (await user.call("/events", { events: [saved] })).json()).toEqual({ stored: 1 })

  user.json(["pause"])
  expect(await (await user.sitDown()).json()).toEqual({ stored: 0 })
  expect((await user.call("/break/skip", {})).status).toBe(409)
  expect(["editor.saved", "user.acted", "break.skipped"].flatMap((type) => stored(user, type))).toMatchObject(
    [saved],
  )
})

it("says why a test call cannot show on the desktop", async () => {
  const user = started({ notices: { desktop: false } })
  expect(await clientOf(user).call("POST /api/desktop/test", undefined)).toEqual({
    fault: "turned off: lull config set notices.desktop true",
  })
})
