import { execFileSync } from "node:child_process"
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { parseLedger } from "@lull/core"
import { describe, expect, it } from "vitest"
import { filesUnder, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { lacks } from "../../../test/support/system.ts"
import { neverMake } from "../src/append/disk.ts"
import { appendEvents, namesIn } from "../src/append/index.ts"

const sign = (iso) => ({ surface: "terminal", at: Date.parse(iso), type: "user.acted" })

describe("appending", () => {
  it("files each event by its UTC day, type and time first, with an id", () => {
    const home = join(tempDir(), "home")
    appendEvents(home, [sign("2026-03-02T23:59:59.999Z"), { ...sign("2026-03-03T00:00:00Z"), id: "mine" }])
    const machine = readFileSync(join(home, "machine"), "utf8").trim()
    const day = (date) => readFileSync(join(home, "ledger", machine, `events-${date}.jsonl`), "utf8")
    expect(day("2026-03-02")).toMatch(
      /^{"type":"user.acted","at":1772495999999,"surface":"terminal","id":"\w{16}"}\n$/,
    )
    expect(JSON.parse(day("2026-03-03")).id).toBe("mine")
    if (!lacks("file modes and owners")) expect(statSync(home).mode & 0o777).toBe(0o700)
  })

  it("makes what is missing within a folder that it must never make, but not that folder", () => {
    const home = tempDir()
    neverMake(home)
    appendEvents(home, [sign("2026-03-02T10:00:00Z")])
    expect(textUnder(join(home, "ledger"))).toContain("user.acted")
    rmSync(home, { recursive: true })
    expect(() => appendEvents(home, [sign("2026-03-02T11:00:00Z")])).toThrow("ENOENT")
    expect(existsSync(home)).toBe(false)
  })

  it("begins on a new line after a crash left half of one", () => {
    const home = tempDir()
    write(join(home, "machine"), "desk\r\n")
    const file = write(join(home, "ledger/desk/events-2026-03-02.jsonl"), '{"type":"user.acted","at":17')
    appendEvents(home, [sign("2026-03-02T10:00:00Z")])
    expect(parseLedger(readFileSync(file, "utf8"))).toMatchObject({
      events: [{ at: 1772445600000 }],
      skippedLines: 1,
    })
  })

  it("writes nothing of a batch that holds an invalid or an oversized event", () => {
    const home = tempDir()
    const good = sign("2026-03-02T10:00:00Z")
    expect(() => appendEvents(home, [good, { ...good, surface: "fridge" }])).toThrow(/no valid "user.acted"/)
    expect(() => appendEvents(home, [good, { ...good, project: "é".repeat(1500) }])).toThrow(/3000 bytes/)
    expect(filesUnder(home)).toEqual([])
  })
})

describe("names", () => {
  const git = (cwd, ...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd,
      stdio: "pipe",
    })

  it.skipIf(lacks("git"))(
    "gives a repository, its subfolders, its worktrees and a link to it one project",
    () => {
      const base = tempDir()
      const repo = join(base, "shop")
      mkdirSync(join(repo, "src"), { recursive: true })
      git(repo, "init")
      git(repo, "commit", "--allow-empty", "-m", "first")
      git(repo, "worktree", "add", join(base, "fix"))
      symlinkSync(repo, join(base, "link"), "junction")
      const { place } = namesIn(tempDir())
      const main = place(repo)
      expect(main).toEqual({ project: expect.stringMatching(/^[0-9a-f]{16}$/) })
      for (const folder of ["shop/src", "shop/deleted/since", "link/src"])
        expect(place(join(base, folder))).toEqual(main)
      expect(place(join(base, "fix"))).toEqual({ project: main.project, folder: expect.any(String) })
      expect(place(base).project).not.toBe(main.project)
    },
  )

  it("keys ids to the home, keeps them when names are deleted, and notes no file's path", () => {
    const home = tempDir()
    const id = namesIn(home).file("/src/secret.ts")
    const { project } = namesIn(home).place("C:\\src\\shop")
    expect(textUnder(home)).not.toContain("secret")
    expect(textUnder(join(home, "names"))).toContain("C:\\src\\shop")
    rmSync(join(home, "names"), { recursive: true })
    expect([namesIn(home).file("/src/secret.ts"), namesIn(home).place("C:\\src\\shop").project]).toEqual([
      id,
      project,
    ])
    expect(namesIn(tempDir()).file("/src/secret.ts")).not.toBe(id)
  })
})
