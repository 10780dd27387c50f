import { renameSync, rmSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, HOUR_MS, hashId } from "@lull/core/internal"
import { describe, expect, it } from "vitest"
import { textUnder, write } from "../../../test/support/files.ts"
import { copy, sync, working } from "../../../test/support/working.ts"

const ago = (ms) => Date.now() - ms

function withTurn(path, at = ago(HOUR_MS), origin = "") {
  const user = working()
  const repository = user.repository(path, origin)
  const chat = user.transcribe(repository, at)
  user.json(["report"])
  return { ...user, path: repository, chat }
}

describe("a machine that joins later keeps its history, and goes on recording", () => {
  it.each([
    ["an erasure of everything", ({ json }) => json(["erase", "--all", "--yes"])],
    ["an erasure of a namesake", ({ json, path }) => json(["erase", "--project", path, "--yes"])],
    ["a pause", ({ json }) => json(["pause"])],
    ["a retention limit", ({ json }) => json(["config", "set", "retention.intervalsDays", "1"])],
    [
      "a limit that was typed",
      ({ home }) => write(join(home, "config.json"), '{"retention.intervalsDays": 1}'),
    ],
  ])("after %s", (_, trial) => {
    const [desk, laptop] = [withTurn("work/api", ago(9 * DAY_MS)), withTurn("hobby/api", ago(8 * DAY_MS))]
    const unread = desk.transcribe(desk.path, ago(7 * DAY_MS))
    trial(laptop)
    const meanwhile = desk.prompt(desk.path)
    for (const _round of [1, 2]) {
      sync(desk, laptop)
      for (const user of [laptop, desk]) user.json(["report"])
    }
    const all = [desk.chat, unread, meanwhile, desk.prompt(desk.path)]
    expect(desk.sessions("--machine", "this")).toEqual(all)
    sync(desk, laptop)
    expect(laptop.sessions()).toEqual(expect.arrayContaining(all))
  })
})

describe("among joined machines", () => {
  function joined() {
    const [desk, laptop] = [withTurn("work/api", ago(9 * DAY_MS)), withTurn("hobby/api", ago(8 * DAY_MS))]
    desk.json(["machines", "--name", "Big desk"])
    sync(desk, laptop)
    return { desk, laptop }
  }

  it("an erasure names them, and takes what had not yet arrived", () => {
    const { desk, laptop } = joined()
    desk.prompt(desk.path)
    expect(laptop.lull(["erase", "--all"], { input: "y\n" }).stderr).toContain("On: this machine, Big desk")
    sync(desk, laptop)
    expect(desk.sessions()).toEqual([])
    expect(textUnder(join(desk.home, "names"))).not.toContain("work")
  })

  it("a pause holds on all, and any of them ends it", () => {
    const { desk, laptop } = joined()
    expect(laptop.lull(["pause"]).stdout).toContain("It holds on: this machine, Big desk.")
    desk.prompt(desk.path)
    sync(desk, laptop)
    desk.prompt(desk.path)
    expect(desk.json(["resume"])).toEqual({ wasPaused: true, paused: null })
    sync(desk, laptop)
    const after = laptop.prompt(laptop.path)
    expect(laptop.sessions()).toEqual([desk.chat, laptop.chat, after])
  })

  it("a limit names them, and holds on all", () => {
    const { desk, laptop } = joined()
    const { stdout } = laptop.lull(["config", "set", "retention.intervalsDays", "3"])
    expect([stdout.includes("this machine, Big desk"), laptop.sessions()]).toEqual([true, []])
    sync(desk, laptop)
    expect(desk.sessions()).toEqual([])
  })

  it("two folders of one name are two projects", () => {
    const { desk, laptop } = joined()
    expect(desk.rows()).toEqual(["hobby/api 1", "work/api 1"])
    expect(laptop.lull(["erase", "--project", "api", "--yes"]).stderr).toContain("Name one: ")
    expect(laptop.json(["erase", "--project", laptop.path, "--yes"]).projects).toEqual([laptop.path])
    const unread = desk.transcribe(desk.path, ago(DAY_MS))
    sync(desk, laptop)
    expect(desk.sessions()).toEqual([desk.chat, unread])
  })

  it("two clones are one project, whatever they are called", () => {
    const desk = withTurn("work/shop")
    const laptop = withTurn("store", ago(2 * HOUR_MS), desk.path)
    sync(desk, laptop)
    expect([desk.rows(), laptop.rows()]).toEqual([["shop 2"], ["store 2"]])
    const fresh = working()
    fresh.json(["import", write(join(fresh.folder, "all.json"), desk.lull(["export", "events"]).stdout)])
    expect(fresh.rows()).toEqual(["shop 2"])
    expect(laptop.json(["erase", "--project", laptop.path, "--yes"]).turns).toBe(2)
    sync(desk, laptop)
    expect(desk.sessions()).toEqual([])
  })
})

