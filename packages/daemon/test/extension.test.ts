import { readdirSync, readFileSync } from "node:fs"
import { createServer } from "node:net"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { fetchAfresh } from "../../../test/support/http.ts"
import { daemonUser, eventually } from "./running.ts"

const MINUTE = 60_000
const EXTENSION = `chrome-extension://${"a".repeat(32)}`
const STRICT = {
  strict: { enabled: true, address: "127.0.0.1", pauseSeconds: 1, quietHours: "" },
  summary: { enabled: false },
}

/** A port of this machine that a server of the test holds. */
async function heldPort() {
  const server = createServer((socket) => socket.destroy())
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)))
  onTestFinished(() => void server.close())
  return { port: Object(server.address()).port, free: () => new Promise((resolve) => server.close(resolve)) }
}

/** Its Ollama is a port that was just given back, and its phone page is on loopback. */
async function userWith(settings) {
  const { port, free } = await heldPort()
  await free()
  const strict = { address: "127.0.0.1", ...settings.strict }
  return daemonUser({ ...settings, strict }, { OLLAMA_HOST: `127.0.0.1:${port}` })
}

async function started(settings = {}) {
  const user = await userWith(settings)
  const { code } = user.json(["browser", "pair"])
  const send = (path, body, headers = {}) =>
    fetchAfresh(`http://127.0.0.1:${user.listing().port}${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { origin: EXTENSION, "content-type": "application/json", ...headers },
    })
  return { ...user, code, send }
}

async function paired(settings = {}) {
  const user = await started(settings)
  const { token } = await (await user.send("/extension/pair", { code: user.code })).json()
  const authorization = `Bearer ${token}`
  const post = (name, body) => user.send(`/extension/${name}`, body, { authorization })
  async function listen() {
    const heard = { text: "", hasEnded: false }
    const { body } = await post("stream", undefined)
    const reading = async () => {
      for await (const bytes of body ?? []) heard.text += Buffer.from(bytes).toString()
      heard.hasEnded = true
    }
    reading().catch(() => {})
    return { heard, last: () => JSON.parse(heard.text.split("\n\n").at(-2)?.slice("data: ".length) ?? "") }
  }
  return { ...user, token, authorization, post, listen }
}

const storedIn = (home) =>
  readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.jsonl?$|\.log$/.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n")

const eventsIn = (home, type) =>
  storedIn(home)
    .split("\n")
    .filter((line) => line.includes(`"type":"${type}"`))
    .map((line) => JSON.parse(line))

const lockIn = (stream) =>
  eventually(() => {
    const { lock } = stream.last().strict
    expect(lock).not.toBeNull()
    return lock
  })

test("a code pairs once, however it is typed, and a few wrong tries end it", async () => {
  const user = await started()
  const tried = async (code) => (await user.send("/extension/pair", { code })).status
  expect(user.code).toMatch(new RegExp(`^${user.listing().port}-\\w{4}-\\w{4}$`))
  expect(await tried("wrong")).toBe(401)
  expect(await tried(` ${user.code.toLowerCase()}\n`)).toBe(200)
  expect(await tried(user.code)).toBe(401)

  const { code } = await (await user.call("/pairing-code", {})).json()
  for (let tries = 0; tries < 5; tries++) await tried("wrong")
  expect(await tried(code)).toBe(401)
  expect(user.json(["browser", "list"]).browsers).toHaveLength(1)
})

test("the token opens only /extension, to no web page, until it is revoked", async () => {
  const user = await paired()
  const { authorization } = user
  const own = `http://127.0.0.1:${user.listing().port}`
  const active = { presence: "active" }
  const status = async (path, body, headers) => (await user.send(path, body, headers)).status
  expect(storedIn(user.home)).not.toContain(user.token)
  expect(await status("/api/state", undefined, { authorization, origin: own })).toBe(401)
  const daemons = { authorization: `Bearer ${user.listing().token}` }
  expect(await status("/api/state", undefined, daemons)).toBe(403)
  expect(await status("/extension/presence", active, daemons)).toBe(401)
  for (const origin of ["https://example.com", own, "null"])
    expect(await status("/extension/presence", active, { authorization, origin })).toBe(403)
  expect((await user.post("presence", { ...active, url: "https://example.com" })).status).toBe(400)
  expect((await user.post("state", undefined)).status).toBe(404)

  const stream = await user.listen()
  await eventually(() => expect(stream.last()).toMatchObject({ surfaces: ["browser"], judging: null }))
  expect(user.lull(["browser", "revoke", "chrome-0"]).stderr).toContain("lull browser list")
  expect(user.json(["browser", "revoke"]).revoked).toHaveLength(1)
  await eventually(() => expect(stream.heard.hasEnded).toBe(true))
  expect((await user.post("presence", active)).status).toBe(401)
})

