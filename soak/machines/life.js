// One seeded story of two or three machines, told both to lull and to the model.
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@lull/core/internal"
import { START } from "./clock.js"
import { copy, newDesk, send } from "./desk.js"
import { newModel } from "./model.js"

const STEPS = 16
const WRONG_CLOCKS_MS = [365 * DAY_MS, 3_650 * DAY_MS, -3 * HOUR_MS, -20 * MINUTE_MS]

export async function live(random, folder, repositories, told) {
  const pick = (list) => list[Math.floor(random() * list.length)]
  const [time, model] = [{ now: START }, newModel()]
  const names = ["a", "b", "c"].slice(0, pick([2, 3]))
  const desks = names.map((name) => newDesk(join(folder, name), name, time, repositories))
  const sums = { kept: 0, out: 0, either: 0 }
  const isWayward = random() < 0.4
  const replaced = new Set()
  let moves = 0

  async function check(desk, turns, fateOf = (turn) => model.fateOn(desk.name, turn)) {
    const reads = await desk.reads()
    for (const turn of turns) {
      const fate = fateOf(turn)
      if (fate === (reads(turn) ? "out" : "kept"))
        throw new Error(
          `turn ${turn.id} of ${turn.machine} ${fate === "out" ? "is back" : "is lost"} on ${desk.name}`,
        )
    }
  }
  const ownOf = ({ name }) =>
    model.turns.filter((turn) => turn.machine === name && model.of(name).seen.has(turn))

  async function report(desk) {
    await desk.report()
    model.report(desk.name, time.now, desk.skewMs === 0)
    await check(desk, ownOf(desk))
  }

  function sync(one, other) {
    for (const [from, to] of [
      [one, other],
      [other, one],
    ]) {
      send(from, to)
      if (existsSync(join(from.home, "ledger", from.id() ?? "none"))) model.send(from.name, to.name, time.now)
    }
  }

  const standing = (desk) =>
    desk.places.filter(({ path, of }) =>
      [path, of ?? path].every((each) => existsSync(join(desk.folder, each))),
    )
  const rootOf = (desk, { path, of }) => join(desk.folder, of ?? path)

  async function work(desk, place = pick(standing(desk)), hasHooks = random() < 0.5) {
    if (!place) return "nothing"
    const [id, cwd] = [`t${model.turns.length}`, join(desk.folder, place.path, pick(["", "src"]))]
    const earlier = model.turns.findLast((turn) => turn.cwd === cwd && turn.repository === place.repository)
    const chat = earlier && random() < 0.5 ? earlier.chat : `chat-${id}`
    const { skewMs } = desk
    const turn = {
      id,
      chat,
      cwd,
      root: rootOf(desk, place),
      ...place,
      at: time.now,
      skewMs,
      stamp: time.now + skewMs,
    }
    model.work(desk.name, turn, hasHooks)
    await desk.work(turn, hasHooks)
    return `${id} in ${chat}, ${cwd.slice(desk.folder.length)}${hasHooks ? " with hooks" : ""}`
  }

  function stepClock(desk) {
    const byMs = desk.skewMs === 0 ? pick(WRONG_CLOCKS_MS) : -desk.skewMs
    desk.skewMs += byMs
    model.stepClock(desk.name, byMs)
    return `${desk.skewMs / HOUR_MS} h`
  }

  async function erase(desk, place) {
    await report(desk)
    const reads = await desk.reads()
    const erased = await desk.erase(place ? { project: rootOf(desk, place) } : { all: true })
    if (!erased || (place && erased.projects.length === 0)) return "refused"
    // One path is shown for both repositories that have stood there.
    const isOfOther = (turn) => turn.repository !== place.repository && replaced.has(turn.root)
    const isShown = (turn) => !place || (erased.projects.includes(turn.root) && !isOfOther(turn))
    const shown = new Set(model.turns.filter((turn) => reads(turn) && isShown(turn)))
    const foreign = [...shown].find((turn) => place && turn.repository !== place.repository)
    if (foreign) throw new Error(`${foreign.root} was taken for ${place.repository}`)
    model.erase(desk.name, time.now, time.now + desk.skewMs, shown, place?.repository)
    return `${place?.path ?? "all"}: ${[...shown].map(({ id }) => id)}`
  }

  /** A new machine gets this one's transcripts, and its history by one of the two ways. */
  async function move(desk) {
    if (!model.of(desk.name).isEnabled) return "nothing"
    await report(desk)
    const fresh = newDesk(join(folder, `new-${moves++}`), `${desk.name}'s heir`, time)
    fresh.skewMs = desk.skewMs
    copy(desk, fresh, ".claude")
    const isExport = random() < 0.5
    if (isExport) await fresh.importFrom(await desk.exportTo(join(fresh.folder, "export.json")))
    else copy(desk, fresh, ".lull/ledger", ".lull/names")
    await fresh.report()
    await check(fresh, ownOf(desk), (turn) => model.fateOn(desk.name, turn))
    return isExport ? "by export" : "by copy"
  }

  const ACTIONS = {
    work,
    report,
    move,
    eraseAll: (desk) => erase(desk),
    eraseProject: (desk) => erase(desk, pick(desk.places)),
    async pause(desk) {
      await desk.pause()
      model.pause(desk.name, time.now, desk.skewMs)
    },
    async resume(desk) {
      await desk.resume()
      model.resume(desk.name, time.now)
    },
    async toggle(desk) {
      const machine = model.of(desk.name)
      model.import(desk.name)
      machine.isEnabled = !machine.isEnabled
      machine.wasDisabled = true
      machine.hasListing = true
      await desk.set("enabled", machine.isEnabled)
      return machine.isEnabled
    },
    async exclude(desk) {
      const place = model.of(desk.name).excluded.length === 0 && pick(standing(desk))
      const roots = place ? [rootOf(desk, place)] : []
      const glob =
        place &&
        pick([
          `~/${place.of ?? place.path}`,
          `${roots[0]}/**`,
          `~/${(place.of ?? place.path).split("/")[0]}/*`,
        ])
      await desk.set("excludePaths", glob ? [glob] : [])
      model.exclude(desk.name, roots)
      return glob
    },
    async limit(desk) {
      if (desk.skewMs !== 0) return "nothing"
      await desk.set("retention.intervalsDays", 1)
      return model.limit(desk.name, time.now, 1)
    },
    sync(desk) {
      const other = pick(desks.filter((each) => each !== desk))
      sync(desk, other)
      return other.name
    },
    async remove(desk) {
      const place = pick(standing(desk))
      // Nobody could tell whose work a folder held that lull never saw.
      if (!place || !model.of(desk.name).isEnabled) return "nothing"
      if (!place.of || model.of(desk.name).excluded.length === 0) await report(desk)
      rmSync(join(desk.folder, place.path), { recursive: true })
      if (place.of) rmSync(join(desk.folder, place.of, ".git/worktrees"), { recursive: true })
      return place.path
    },
    async replace(desk) {
      const place = pick(standing(desk).filter(({ path }) => path.endsWith("api")))
      // Only their times tell two repositories' work at one path apart.
      if (!place || isWayward || !model.of(desk.name).isEnabled) return "nothing"
      await report(desk)
      desk.replace(place, pick(["hobby", "work", "shop"]))
      replaced.add(rootOf(desk, place))
      return `${place.path} with ${place.repository}`
    },
    dropCache(desk) {
      desk.dropCache()
      model.dropCache(desk.name)
    },
    sleep() {
      if (desks.every(({ skewMs }) => skewMs <= 0)) time.now += DAY_MS
    },
    stepClock: (desk) => (isWayward ? stepClock(desk) : "nothing"),
    /** The clock is wrong for one turn, while no part of lull runs, and work then goes on. */
    async stepUnseen(desk) {
      const place = isWayward && desk.skewMs === 0 && pick(standing(desk))
      if (!place) return "nothing"
      const told = [stepClock(desk), await work(desk, place, false), stepClock(desk)]
      time.now += MINUTE_MS
      return [...told, await work(desk, place, false)].join(", then ")
    },
  }
  const WEIGHTS = {
    work: 10,
    sync: 4,
    report: 2,
    resume: 3,
    sleep: 2,
    stepClock: 3,
    stepUnseen: 2,
    eraseProject: 2,
    replace: 2,
  }
  const bag = Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name))

  for (let step = 0; step < STEPS; step++) {
    time.now += Math.floor((1 + random() * 9) * MINUTE_MS)
    const [name, desk] = [pick(bag), pick(desks)]
    told.push(`${new Date(time.now).toISOString().slice(5, 19)} ${desk.name} ${name}`)
    const outcome = (await ACTIONS[name](desk)) ?? ""
    told.push(`${told.pop()} ${outcome}`)
  }

  told.push("all clocks are put right, and all machines join")
  for (const desk of desks) {
    desk.skewMs = 0
    if (!model.of(desk.name).isEnabled) await ACTIONS.toggle(desk)
  }
  const everyPair = desks.flatMap((one, index) => desks.slice(index + 1).map((other) => [one, other]))
  for (const [one, other] of everyPair) sync(one, other)
  time.now += MINUTE_MS
  for (const desk of desks) {
    await report(desk)
    desk.dropCache()
    await report(desk)
  }
  for (const [one, other] of everyPair) sync(one, other)
  for (const desk of desks) await check(desk, model.turns)
  for (const turn of model.turns) sums[model.fateOn("a", turn)]++
  const held = model.erased().find(desks[0].holds())
  if (held) throw new Error(`turn ${held.id} is erased and still on the disk`)
  return sums
}
