import { lstatSync, mkdirSync, readFileSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"
import { lacks } from "../../../test/support/system.ts"

it("sets, gets, lists and unsets", () => {
  const { lull, json, home } = newUser()
  expect(lull(["config", "path"]).stdout).toBe(`${join(home, "config.json")}\n`)
  expect(lull(["config", "get", "turns.lapseMinutes"]).stdout).toBe("60\n")
  lull(["config", "set", "turns.lapseMinutes", "90"])
  lull(["config", "set", "report.period", "7D"])
  expect(json(["config", "get", "turns"]).lapseMinutes).toBe(90)
  expect(json(["config", "list"])).toContainEqual(
    expect.objectContaining({ key: "report.period", value: "7d", default: "all" }),
  )
  expect(json(["config", "get", "turns.lapseMinutes", "--set", "turns.lapseMinutes=5"])).toBe(5)
  lull(["config", "unset", "turns.lapseMinutes"])
  expect(json(["config", "get", "turns.lapseMinutes"])).toBe(60)
})

it.skipIf(lacks("symbolic links"))("keeps comments, tabs, line ends and a link when it sets", () => {
  const { lull, home, folder } = newUser()
  const text = '{\r\n\t// mine\r\n\t"clock": {\r\n\t\t"pauseMinutes": 7, // why\r\n\t},\r\n}\r\n'
  const real = write(join(folder, "dotfiles/lull.json"), text)
  mkdirSync(home)
  symlinkSync(real, join(home, "config.json"))
  expect(lull(["config", "set", "clock.pauseMinutes", "8"]).status).toBe(0)
  expect(readFileSync(real, "utf8")).toBe(text.replace("7", "8"))
  expect(lstatSync(join(home, "config.json")).isSymbolicLink()).toBe(true)
})

it.each([
  ["a byte order mark", Buffer.from('\ufeff{"clock":{"pauseMinutes":7}}')],
  ["UTF-16", Buffer.from('\ufeff{"clock":{"pauseMinutes":7}}', "utf16le")],
  ["big-endian UTF-16", Buffer.from('\ufeff{"clock":{"pauseMinutes":7}}', "utf16le").swap16()],
  ["a dotted key", '{"$schema":"x","clock.pauseMinutes":7}'],
])("reads a file with %s", (_, content) => {
  const { json, home } = newUser()
  write(join(home, "config.json"), content)
  expect(json(["config", "get", "clock.pauseMinutes"])).toBe(7)
})

it.each([
  [
    '{\n"clock": {\n"pauseMinutes": "long"}}',
    /line 3: clock.pauseMinutes must be a number from 1 to 120, not "long"/,
  ],
  ['{\n"clock": {"pause": 3}}', /line 2: There is no setting "clock.pause". Allowed: .*clock.pauseMinutes/],
  ['{\n\n"clock": {"pauseMinutes": 3}', /line 3: This is not valid JSON: close brace expected/],
  ["[]", /line 1: Settings must be an object/],
])("names the line and what is allowed in %j", (content, message) => {
  const { lull, home } = newUser()
  write(join(home, "config.json"), content)
  expect(lull(["report"])).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) })
})

it("refuses a wrong key or value without touching the file, and can mend a wrong file", () => {
  const { lull, json, home } = newUser()
  const file = write(join(home, "config.json"), '{"clock": {"pauseMinutes": 0}, "turns": 4}')
  expect(lull(["config", "set", "report.period", "fortnight"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one of today, "),
  })
  expect(lull(["config", "set", "__proto__.x", "1"]).status).toBe(2)
  expect(readFileSync(file, "utf8")).toBe('{"clock": {"pauseMinutes": 0}, "turns": 4}')
  lull(["config", "set", "clock.pauseMinutes", "6"])
  lull(["config", "set", "turns.parkMinutes", "4"])
  expect(json(["config", "get", "turns.parkMinutes"])).toBe(4)
})

it("says what each excluded path covers on this machine", () => {
  const { lull, json, home, folder } = newUser()
  const [clients, acme] = [join(folder, "clients"), join(folder, "clients/acme")]
  const hobby = join(folder, "hobby/api")
  for (const each of [acme, hobby]) mkdirSync(each, { recursive: true })
  lull(["hook", "claude", "UserPromptSubmit"], { input: JSON.stringify({ session_id: "s", cwd: acme }) })
  write(join(home, "names/laptop/0123"), `${join(clients, "theirs")}\n`)
  const command = ["config", "set", "excludePaths", '["~/clients/**", "acme", "~/hobby/*", "~/cleints"]']
  const notes = [
    `~/clients/** covers the folder ${clients} and the known project ${acme}.`,
    `acme covers the known project ${acme}.`,
    `~/hobby/* covers the folder ${hobby} and no known project.`,
    "~/cleints covers no known project, and lull found no folder for it. Check its spelling.",
  ]
  expect(lull(command).stdout.trim().split("\n").slice(1)).toEqual(notes)
  expect(json(command)).toEqual({ key: "excludePaths", value: JSON.parse(command[3]), notes })
})

it("doubts no glob's spelling for a hidden folder, or for one that it cannot search for", () => {
  const { json, folder } = newUser()
  const hidden = join(folder, "clients/.acme")
  for (const each of [hidden, join(folder, "work/a/b/secret")]) mkdirSync(each, { recursive: true })
  const globs = ["~/clients/*", "secret", "~/work/**/secret", "~/wrok/**/secret"]
  const anywhere = "covers no known project. It will cover any folder that it matches, at any depth."
  expect(json(["config", "set", "excludePaths", JSON.stringify(globs)]).notes).toEqual([
    `~/clients/* covers the folder ${hidden} and no known project.`,
    `secret ${anywhere}`,
    `~/work/**/secret ${anywhere}`,
    "~/wrok/**/secret covers no known project, and lull found no folder for it. Check its spelling.",
  ])
})
