// Requests to the built daemon, which is started here, on the loopback, with a home and an Ollama of its own.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdtempSync, readFileSync } from "node:fs"
import { connect } from "node:net"
import { homedir } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { connect as connectSecurely } from "node:tls"
import { BUILT_IN } from "../../packages/routines/src/index.ts"
import { write } from "../../test/support/files.ts"
import { startOllama } from "../../test/support/ollama.ts"

const LOOPBACK = "127.0.0.1"
/** A changed head may promise more than follows, and the daemon rightly waits for that. */
const UNFINISHED_MS = 250
const STRICT = { enabled: true, address: LOOPBACK, pauseSeconds: 1, quietHours: "" }

async function until(find) {
  for (;;) {
    const found = await find()
    if (found) return found
    await setTimeout(25)
  }
}

const headOf = (line, { port, token }, ...more) =>
  [
    `${line} HTTP/1.1`,
    `Host: ${LOOPBACK}:${port}`,
    `Authorization: Bearer ${token}`,
    "Connection: close",
    ...more,
    "",
    "",
  ].join("\r\n")

const requestOf = (line, door, body = "") =>
  Buffer.concat([
    Buffer.from(
      headOf(line, door, "Content-Type: application/json", `Content-Length: ${Buffer.byteLength(body)}`),
      "latin1",
    ),
    Buffer.from(body),
  ])

/** Sends bytes as they are, and gives all that comes back. */
function exchange({ port, ca }, bytes, silenceMs = 0) {
  const socket = ca ? connectSecurely({ host: LOOPBACK, port, ca }) : connect(port, LOOPBACK)
  const chunks = []
  socket.setTimeout(silenceMs, () => socket.destroy())
  socket
    .on("data", (chunk) => chunks.push(chunk))
    .on("error", () => {})
    .write(bytes)
  return new Promise((closed) => socket.on("close", () => closed(Buffer.concat(chunks).toString())))
}

async function post(path, door, body) {
  const answer = await exchange(door, requestOf(`POST ${path}`, door, JSON.stringify(body)))
  return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1))
}

async function start(settings) {
  const folder = mkdtempSync(join(homedir(), "daemon-"))
  const inHome = (path) => join(folder, ".lull", path)
  write(inHome("config.json"), JSON.stringify(settings))
  // With no programs to find, the daemon shows nothing on a real desktop.
  const env = { HOME: folder, PATH: folder, OLLAMA_HOST: (await startOllama()).host }
  const command = ["-r", join(homedir(), "meter.cjs"), join(homedir(), "dist/lull.cjs"), "daemon", "run"]
  const child = spawn(process.execPath, command, {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  })
  // The run then reports that the process died.
  child.on("exit", () => process.exit(1))
  await until(() => existsSync(inHome("run/daemon.json")))
  const api = JSON.parse(readFileSync(inHome("run/daemon.json"), "utf8"))
  const { code } = await post("/api/pairing-code", api, {})
  const extension = { ...api, ...(await post("/extension/pair", api, { code })) }
  const usage = async () => (await Promise.all([once(child, "message"), child.send("usage")]))[0][0]
  return { api, extension, usage, inHome }
}

/** Strict mode's trial comes at once, to a browser that holds its stream open. */
async function startLocked() {
  const daemon = await start({ strict: STRICT })
  void exchange(daemon.extension, headOf("GET /extension/stream", daemon.extension))
  const seen = () => post("/extension/presence", daemon.extension, { presence: "active" })
  const { port, hash } = new URL(await until(async () => (await seen()).phoneUrl))
  const ca = readFileSync(daemon.inHome("run/phone.pem"))
  return { ...daemon, phone: { port: Number(port), token: hash.slice(1), ca } }
}

function lazily(make) {
  let made
  return () => {
    made ??= make()
    return made
  }
}
const [plain, locked] = [lazily(() => start({})), lazily(startLocked)]

/** `send` gives the daemon's answer. One of 500 or more is a crash that was caught. */
const requests = (started, samples, send) => ({
  samples,
  usage: async () => (await started()).usage(),
  async read(bytes, _, sample) {
    const answer = await send(await started(), bytes, sample)
    const status = Number(answer.split(" ")[1])
    if (status >= 500) throw new Error(`${String(sample).slice(0, 60)} gets ${answer.split("\r")[0]}`)
    const isRead = status < 300 || (DENIED.has(sample) && [401, 409].includes(status))
    return isRead ? undefined : answer || "no answer"
  },
})