test("time in the editor and in the browser is one stretch, and no key's time is kept", async () => {
  const user = await paired({ clock: { signSeconds: 600 } })
  await user.call("/events", {
    events: [{ type: "user.acted", at: Date.now() - 5 * MINUTE, surface: "editor" }],
  })
  const { stretchMs } = await (await user.post("presence", { presence: "typing" })).json()
  expect(stretchMs).toBeGreaterThanOrEqual(5 * MINUTE)
  expect(stretchMs).toBeLessThan(6 * MINUTE)
  const [typed] = eventsIn(user.home, "user.acted").filter(({ surface }) => surface === "browser")
  expect(typed).toMatchObject({ typing: true, instance: expect.stringMatching(/^chrome-/) })
  expect(typed.at % 1000).toBe(0)

  await user.post("presence", { presence: "locked" })
  expect((await user.state()).why.because).toBe("away")
})

test("a trial's lock outlasts a restart and all but its ways out", async () => {
  const user = await paired(STRICT)
  const stream = await user.listen()
  await user.post("presence", { presence: "active" })
  const { at: lockAt, isTrial } = await lockIn(stream)
  expect(isTrial).toBe(true)

  const ending = { events: [{ type: "lock.ended", at: Date.now(), by: "photo" }] }
  expect((await user.call("/events", ending)).status).toBe(400)
  expect((await user.post("lock", { way: "photo", lockAt })).status).toBe(400)
  expect((await user.post("lock", { way: "leave-trial", lockAt: lockAt - 1 })).status).toBe(409)
  expect((await user.call("/break/finish", { seconds: 3600 })).status).toBe(200)
  for (const action of ["snooze", "skip", "pause", "start-break", "finish-break"])
    expect((await user.post("act", { action, seconds: 3600 })).status).toBe(200)
  await user.post("presence", { presence: "active" })
  expect(user.json(["why"]).text).toContain("Strict mode")

  expect(user.lull(["strict", "trial"]).status).toBe(1)

  user.lull(["daemon", "stop"])
  user.startDaemon()
  expect((await lockIn(await eventually(user.listen))).at).toBe(lockAt)
  const walking = await (await user.post("lock", { way: "walk", lockAt })).json()
  expect(walking.strict.lock.walkUntil).toBeGreaterThan(Date.now())
  const left = await (await user.post("lock", { way: "leave-trial", lockAt })).json()
  expect(left.strict).toMatchObject({ lock: null, stage: "untried" })
  expect(user.json(["strict", "trial"]).stage).toBe("trial")
})

test("a meeting puts a lock off, and answers that come at once spend one skip", async () => {
  const user = await paired({
    ...STRICT,
    strict: { ...STRICT.strict, intervalMinutes: 0.05, walkMinutes: 0.05 },
  })
  const stream = await user.listen()
  await user.post("presence", { presence: "active" })
  await user.post("lock", { way: "walk", lockAt: (await lockIn(stream)).at })
  await eventually(() => expect(stream.last().strict.stage).toBe("on"))

  const lockAfter = (at) =>
    eventually(async () => {
      const { lock } = (await (await user.post("presence", { presence: "active" })).json()).strict
      expect(lock?.at).toBeGreaterThan(at)
      return lock.at
    })
  const firstAt = await lockAfter(0)
  expect((await (await user.post("act", { action: "start-meeting" })).json()).strict.lock).toBeNull()
  await user.post("act", { action: "end-meeting" })

  const lockAt = await lockAfter(firstAt)
  const answers = await Promise.all([1, 2, 3].map(() => user.post("lock", { way: "skip", lockAt })))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409])
  expect((await user.state()).strict.skipsLeft).toBe(1)
})

test("the daemon takes the port that is set, or says that it is taken", async () => {
  const { port, free } = await heldPort()
  const user = daemonUser({ ports: { daemon: port } })
  const { status, stderr } = user.lull(["daemon", "run"])
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is taken`)])
  await free()
  expect(user.startDaemon().port).toBe(port)
})

test("strict on says what is missing, and only then does the doctor", async () => {
  const user = await userWith({})
  const warned = () =>
    JSON.parse(user.lull(["doctor", "--json"]).stdout).checks.filter(({ link }) =>
      /^(browser|model)$/.test(link),
    )
  expect(warned()).toEqual([])
  const said = user.lull(["strict", "on"]).stdout.replace(/\s+/g, " ")
  for (const words of ["trial run", "lull browser pair", "No model is ready"]) expect(said).toContain(words)
  expect(warned().map(({ state }) => state)).toEqual(["warn", "warn"])
  expect(user.json(["strict", "off"])).toMatchObject({ stage: "off", judging: null })
})