it("knows a shallow clone by where it came from", () => {
  const { folder, repository, git, transcribe, rows, lull } = working()
  const path = repository("work/shop")
  git(path, "commit", "--allow-empty", "-m", "second")
  git(path, "remote", "add", "origin", "git@example.org:Acme/shop.git")
  const origins = {
    near: `file://${path}`,
    far: "https://me:key@example.org/acme/shop/",
    other: "https://example.org/acme/blog",
  }
  for (const [name, origin] of Object.entries(origins)) {
    git(folder, "clone", "--depth=1", origins.near, `x-${name}`)
    git(join(folder, `x-${name}`), "remote", "set-url", "origin", origin)
    transcribe(join(folder, `x-${name}`), ago(2 * HOUR_MS))
  }
  transcribe(path, ago(3 * HOUR_MS))
  expect(rows()).toEqual(["shop 3", "x-other 1"])
  const [exported, fresh] = [lull(["export", "events"]).stdout, working()]
  expect(exported).not.toContain(hashId("example.org/acme/shop"))
  fresh.json(["import", write(join(fresh.folder, "all.json"), exported)])
  expect(fresh.rows()).toEqual(rows())
})

it("imports a namesake of an erased project, and leaves no hash that its name gives", () => {
  const [one, other] = [withTurn("hobby/api"), withTurn("hobby/api")]
  for (const { json, path } of [one, other]) json(["erase", "--project", path, "--yes"])
  const namesake = one.transcribe(one.repository("work/api"), ago(2 * HOUR_MS))
  expect(one.sessions()).toEqual([namesake])
  const line = JSON.parse(/^.*history\.erased.*$/m.exec(textUnder(join(one.home, "ledger")))[0])
  expect(Object.keys(line)).toEqual([
    "type",
    "at",
    "cause",
    "from",
    "to",
    "ofMachine",
    "projects",
    "sessions",
    "gaps",
  ])
  expect(line.projects.filter((id) => textUnder(other.home).includes(id))).toEqual([])
})

it("knows another repository at an old clone's path for another project", () => {
  const user = withTurn("work/api")
  const scratch = user.repository("scratch", user.path)
  user.transcribe(scratch, ago(2 * HOUR_MS))
  expect(user.rows()).toEqual(["api 2"])
  rmSync(scratch, { recursive: true })
  user.repository("scratch")
  expect(user.lull(["erase", "--project", scratch, "--yes"]).stderr).toContain("Another repository")
  user.prompt(scratch)
  expect(user.json(["erase", "--project", scratch, "--yes"]).projects).toEqual([scratch])
  expect(user.rows()).toEqual(["api 2"])
})

describe("a repository that takes the path of another", () => {
  function replaced(makeRoom = (path) => rmSync(path, { recursive: true })) {
    const user = withTurn("api")
    const unread = user.transcribe(user.path, ago(HOUR_MS / 2))
    makeRoom(user.path)
    const other = user.repository("other")
    user.repository("api", other)
    const later = [user.transcribe(user.path), user.prompt(user.path), user.transcribe(other)]
    return { ...user, other, earlier: [user.chat, unread], later }
  }

  it("has its own row, and its erasure leaves the other's history", () => {
    const user = replaced()
    expect(user.rows()).toEqual([expect.stringMatching(/^api \(until \d{4}-\d\d-\d\d\) 2$/), "api 3"])
    expect(user.json(["erase", "--project", user.other, "--yes"]).turns).toBe(3)
    expect(user.sessions()).toEqual(user.earlier)
  })

  it("keeps its own when the other is erased where it has moved to", () => {
    const user = replaced((path) => renameSync(path, `${path}-old`))
    user.transcribe(`${user.path}-old`)
    expect(user.rows()).toEqual(["api 3", "api-old 3"])
    expect(user.json(["erase", "--project", `${user.path}-old`, "--yes"]).turns).toBe(3)
    const next = user.prompt(user.path)
    expect([user.sessions(), user.rows()]).toEqual([[...user.later, next], ["api 4"]])
  })

  it("keeps its work once it is deleted too", () => {
    const user = replaced()
    user.json(["report"])
    user.transcribe(join(user.path, "src"))
    rmSync(user.path, { recursive: true })
    expect(user.rows()).toContain("api 4")
  })

  it("is told from one that has come and gone, or was erased", () => {
    const user = replaced()
    const [earlier] = user.rows()
    const asked = user.lull(["erase", "--project", earlier.replace(/ \d+$/, "")], { input: "y\n" })
    expect(asked.stderr).toContain("Called: api (until")
    rmSync(user.path, { recursive: true })
    user.repository("api", user.repository("third"))
    user.prompt(user.path)
    expect(user.rows()).toEqual(["api 1", "other 3"])
  })

  it("has the turns that an older chat does in it", () => {
    const user = replaced()
    user.transcribe(user.path, Date.now(), { sessionId: user.earlier[1] })
    expect(user.rows()).toContain("api 4")
  })

  it("may be an older one that is moved there", () => {
    const user = withTurn("other")
    const api = user.repository("api")
    user.transcribe(api, ago(HOUR_MS / 2))
    user.json(["report"])
    renameSync(api, `${api}-old`)
    renameSync(user.path, api)
    user.transcribe(api)
    expect(user.json(["erase", "--project", api, "--yes"]).turns).toBe(2)
    expect(user.rows()).toEqual(["api 1"])
  })

  it("is taken for the same if it is gone before git is asked", () => {
    const user = withTurn("api")
    const origin = user.repository("origin", user.path)
    rmSync(user.path, { recursive: true })
    user.prompt(user.repository("api", origin))
    rmSync(user.path, { recursive: true })
    expect(user.rows()).toEqual(["api 2"])
  })

  it("is the same if the first commit was amended before it was pushed", () => {
    const user = withTurn("api")
    user.git(user.path, "commit", "--amend", "-m", "better")
    const origin = user.repository("origin", user.path)
    user.json(["report"])
    rmSync(user.path, { recursive: true })
    user.prompt(user.repository("api", origin))
    expect(user.rows()).toEqual(["api 2"])
  })

  it("is the same project if it is a new clone of that one", () => {
    const user = withTurn("origin")
    const clone = user.repository("api", user.path)
    user.transcribe(clone)
    user.json(["report"])
    rmSync(clone, { recursive: true })
    user.repository("api", user.path)
    expect(user.json(["erase", "--project", clone, "--dry-run"]).turns).toBe(2)
    user.prompt(clone)
    expect(user.rows()).toEqual(["api 3"])
  })
})

