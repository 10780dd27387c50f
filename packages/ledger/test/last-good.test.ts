import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { defaultSettings } from "@lull/core"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { lacks } from "../../../test/support/system.ts"
import { readSettings, writeSetting } from "../src/ledger.ts"
import { lenientSettings } from "../src/settings/lenient.ts"

const GOOD = '{ "excludePaths": ["/old"], "clock": { "pauseMinutes": 7 }, "retention.stepsDays": 30 }'

/** A home in which only a hook has seen the good file. */
function homeAfter(good = GOOD) {
  const home = tempDir()
  const [file, copy] = [join(home, "config.json"), join(home, "config.last-good.json")]
  function read(content) {
    utimesSync(write(file, content), 1, 1)
    return lenientSettings(home)
  }
  if (good) read(good)
  return { home, file, copy, read }
}

const HOLDING = {
  isWhole: false,
  isBlind: false,
  settings: {
    enabled: true,
    excludePaths: ["/old"],
    clock: { pauseMinutes: 7 },
    retention: { stepsDays: 30 },
  },
}

describe("the last good settings hold", () => {
  it.each([
    "{ oops",
    "[]",
    "",
    " \n",
    '{ "clock.pauseMinutes": 9, "clok": 1 }',
    '{ "clock.pauseMinutes": 9999, "excludePaths": [] }',
    '{ "space.place": "moon" }',
    '{ "summary.at": "teatime" }',
    '{ "strict": { "enabled": false }, "summary.enabled": false, oops }',
    '{ // "excludePaths": ["/comment"]\n /* enabled: false */ oops }',
  ])("for %j", (text) => {
    const { home, read } = homeAfter()
    expect(read(text)).toMatchObject(HOLDING)
    expect(Effect.runSync(Effect.isFailure(readSettings(home)))).toBe(true)
    expect(lenientSettings(home)).toMatchObject(HOLDING)
  })

  it.each(["{", '"', "a", "/*", "a:", '"a ', " "])("for a megabyte of %j, and for more", (piece) => {
    const { read } = homeAfter()
    expect(read(piece.repeat(2 ** 20 / piece.length - 1))).toMatchObject(HOLDING)
    expect(read(piece.repeat(2 ** 20 + 1))).toMatchObject(HOLDING)
  })

  it.skipIf(lacks("named pipes in folders", "symbolic links")).each([
    ["a pipe", (file) => execFileSync("mkfifo", [file])],
    ["a folder", (file) => mkdirSync(file)],
    ["a link to nothing", (file) => symlinkSync(`${file}.gone`, file)],
    ["a link to itself", (file) => symlinkSync(file, file)],
  ])("for %s", (_, make) => {
    const { home, file } = homeAfter()
    rmSync(file)
    make(file)
    expect(lenientSettings(home)).toMatchObject(HOLDING)
  })

  it("while an editor has moved the file away to save it", async () => {
    const { home, file } = homeAfter()
    const script = `fs.rmSync(process.argv[1]); fs.writeSync(1, "moved")
      setTimeout(() => fs.writeFileSync(process.argv[1], "{ oops"), 50)`
    await once(spawn(process.execPath, ["-e", script, file]).stdout, "data")
    expect(lenientSettings(home)).toMatchObject(HOLDING)
  })
})

