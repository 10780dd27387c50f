import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { sharedData } from "../../../test/support/files.ts"
import { read } from "./recordings.ts"

const folder = sharedData("eeg")
const files = folder ? readdirSync(folder).filter((name) => /\.(csv|txt|[ebx]df)$/.test(name)) : []

async function channel(file, name) {
  const { epochs } = await read(join(folder, file))
  return epochs.map(({ channels }) => channels.find((each) => each.name === name))
}
const goodShare = (epochs) => epochs.filter(({ quality }) => quality === "good").length / epochs.length

describe.skipIf(!folder)("real recordings", () => {
  it.each(files)("%s matches its reference", async (file) => {
    const reference = JSON.parse(readFileSync(join(folder, file.replace(/\.\w+$/, ".bands.json")), "utf8"))
    const { layout, epochs, hasWaveform, skipped } = await read(join(folder, file))
    expect(layout).toMatchObject({
      sampleRate: reference.sampleRate,
      channels: expect.arrayContaining(reference.channels),
    })
    expect({ hasWaveform, skipped }).toEqual({ hasWaveform: reference.epochs.length > 0, skipped: [] })
    for (const [index, { start, bands }] of reference.epochs.entries()) {
      expect(epochs[index].start).toBe(start)
      for (const { name, bands: ours } of epochs[index].channels)
        for (const [band, power] of Object.entries(bands[name] ?? {}))
          expect(Math.abs(ours[band] - power)).toBeLessThan(1e-9 * power + 1e-9)
    }
  })

  it.each([
    ["muse-lsl-bad-af8.csv", "AF8"],
    ["xdf-muse-bad-af7.xdf", "AF7"],
    ["muse-lsl-railed.csv", "TP9"],
    ["openbci-2016-railed.txt", "EXG Channel 2"],
    ["mind-monitor-1hz-resaved.csv", "AF7"],
  ])("drops every epoch in %s of %s", async (file, name) => {
    expect(goodShare(await channel(file, name))).toBe(0)
  })

  it.each(["AF7", "AF8"])("keeps %s of the clean recording", async (name) => {
    expect(goodShare(await channel("muse-lsl-clean.csv", name))).toBeGreaterThan(0.95)
  })

  it("shows more alpha with closed eyes", async () => {
    const alpha = async (file) =>
      (await channel(file, "O1..")).reduce((sum, { bands }) => sum + bands.alpha, 0)
    expect(await alpha("eyes-closed.edf")).toBeGreaterThan(10 * (await alpha("eyes-open.edf")))
  })
})