it("takes a path that is gone, or mistyped, for no repository above it", () => {
  const user = withTurn("dotfiles")
  expect(user.lull(["erase", "--project", join(user.path, "gone"), "--yes"]).status).toBe(1)
  expect(user.json(["erase", "--project", join(user.path, "src"), "--yes"]).turns).toBe(1)
})

describe("on a new machine with the old transcripts", () => {
  function old() {
    const user = withTurn("shop", ago(DAY_MS))
    const { json, transcribe, repository, path } = user
    transcribe(path, ago(9 * DAY_MS))
    json(["erase", "--until", new Date(ago(5 * DAY_MS)).toISOString().slice(0, 10), "--yes"])
    const acme = repository("acme")
    transcribe(acme, ago(HOUR_MS))
    json(["erase", "--project", "acme", "--yes"])
    // As from a backup, which the erasure did not list.
    transcribe(join(acme, "src"), ago(2 * DAY_MS))
    transcribe(repository("clients/big"), ago(HOUR_MS))
    json(["config", "set", "excludePaths", "~/clients"])
    for (const [off, on] of [
      [["pause"], ["resume"]],
      [
        ["config", "set", "enabled", "false"],
        ["config", "set", "enabled", "true"],
      ],
    ]) {
      json(off)
      transcribe(path)
      json(on)
    }
    return { ...user, kept: [user.chat, transcribe(path)] }
  }

  it("what was left out stays out, with a copy of the ledger", () => {
    const [from, to] = [old(), working()]
    copy(from, to, [".lull/ledger", ".lull/names", ".claude"])
    expect(to.sessions()).toEqual(from.kept)
    expect(textUnder(to.home)).not.toMatch(/acme|clients/)
  })

  it("what was left out stays out, with an export", () => {
    const [from, to] = [old(), working()]
    const file = write(join(to.folder, "all.json"), from.lull(["export", "events"]).stdout)
    copy(from, to, [".claude"])
    to.json(["import", file])
    expect(to.sessions()).toEqual(from.kept)
    const before = textUnder(join(to.home, "ledger"))
    to.json(["import", file])
    expect(textUnder(join(to.home, "ledger"))).toBe(before)
  })

  it("the time since recording was turned off stays out, though the old machine never looked", () => {
    const [from, to] = [withTurn("shop"), working()]
    from.json(["config", "set", "enabled", "false"])
    from.transcribe(from.path)
    copy(from, to, [".lull/ledger", ".lull/names", ".claude"])
    expect(to.sessions()).toEqual([from.chat])
    const own = to.transcribe(from.path)
    expect(to.sessions()).toEqual([from.chat, own])
  })
})

it("lets no file erase or pause what this machine has recorded", () => {
  const user = withTurn("shop")
  const [{ id: machine }] = user.json(["machines"])
  const exclusions = [
    { type: "history.erased", at: 1, cause: "command", from: 0, to: Date.now(), machine },
    {
      type: "history.erased",
      at: 1,
      cause: "command",
      from: 0,
      to: Date.now(),
      ofMachine: machine,
      machine: "x",
    },
    {
      type: "recording.paused",
      at: 1,
      until: Date.now(),
      id: "p",
      cause: "command",
      machines: [machine],
      machine: "x",
    },
    { type: "chats.withheld", sessions: ["/home/me/a path"], machine: "x" },
  ]
  const file = JSON.stringify({ format: "lull-events", version: 1, events: [], exclusions })
  expect(user.json(["import", write(join(user.folder, "x.json"), file)]).skipped).toBe(1)
  expect(user.sessions()).toEqual([user.chat])
})
