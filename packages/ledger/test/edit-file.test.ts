import { spawnSync } from "node:child_process"
import { fsyncSync, linkSync, readdirSync, readFileSync, renameSync } from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { editFile } from "../src/edit-file.ts"

vi.mock("node:fs", async (original) => {
  const fs = await original()
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync), renameSync: vi.fn(fs.renameSync) }
})

it("flushes the new content before it replaces the old", () => {
  editFile(write(join(tempDir(), "file"), "old"), ["new"])
  expect(fsyncSync).toHaveBeenCalledBefore(renameSync)
})

it.each(["", "ab", "longer than before, and ünïcödé"])("gives every hard link the content %j", (text) => {
  const folder = tempDir()
  linkSync(write(join(folder, "a"), "the old"), join(folder, "b"))
  editFile(join(folder, "a"), [text])
  expect([readFileSync(join(folder, "b"), "utf8"), readdirSync(folder)]).toEqual([text, ["a", "b"]])
})

it.runIf(process.platform === "linux")(
  "keeps a file's access control list and extended attributes",
  ({ skip }) => {
    const path = write(join(tempDir(), "file"), "the old and longer")
    const run = (program, ...args) => spawnSync(program, [...args, path], { encoding: "utf8" })
    const made = [run("setfacl", "-m", "u:12345:r"), run("setfattr", "-n", "user.tag", "-v", "red")]
    skip(
      made.some(({ status }) => status !== 0),
      "needs setfacl, setfattr and a file system that has both",
    )
    const before = run("getfattr", "--dump", "--match=-").stdout
    editFile(path, ["new"])
    expect(before).toMatch(/posix_acl_access.*user\.tag/s)
    expect([run("getfattr", "--dump", "--match=-").stdout, readFileSync(path, "utf8")]).toEqual([
      before,
      "new",
    ])
  },
)

it("leaves the file as it was when its content breaks off", () => {
  const folder = tempDir()
  function* pieces() {
    yield "half"
    throw Object.assign(new Error("no ledger"), { code: "EACCES" })
  }
  expect(() => editFile(write(join(folder, "a"), "old"), pieces())).toThrow("no ledger")
  expect([readFileSync(join(folder, "a"), "utf8"), readdirSync(folder)]).toEqual(["old", ["a"]])
})
