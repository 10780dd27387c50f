import { createHash } from "node:crypto"
import { once } from "node:events"
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { HOUR_MS } from "@lull/core/internal"
import { describe, expect, it } from "vitest"
import { claude, codex, gemini } from "../../../packages/agents/test/support.ts"
import { jsonLines, textUnder, write } from "../../../test/support/files.ts"
import { working } from "../../../test/support/working.ts"

const ago = (hours) => Date.now() - hours * HOUR_MS
const stored = ({ home }) =>
  ["ledger", "names"].map((name) => existsSync(join(home, name)) && textUnder(join(home, name))).join()
const exclude = ({ home }, ...globs) =>
  write(join(home, "config.json"), JSON.stringify({ excludePaths: globs }))

describe("an erased project stays erased", () => {
  it.each(["clone", "worktree"])("after its %s was deleted", (which) => {
    const user = working()
    const [acme, tree] = [user.repository("acme"), join(user.folder, "trees/hotfix")]
    user.git(acme, "worktree", "add", tree)
    const gone = which === "clone" ? acme : tree
    const kept = user.transcribe(user.repository("blog"), ago(5))
    user.transcribe(join(gone, "src"), ago(4))
    user.json(["report"])
    rmSync(gone, { recursive: true })
    user.transcribe(join(gone, "src/deep"), ago(3))
    expect(user.json(["erase", "--project", "acme", "--yes"]).turns).toBe(2)
    user.transcribe(join(gone, "docs"), ago(2))
    expect(user.sessions()).toEqual([kept])
    expect(stored(user)).not.toMatch(/acme|hotfix/)
  })

  it.each(["clone", "worktree"])(
    "with the subfolders of its %s, which was deleted before any import",
    (which) => {
      const user = working()
      const [acme, tree] = [user.repository("acme"), join(user.folder, "trees/hotfix")]
      user.git(acme, "worktree", "add", tree)
      const gone = which === "clone" ? acme : tree
      const kept = user.transcribe(join(user.folder, "trees/other"), ago(5))
      user.transcribe(acme, ago(4))
      user.transcribe(join(gone, "src"), ago(3))
      rmSync(gone, { recursive: true })
      expect(user.json(["erase", "--project=~/acme", "--yes"]).projects).toEqual([acme, join(gone, "src")])
      expect(user.sessions()).toEqual([kept])
      expect(stored(user)).not.toMatch(/acme|hotfix/)
    },
  )
})

describe("an edit's file", () => {
  const writing = (file_path) => ({ file_path, content: "a\nb\n" })
  const hook = (user, cwd, file) => {
    const payload = { session_id: "h", cwd, tool_name: "Write", tool_input: writing(file) }
    user.lull(["hook", "claude", "PostToolUse"], { input: JSON.stringify(payload) })
  }
  const filesIn = (user) => [...stored(user).matchAll(/"file":"(\w+)"/g)].map(([, id]) => id)

  it("is left out if it lies in an excluded folder, though its chat does not", () => {
    const [user, chat] = [working(), claude()]
    exclude(user, "~/acme")
    const files = ["acme/secret.ts", "blog/post.md"].map((name) => join(user.folder, name))
    for (const file of files) hook(user, join(user.folder, "blog"), file)
    const steps = files.flatMap((file, index) => chat.tool(index + 1, index + 2, "Write", writing(file)))
    write(join(user.folder, ".claude/projects/p/a.jsonl"), jsonLines([chat.prompt(0), ...steps]))
    user.json(["config", "set", "excludePaths", "[]"])
    user.json(["import"])
    expect(stored(user)).not.toMatch(/acme|editedIn/)
    const count = (text) => stored(user).split(text).length - 1
    expect([count('"action":"edit"'), count("linesAdded"), new Set(filesIn(user)).size]).toEqual([4, 2, 1])
  })

  it("is one file by any link to its folder", () => {
    const user = working()
    const [blog, link] = [user.repository("blog"), join(user.folder, "link")]
    symlinkSync(blog, link, "junction")
    for (const folder of [blog, link]) hook(user, folder, "src/a")
    const [direct, linked] = filesIn(user)
    expect([direct, linked]).toEqual([expect.any(String), direct])
  })
})

