// What should remain, told plainly: each turn is kept or out. It knows the true time, and nothing of files.
import { DAY_MS, filingDay } from "@lull/core/internal"

export function newModel() {
  const turns = []
  /** Erasures, pauses and expiries. `heardAt` tells when each machine learned of one. */
  const orders = []
  const machines = new Map()
  const of = (name) => {
    if (!machines.has(name))
      machines.set(name, {
        joined: new Set([name]),
        seen: new Set(),
        excluded: [],
        isEnabled: true,
        /** What it has done since lull last looked at its transcripts. */
        unlisted: [],
        hasListing: false,
        wasDisabled: false,
        wereExcluded: new Set(),
        hasPaused: () =>
          of(name).wasDisabled || orders.some((order) => order.resumes && order.machines.has(name)),
      })
    return machines.get(name)
  }

  function give(name, now, order) {
    const given = {
      by: name,
      at: now,
      machines: new Set(of(name).joined),
      heardAt: { [name]: now },
      ...order,
    }
    orders.push(given)
    return given
  }
  const hasHeard = (name, order, now = Infinity) => order.heardAt[name] <= now

  /** A pause holds on a machine until it hears of a resume. */
  const pausesOn = (name, now) =>
    orders.filter(
      (order) =>
        order.resumes &&
        order.machines.has(name) &&
        hasHeard(name, order, now) &&
        !order.resumes.some((resume) => hasHeard(name, resume, now)),
    )

  /** "out", "either" where no machine can know, or nothing if the order does not touch the turn. */
  function effectOf(order, turn, clocksWereRight) {
    if (!order.machines.has(turn.machine)) return undefined
    if (order.before !== undefined)
      return turn.stamp < order.before ? (order.isSure ? "out" : "either") : undefined
    const isUnheard = !hasHeard(turn.machine, order, turn.at)
    if (order.resumes) {
      const isDuring = turn.at >= order.at && !order.resumes.some(({ at }) => at <= turn.at)
      // Of a pause that another machine misdated, only lull's own runs tell this one when it held.
      const isPlaced = order.by === turn.machine || order.skewMs === 0 || turn.hasHooks
      if (turn.pausedBy.includes(order)) return isDuring && isPlaced ? "out" : "either"
      if (isUnheard && !clocksWereRight && !turn.isStoredBefore(order)) return "either"
      return isDuring ? "out" : undefined
    }
    if (!order.shown) return undefined
    if (order.shown.has(turn)) return "out"
    // Only a transcript tells of it, and by its date it was there to be erased.
    if (turn.isMisdated && turn.stamp <= order.stamp && order.mayMean(turn)) return "either"
    if (!isUnheard || !order.mayMean(turn)) return undefined
    if (!clocksWereRight) return "either"
    return turn.at < order.at ? (order.means(turn) ? "out" : "either") : undefined
  }

  const model = {
    turns,
    of,
    clocksWereRight: true,

    /** What a machine must show of a turn, by the orders that it has heard. */
    fateOn(name, turn) {
      const effects = orders
        .filter((order) => hasHeard(name, order))
        .map((order) => effectOf(order, turn, model.clocksWereRight))
      if (
        !model.clocksWereRight &&
        !turn.hasHooks &&
        !turn.fate &&
        of(turn.machine).wereExcluded.has(turn.root)
      )
        effects.push("either")
      if (turn.isMisdated && turn.isBelieved && of(turn.machine).hasPaused()) return "either"
      if ((turn.isMisdated || turn.mayLookPaused) && of(turn.machine).hasPaused()) effects.push("either")
      return ["out", "either"].find((fate) => [turn.fate, ...effects].includes(fate)) ?? "kept"
    },

    erased: () => orders.flatMap(({ shown = [] }) => [...shown]),

    work(name, turn, hasHooks) {
      const { excluded, isEnabled, seen } = of(name)
      const pausedBy = pausesOn(name, turn.at)
      const isOut = !isEnabled || excluded.includes(turn.root)
      const isStoredBefore = (order) => order.seen?.has(made) === true
      const made = {
        ...turn,
        machine: name,
        hasHooks,
        pausedBy,
        isAfterSetBack: of(name).wasSetBack,
        fate: isOut ? "out" : undefined,
        isStoredBefore,
      }
      // Only a transcript tells of it, and by its date it was done before the pause, or long after.
      made.isMisdated = turn.skewMs < 0 && !hasHooks
      made.mayLookPaused = turn.skewMs > 0 && !hasHooks
      // With no earlier listing, nothing tells it from work that was done at that date.
      made.isBelieved = !of(name).hasListing
      // A chat that has gone on since may look just like one that was copied in.
      for (const earlier of of(name).unlisted) earlier.isBelieved ||= earlier.chat === turn.chat
      of(name).unlisted.push(made)
      turns.push(made)
      if (hasHooks) seen.add(made)
      return made
    },

    /** Work that only a transcript tells of so far lies ahead of a clock that goes back, and behind one that then goes on again. */
    stepClock(name, byMs) {
      const machine = of(name)
      model.clocksWereRight = false
      for (const turn of turns.filter((each) => each.machine === name && !machine.seen.has(each))) {
        if (byMs < 0) turn.mayLookPaused = true
        else if (turn.isAfterSetBack) turn.isMisdated = true
      }
      machine.wasSetBack ||= byMs < 0
    },

    dropCache(name) {
      for (const turn of of(name).unlisted) turn.isBelieved = true
      of(name).hasListing = false
    },

    import(name) {
      const hasHeardAny = !of(name).isEnabled || orders.some((order) => hasHeard(name, order))
      Object.assign(of(name), { unlisted: [], hasListing: hasHeardAny })
      if (of(name).isEnabled) for (const turn of turns) if (turn.machine === name) of(name).seen.add(turn)
    },

    report(name, now, isClockRight) {
      const machine = of(name)
      model.import(name)
      if (!machine.limit) return
      const { days, machines: reached, setAt } = machine.limit
      const isSure = isClockRight && filingDay(now) - filingDay(setAt) <= 4
      give(name, now, { machines: reached, before: (filingDay(now) - days) * DAY_MS, isSure })
    },

    /** What was not yet stored of a folder's past stays out too. */
    exclude(name, roots) {
      const machine = of(name)
      machine.excluded = roots
      for (const root of roots) machine.wereExcluded.add(root)
      for (const turn of turns)
        if (turn.machine === name && roots.includes(turn.root) && !machine.seen.has(turn)) turn.fate = "out"
    },

    limit(name, now, days) {
      if (of(name).limit?.days !== days)
        of(name).limit = { days, machines: new Set(of(name).joined), setAt: now }
    },

    /** `stamp` is what its clock said, and `shown` are the turns that the user was told would go. */
    erase(name, now, stamp, shown, repository) {
      const clones = new Set([...shown].map(({ root }) => root))
      give(name, now, {
        stamp,
        shown,
        mayMean: (turn) => !repository || turn.repository === repository,
        means: (turn) => !repository || clones.has(turn.root),
      })
    },

    pause(name, now, skewMs) {
      model.import(name)
      of(name).hasListing = true
      model.resume(name, now)
      give(name, now, { skewMs, resumes: [], seen: new Set(of(name).seen) })
    },

    resume(name, now) {
      for (const pause of pausesOn(name, now)) pause.resumes.push(give(name, now, {}))
    },

    send(from, to, now) {
      of(to).joined.add(from)
      for (const turn of of(from).seen) if (turn.machine === from) of(to).seen.add(turn)
      for (const order of orders) if (order.by === from) order.heardAt[to] ??= now
    },
  }
  return model
}
