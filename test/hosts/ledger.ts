import { existsSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { expect, vi } from "vitest"
import { filesUnder } from "../support/files.ts"

/** Every line of a type that is stored, repeats included, in order of time. Nothing is imported for it. */
export function stored(user, type) {
  const folder = join(user.home, "ledger")
  return (existsSync(folder) ? filesUnder(folder) : [])
    .flatMap((path) => readFileSync(path, "utf8").split("\n").slice(0, -1))
    .map((line) => JSON.parse(line))
    .filter((event) => event.type === type)
    .sort((a, b) => a.at - b.at)
}

/** A notice that one channel failed to show reached nobody, and goes to the next. */
export function noticesShown(user, kind) {
  const failed = stored(user, "notice.failed").map(({ shownAt }) => shownAt)
  return stored(user, "notice.shown").filter(({ notice, at }) => notice === kind && !failed.includes(at))
}

/** An agent need not wait for its hooks, so a test has to. */
export const untilStored = (user, type, count) =>
  vi.waitFor(() => expect(stored(user, type)).toHaveLength(count), { timeout: 20_000, interval: 100 })

/** What a plugin has reported of one chat, and a way to wait for it. */
export function reportsOf(user, chat, eventually) {
  const events = (type) => stored(user, type).filter(({ session, via }) => session === chat && !via)
  return { events, until: (type, expected) => eventually(() => expect(events(type)).toMatchObject(expected)) }
}

export function importAfresh(user) {
  rmSync(join(user.home, "cache"), { recursive: true, force: true })
  return user.json(["import"])
}

export function install(user, agent, profile = "both") {
  const { status, stdout, stderr } = user.lull(["install", agent, "--profile", profile])
  expect(status, stdout + stderr).toBe(0)
}