describe("an older chat of Gemini CLI, which names its folder by a hash", () => {
  function withOldChat(inner = "") {
    const user = working()
    const acme = user.repository("clients/acme")
    const projectHash = createHash("sha256").update(join(acme, inner)).digest("hex")
    const chat = jsonLines([gemini.header("g1", { projectHash }), gemini.prompt(1), gemini.reply(9)])
    const tmp = join(user.folder, ".gemini/tmp")
    write(join(tmp, projectHash, "chats/session-1.jsonl"), chat)
    /** As a newer version does, when it first runs in that folder. */
    function migrate() {
      write(join(tmp, "web/chats/session-1.jsonl"), chat)
      write(join(tmp, "web/.project_root"), acme)
    }
    return { ...user, acme, migrate }
  }

  it.each([
    ["Gemini CLI has noted it since", (user) => user.migrate(), "acme 1"],
    ["a hook has met it", (user) => user.prompt(user.acme), "acme 2"],
    ["a later chat of another agent names it", (user) => user.transcribe(user.acme, ago(1)), "acme 2"],
  ])("is shown and erased with that folder, if %s", (_, learn, row) => {
    const user = withOldChat()
    learn(user)
    expect(user.rows()).toEqual([row])
    user.json(["erase", "--project", "acme", "--yes"])
    expect(user.sessions()).toEqual([])
  })

  it("is erased with a folder that lull met only after importing it", () => {
    const user = withOldChat()
    expect(user.sessions()).toEqual(["g1"])
    user.prompt(user.acme)
    expect(user.json(["erase", "--project", "acme", "--yes"]).turns).toBe(2)
    expect(user.sessions()).toEqual([])
  })

  it.each(["", "src"])("stays out with the folder acme/%s, also once nothing tells its path", (inner) => {
    const user = withOldChat(inner)
    exclude(user, "~/clients/**")
    expect(user.sessions()).toEqual([])
    for (const folder of [user.acme, join(user.home, "cache")]) rmSync(folder, { recursive: true })
    expect(user.sessions()).toEqual([])
  })
})

