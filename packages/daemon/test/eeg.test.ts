import { once } from "node:events"
import { join } from "node:path"
import { expect, it } from "vitest"
import { textUnder, write } from "../../../test/support/files.ts"
import {
  asMindMonitor,
  bundle,
  freePort,
  MUSE,
  museRows,
  osc,
  senderTo,
} from "../../eeg/test/live/stand-ins.ts"
import { daemonUser, eventually } from "./running.ts"

const rows = museRows().slice(0, 512)

async function connected() {
  const [user, port] = [daemonUser(), await freePort()]
  const send = await senderTo(port)
  const status = async () => (await user.call("/eeg")).json()
  const stored = () => textUnder(join(user.home, "ledger")).match(/eeg\.measured/g)?.length ?? 0
  // AF8 has come off.
  const messages = rows.map((row) => osc("/muse/eeg", asMindMonitor(row).with(2, 800)))
  const stream = () => send(bundle(messages))
  const untilStreaming = () =>
    eventually(async () => {
      await stream()
      expect(await status()).toMatchObject({ state: "streaming", isPlaying: false })
    })
  expect(user.json(["eeg", "connect", "osc", "--port", `${port}`])).toMatchObject({ state: "waiting" })
  return { user, status, stored, stream, untilStreaming }
}

it("records a source across a restart, but not in a pause or once it is forgotten", async () => {
  const { user, status, stored, stream, untilStreaming } = await connected()
  await untilStreaming()
  await eventually(async () => expect((await user.state()).eeg).toMatchObject({ fit: 0.5 }))
  expect(user.lull(["eeg", "status"]).stdout).toMatch(/not medicine.*alpha.*AF8 +(flat|no signal) +frontal/s)

  user.json(["daemon", "stop"])
  user.startDaemon()
  await untilStreaming()

  user.json(["pause"])
  await eventually(async () => expect(await status()).toMatchObject({ state: "paused", electrodes: [] }))
  const before = stored()
  await stream()
  expect(user.lull(["eeg", "play", "any.csv"]).stderr).toContain("lull resume")
  expect(stored()).toBe(before)
  user.json(["resume"])
  await untilStreaming()

  user.json(["eeg", "disconnect"])
  expect(await status()).toMatchObject({ source: "none", state: "off" })
})

it("plays a recording at its own pace, and goes back to the remembered source", async () => {
  const { user, stored, untilStreaming } = await connected()
  const lines = rows.map((row, n) => [n / 256, ...row].join())
  const file = write(join(user.folder, "two seconds.csv"), `timestamps,${MUSE}\n${lines.join("\n")}\n`)
  expect(user.lull(["eeg", "play", "gone.csv"]).stderr).toContain("gone.csv")

  const startedAt = Date.now()
  expect(await once(user.start(["eeg", "play", file]), "exit")).toEqual([0, null])
  expect(Date.now() - startedAt).toBeGreaterThanOrEqual(2000)
  await eventually(() => expect(stored()).toBe(1))
  await untilStreaming()
  expect(textUnder(join(user.home, "ledger")).match(/"played":true/g)).toHaveLength(1)
})

it.each([[["openbci"]], [["neuroskill", "--lan"]], [["osc", "--port", "70000"]], [["muse"]]])(
  "refuses connect %j, and keeps the source",
  (args) => {
    const user = daemonUser({ eeg: { source: "osc" } })
    expect(user.lull(["eeg", "connect", ...args]).status).toBe(2)
    expect(user.json(["eeg", "status"])).toMatchObject({ source: "osc", state: "off" })
  },
)