describe("a broken file adds to privacy", () => {
  it.each([
    ['{ excludePaths: ["~/new/**"] }'],
    ['{ "excludePaths: ["~/new/**"] }'],
    ['{ excludePaths": ["~/new/**"] }'],
    ['{ "excludePaths" ["~/new/**"], "clock.pauseMinutes" 4 }'],
    ['{ "excludePaths": "~/new/**", "report.period": "7d" }'],
    ['{ "excludePaths": ["/old" "~/new/**", ""] }'],
    ['{ "excludePaths": ["~/new/**],\n"report.period": "7d" }'],
    ["{ 'excludePaths': ['~/new/**'] }"],
    ["{ “excludePaths”: [“~/new/**”] }"],
    ["excludePaths = [~/new/**]"],
    ['{ "exclude_path": ["~/new/**"] }'],
    ['{ "exludePaths": ["~/new/**"] }'],
    ['{ "clock": { "pauseMinutes": 3, "excludePaths": ["~/new/**"] }'],
    [Buffer.from('\ufeff{ excludePaths: ["~/new/**"] }', "utf16le")],
    [Buffer.from('{ "excludePaths": ["~/new/**"] }', "utf16le").swap16()],
    [Buffer.from('{ "excludePaths": ["~/Müller"] }', "latin1"), "~/M*ller"],
    ['{ "excludePaths": ["C:\\Users\\me"] }', "C:\\Users\\me"],
  ])("with the exclusion in %s", (text, glob = "~/new/**") => {
    const { settings, isWhole } = homeAfter().read(text)
    expect([isWhole, settings.excludePaths]).toEqual([false, ["/old", glob]])
  })

  it.each([
    '{ "enabled": "false" }',
    "{ enabled: false }",
    '{ "Enabled": False }',
    '{ "enabled": 0 }',
    '{ "enabled" false }',
  ])("with %s", (text) => expect(homeAfter().read(text).settings.enabled).toBe(false))

  it("with files to ignore, and with no import", () => {
    const { settings } = homeAfter().read('{ editor: { ignoreFiles: "*.key" }, import: { auto: "no" } }')
    expect(settings.editor.ignoreFiles).toEqual([...defaultSettings.editor.ignoreFiles, "*.key"])
    expect(settings.import.auto).toBe(false)
  })

  it("and never turns recording on", () => {
    expect(homeAfter('{ "enabled": false }').read('{ "enabled": true, oops }').settings.enabled).toBe(false)
  })
})

it.each([
  [1, 30],
  [365, 365],
  [0, 0],
  ['"never"', 0],
])("takes a retention limit of %s from a broken file only if it erases less", (days, stepsDays) => {
  const text = `{ "retention": { "stepsDays": ${days}, "intervalsDays": 1 }, oops }`
  expect(homeAfter().read(text).settings.retention).toEqual({ stepsDays, intervalsDays: 0 })
  expect(homeAfter(null).read(text).settings.retention).toEqual(defaultSettings.retention)
})

describe("is blind", () => {
  it("with a broken file and no copy, and still keeps to what it can make out", () => {
    const { read } = homeAfter(null)
    expect(read('{ excludePaths: "/new" }')).toMatchObject({
      isBlind: true,
      settings: { excludePaths: ["/new"] },
    })
    expect(read("{}").isBlind).toBe(false)
  })

  it.each(["", "{ torn"])("with the damaged copy %j", (text) => {
    const { read, copy } = homeAfter()
    write(copy, text)
    expect(read("{ oops").isBlind).toBe(true)
  })

  it("not with no file, or with one that was always empty", () => {
    const { home, read } = homeAfter(null)
    const sound = { isBlind: false, isWhole: true, settings: defaultSettings }
    expect([lenientSettings(home), read("")]).toMatchObject([sound, sound])
  })
})

describe("the copy", () => {
  it.skipIf(lacks("file modes and owners"))(
    "is private, and is written only when the file has changed",
    () => {
      const { read, copy } = homeAfter()
      const { ino, mode } = statSync(copy)
      read(GOOD)
      expect([statSync(copy).ino, mode & 0o777]).toEqual([ino, 0o600])
    },
  )

  it("follows a command's read and its write", async () => {
    const { home, file, read } = homeAfter()
    write(file, Buffer.from('\ufeff{ "excludePaths": ["/read"] }', "utf16le"))
    await Effect.runPromise(readSettings(home, [{ key: "enabled", value: false }]))
    expect(read("{ oops").settings).toMatchObject({ enabled: true, excludePaths: ["/read"] })
    write(file, "{}")
    await Effect.runPromise(writeSetting(home, { key: "excludePaths", value: ["/written"] }))
    expect(read("{ oops").settings.excludePaths).toEqual(["/written"])
  })

  it("goes with a deleted file, which means the defaults", () => {
    const { home, file, copy } = homeAfter()
    rmSync(file)
    expect(lenientSettings(home)).toMatchObject({ isWhole: true, settings: defaultSettings })
    expect(existsSync(copy)).toBe(false)
  })
})