describe("a worktree of an excluded repository, removed before the next import", () => {
  const traces = {
    "a hook met it": ({ prompt }, tree) => void prompt(tree),
    "a command ran meanwhile": ({ json }) => void json(["status"]),
    "its transcript names its branch": ({ git }, tree) => {
      git(tree, "switch", "-c", "topic")
      return { gitBranch: "topic" }
    },
    "its branch is called after it": ({ git }, tree) => void git(tree, "switch", "-c", "hotfix"),
  }

  function removed(trace) {
    const user = working()
    const [acme, tree] = [user.repository("clients/acme"), join(user.folder, "trees/hotfix")]
    exclude(user, "~/clients/**")
    user.git(acme, "worktree", "add", "--detach", tree)
    const fields = trace(user, tree)
    const chat = user.transcribe(join(tree, "src"), ago(1), fields)
    user.git(acme, "worktree", "remove", tree)
    return { ...user, chat, acme, tree, other: user.transcribe(join(user.folder, "deleted/blog"), ago(2)) }
  }

  it.each(Object.keys(traces))("stays out if %s", (name) => {
    const user = removed(traces[name])
    expect([user.sessions(), user.rows()]).toEqual([[user.other], ["blog 1"]])
    user.json(["config", "set", "excludePaths", "~/elsewhere"])
    rmSync(join(user.home, "cache"), { recursive: true })
    expect(user.sessions()).toEqual([user.other])
    expect(stored(user)).not.toMatch(/acme|hotfix/)
  })

  it("stays out if Codex names its commit", () => {
    const user = removed(traces["a hook met it"])
    const git = { commit_hash: user.git(user.acme, "rev-parse", "HEAD") }
    const meta = codex.meta(0, "c", { cwd: join(user.folder, "trees/other"), git })
    write(join(user.folder, ".codex/sessions/c.jsonl"), jsonLines([meta, ...codex.turn("t", 0, 9)]))
    expect(user.sessions()).toEqual([user.other])
  })

  it("leaves no path if nothing shows whose it was", () => {
    const user = removed(() => ({ gitBranch: "deleted-since" }))
    const project = join(user.folder, ".gemini/tmp/p")
    write(join(project, ".project_root"), join(user.folder, "trees/merger"))
    write(join(project, "chats/a.jsonl"), jsonLines([gemini.header(), gemini.prompt(1), gemini.reply(9)]))
    expect(user.sessions()).toEqual(["g1", user.other, user.chat])
    expect(stored(user)).not.toMatch(/hotfix|merger/)
  })

  it("takes the turns of a chat that moved into it", () => {
    const user = removed(traces["its transcript names its branch"])
    const moving = { sessionId: user.other, gitBranch: "topic" }
    user.transcribe(join(user.folder, "trees/second"), ago(1.5), moving)
    expect(user.sessions()).toEqual([user.other])
  })

  it("is not taken for a deleted project that shares a common branch with it", () => {
    const user = removed(traces["a hook met it"])
    user.git(user.acme, "branch", "develop")
    user.transcribe(join(user.folder, "hobby/game"), ago(3), { gitBranch: "develop" })
    expect(user.rows()).toEqual(["blog 1", "game 1"])
  })

  it("gives way to another repository at its path, and writes that down once", () => {
    const user = removed(traces["a command ran meanwhile"])
    user.json(["report"])
    user.repository("trees/hotfix")
    const [live, lines] = [user.prompt(user.tree), () => stored(user).match(/recording\.(paused|resumed)/g)]
    const [fresh, before] = [user.transcribe(user.tree), lines()]
    expect([user.sessions(), lines()]).toEqual([[user.other, live, fresh], before])
  })
})

describe("a chat that moves into an excluded folder", () => {
  function imported(folder, records) {
    const user = working()
    exclude(user, "/clients")
    write(join(user.folder, folder, "a.jsonl"), jsonLines(records))
    const turns = user
      .json(["turns", "--period", "all"])
      .map(({ workedMs, outcome }) => [workedMs / 1000, outcome])
    return { turns, steps: stored(user).match(/agent\.acted/g).length }
  }

  it("loses what it does there, in Claude Code", () => {
    const [here, there] = ["/code/blog", "/clients/acme"].map((cwd) => claude("s", "s", { cwd }))
    const moving = [
      here.prompt(20),
      here.reply(22),
      ...there.tool(24, 26, "Read"),
      there.reply(28),
      there.duration(28, 8),
    ]
    expect(
      imported(".claude/projects", [
        ...here.turn(0, 5),
        ...moving,
        ...there.turn(40, 47),
        ...here.turn(60, 63),
      ]),
    ).toEqual({
      turns: [
        [5, "done"],
        [4, "unknown"],
        [3, "done"],
      ],
      steps: 3,
    })
  })

  it("loses what it does there, in Codex", () => {
    const turn = (id, from, cwd) => codex.turn(id, from, from + 5, [codex.context(from + 0.1, { cwd })])
    const records = [codex.meta(0, "c"), ...turn("a", 0, "/code/blog"), ...turn("b", 20, "/clients/acme")]
    expect(imported(".codex/sessions", records)).toEqual({ turns: [[5, "done"]], steps: 1 })
  })
})