const at = Date.UTC(2026, 2, 2)
const typed = { type: "editor.typed", at, file: "f", edits: 1, linesAdded: 1, linesRemoved: 0 }
const scales = { mental: 5, physical: 5, temporal: 5, performance: 5, effort: 5, frustration: 5 }
/** Only settings that make the daemon call on nothing else. */
const changes = [
  { key: "breaks.snoozeMinutes", value: 7 },
  { key: "excludePaths", value: ["/nowhere/*"] },
]
const ROUTES = new Map(
  [
    ["/api/events", { events: [{ type: "user.acted", at, surface: "terminal" }, typed] }],
    ["/api/break/start", { seconds: 60, routine: "a" }],
    ["/api/break/finish", { seconds: 60, category: "eyes" }],
    ["/api/hold", { hold: "dnd", isOn: false }],
    ["/api/checks/sleepiness", { rating: 3 }],
    ["/api/checks/workload", scales],
    ["/api/checks/reactions", { timesMs: Array(40).fill(300), falseStarts: 0 }],
    ["/api/checks/defer", { question: "workload", by: "snooze" }],
    ["/api/focus/shield", { shield: "auto" }],
    ["/api/settings", { changes }],
    ["/api/programs", { ...BUILT_IN.programs[0], id: "mine" }],
    ["/api/hooks", { agent: "claude", profile: "timer" }],
    ["/api/erase", { only: "counts", dryRun: true }],
    ["/extension/presence", { presence: "active" }],
    ["/extension/act", { action: "skip", seconds: 60 }],
  ].map(([path, body]) => [JSON.stringify(body), path]),
)
/** These name what is not there, so the daemon reads them whole and then says no. */
const DENIED = new Map(
  [
    ["/login", { code: "spent" }],
    ["/extension/pair", { code: "123456" }],
    ["/extension/lock", { way: "snooze", lockAt: at }],
    ["/api/programs/remove", { id: "none" }],
    ["/api/eeg/play", { path: "none.edf", frontal: ["Fp1"] }],
  ].map(([path, body]) => [JSON.stringify(body), path]),
)

const doorTo = (path, { api, extension }) => (path.startsWith("/extension/") ? extension : api)

const QUERIES = new Map([
  ["period=7d&agent=claude", "/api/history"],
  ["period=today&agent=codex", "/api/activity"],
  ["period=30d", "/api/focus"],
  ["what=turns&period=all", "/api/export"],
  ["date=2026-03-02", "/api/day"],
  ["intervalMinutes=50&earlyMinutes=10", "/api/what-if"],
])
const escaped = (bytes) =>
  bytes
    .toString("latin1")
    .replace(/[^!-~]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, "0")}`)

/** The port and the token differ from run to run, so they are filled in after the changes. */
const BLANK = { port: "PORT", token: "TOKEN" }
const filledIn = (bytes, { port, token }) =>
  Buffer.from(bytes.toString("latin1").replaceAll("PORT", port).replaceAll("TOKEN", token), "latin1")
const whole = (door, bytes, sample) =>
  exchange(door, filledIn(bytes, door), bytes.equals(Buffer.from(sample)) ? 0 : UNFINISHED_MS)

export const DAEMON = {
  "daemon-bodies": requests(plain, [...ROUTES.keys(), ...DENIED.keys()], (daemon, bytes, sample) => {
    const path = ROUTES.get(sample) ?? DENIED.get(sample)
    const door = doorTo(path, daemon)
    return exchange(door, requestOf(`POST ${path}`, door, bytes))
  }),
  "daemon-heads": requests(
    plain,
    [
      headOf("GET /api/health", BLANK, `Origin: http://${LOOPBACK}:PORT`, "Cookie: a=b", "Accept: */*"),
      headOf(
        "GET /ui.css?a=1",
        BLANK,
        "traceparent: 00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01",
      ),
      `${headOf("POST /api/focus/shield", BLANK, "Content-Type: application/json", "Transfer-Encoding: chunked")}11\r\n{"shield":"auto"}\r\n0\r\n\r\n`,
    ],
    ({ api }, bytes, sample) => whole(api, bytes, sample),
  ),
  "daemon-queries": requests(plain, [...QUERIES.keys()], ({ api }, bytes, sample) =>
    exchange(api, headOf(`GET ${QUERIES.get(sample)}?${escaped(bytes)}`, api)),
  ),
  phone: requests(
    locked,
    [
      headOf("GET /status", BLANK),
      headOf("GET /phone.css?a=1", BLANK),
      requestOf("POST /photo", BLANK, Buffer.concat([Buffer.of(0xff, 0xd8, 0xff), Buffer.alloc(200, 1)])),
    ],
    ({ phone }, bytes, sample) => whole(phone, bytes, sample),
  ),
}
