import { type EventOf, meanBands } from "@lull/core/internal"
import type { Epoch } from "./analyser.ts"

const FRONTAL = /^(fp|af|f)(z|\d+)$/

const siteOf = (label: string) =>
  label
    .trim()
    .toLowerCase()
    .replace(/^(eeg|exg channel) +|-ref$|\.+$/g, "")

/** The names of the frontal channels, or of the chosen ones. `0` chooses OpenBCI's `EXG Channel 0`. */
export function frontalChannels(names: readonly string[], chosen: readonly string[] = []): string[] {
  const sites = chosen.map(siteOf)
  return names.filter((name) =>
    sites.length > 0 ? sites.includes(siteOf(name)) : FRONTAL.test(siteOf(name)),
  )
}

/** What the ledger keeps of an epoch that ended at `at`. Bad channels are dropped before the mean. */
export function measurementOf(
  epoch: Pick<Epoch, "channels">,
  frontal: readonly string[],
  at: number,
  id?: string,
): EventOf<"eeg.measured"> {
  const channels = epoch.channels.filter(({ name }) => frontal.includes(name))
  const good = channels.flatMap(({ quality, bands }) => (quality === "good" && bands ? [bands] : []))
  const fault = channels.find(({ quality }) => quality !== "good")?.quality
  const mean = meanBands(good)
  return {
    type: "eeg.measured",
    at: Math.round(at),
    ...(id === undefined ? {} : { id }),
    channels: channels.length,
    good: good.length,
    ...(fault ? { fault } : {}),
    ...mean,
  }
}