it.each(["/src/acme", "**/ac*"])(
  "keeps out the time of the glob %s, though no hook or import met the folder",
  (glob) => {
    const user = working()
    exclude(user, glob)
    const elsewhere = user.prompt("/src/blog")
    user.transcribe("/src/acme/api", Date.now() - 50)
    exclude(user)
    const also = user.prompt("/src/blog")
    const after = user.transcribe("/src/acme/api")
    for (const _read of [1, 2]) {
      expect(user.sessions()).toEqual([elsewhere, also, after])
      rmSync(join(user.home, "cache"), { recursive: true })
    }
    expect(textUnder(user.home)).not.toContain(`\n${glob}\n`)
    expect(textUnder(join(user.home, "excluded"))).toBe("")
  },
)

it("follows a link that lies deep in an excluded folder, in hooks too", () => {
  const user = working()
  const acme = user.repository("disk/acme")
  mkdirSync(join(user.folder, "clients/big"), { recursive: true })
  symlinkSync(acme, join(user.folder, "clients/big/acme"), "junction")
  user.json(["config", "set", "excludePaths", "~/clients/**"])
  user.prompt(acme)
  user.transcribe(acme, ago(1))
  expect([user.sessions(), stored(user).match(/recording\.\w+/g)]).toEqual([[], ["recording.paused"]])
})

it("keeps to the first list where excludePaths is given twice", () => {
  const user = working()
  write(join(user.home, "config.json"), '{"excludePaths": ["/clients"], "excludePaths": ["/x"]}')
  user.prompt("/clients/acme")
  expect(stored(user)).not.toContain("acme")
  expect(user.lull(["report"]).stderr).toContain("excludePaths is given twice")
})

describe("an export is imported without what excludePaths covers", () => {
  it.each([
    ["by its name", "acme", () => {}],
    ["by the end of a path", "~/clients/acme/**", () => {}],
    ["by its repository", "~/clients/**", (to, acme) => to.repository("clients/renamed", acme)],
  ])("%s", (_, glob, prepare) => {
    const [from, to] = [working(), working()]
    const acme = from.repository("acme")
    from.transcribe(acme, ago(2))
    const kept = from.transcribe(from.repository("blog"), ago(1))
    const file = write(join(to.folder, "all.json"), from.lull(["export", "events"]).stdout)
    prepare(to, acme)
    exclude(to, glob)
    expect(to.json(["import", file])).toMatchObject({ excluded: 3 })
    exclude(to)
    to.json(["import", file])
    expect([to.sessions(), stored(to).includes("acme")]).toEqual([[kept], false])
  })
})

it("stores no project and no path while the settings are broken and none were ever good", () => {
  const user = working()
  write(join(user.home, "config.json"), '{ excludePaths: ["~/clients"] ')
  const chat = user.prompt(user.repository("blog"))
  expect(stored(user)).toContain(chat)
  expect(stored(user)).not.toMatch(/blog|"project"/)
})

it("answers from what is stored while another lull holds the lock, and says so", () => {
  const user = working()
  const before = user.transcribe("/src/shop", ago(2))
  user.json(["report"])
  user.transcribe("/src/shop", ago(1))
  write(join(user.home, "run/import.lock"), `${process.pid}\n`)
  const { stdout, stderr } = user.lull(["turns", "--json"])
  expect(JSON.parse(stdout).map(({ session }) => session)).toEqual([before])
  expect(stderr).toBe(
    `lull: Another lull (process ${process.pid}) is importing or erasing. This is what was stored before.\n`,
  )
})

it("says that it waits, where it cannot do without the lock", async () => {
  const user = working()
  const chat = user.transcribe("/src/shop", ago(1))
  const lock = write(join(user.home, "run/import.lock"), `${process.pid}\n`)
  const importing = user.start(["import"])
  expect(`${await once(importing.stderr, "data")}`).toContain("Waiting for it to finish.")
  rmSync(lock)
  await once(importing, "exit")
  expect(stored(user)).toContain(chat)
})
