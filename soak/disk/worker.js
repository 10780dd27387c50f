// Runs each scenario on a small file system that is full or read-only, mends that, and runs it again.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { seeded } from "@lull/core/internal/testing"
import { rehearse } from "../rehearse.js"
import { SCENARIOS } from "../scenarios.js"
import { assertKept, assertSame } from "../user.js"

const [folder, seed, size, only] = process.argv.slice(2)
const disk = join(folder, "mounted")
/** Seeds go round from no free block to nearly this many, so that the disk fills at different steps. */
const FREE_BLOCKS = 10
const mount = (...args) => execFileSync("mount", [...args, disk])

/** Each gives the way to mend it. */
const TROUBLES = {
  full: {
    words: /no space left/i,
    cause(seed) {
      const { bavail, bsize } = statfsSync(disk)
      const left = (seed + FREE_BLOCKS - 1) % FREE_BLOCKS
      writeFileSync(join(disk, "ballast"), Buffer.alloc((bavail - left) * bsize))
      return () => rmSync(join(disk, "ballast"))
    },
  },
  "read-only": {
    words: /read-only/i,
    cause() {
      mount("-o", "remount,bind,ro")
      return () => mount("-o", "remount,bind,rw")
    },
  },
}

/** Gives whether the command was refused. A few free blocks may be enough for it. */
function trial({ stages, meanwhile, undisturbed, userIn }, { words, cause }, seed) {
  const [user, victim] = [userIn(join(disk, "home")), seeded(seed).pick(stages)]
  let isRefused = false
  for (const stage of stages) {
    if (stage === victim) {
      const mend = cause(seed)
      const { status, stderr } = user.attempt(stage.step)
      const isHook = stage.step.args[0] === "hook"
      isRefused = isHook ? stderr !== "" : status !== 0
      assert.equal(status, isRefused && !isHook ? 1 : 0, `it exits with ${status}: ${stderr}`)
      if (isRefused)
        assert.ok(words.test(stderr) && !/^\s+at /m.test(stderr), `an unclear message: ${stderr}`)
      assertKept(user, stage.staying)
      // Reports must go on meanwhile.
      user.outcome()
      mend()
    }
    if (meanwhile) user.run(meanwhile)
    if (stage !== victim || isRefused) user.finish(stage.step)
  }
  assertSame(user.outcome(), undisturbed)
  return isRefused
}

const say = (text, again) => console.log(JSON.stringify({ text, again }))
const names = Object.keys(SCENARIOS).filter((name) => name === (only || name))
if (names.length === 0) say(`there is no scenario "${only}"`, `--only ${Object.keys(SCENARIOS).join("|")}`)
mkdirSync(disk)
for (const name of names) {
  const rehearsed = rehearse(SCENARIOS[name], folder)
  for (const [trouble, how] of Object.entries(TROUBLES)) {
    const trials = trouble === "full" ? Number(size) : 1
    let refusals = 0
    for (let own = Number(seed); own < Number(seed) + trials; own++) {
      mount("-t", "tmpfs", "-o", "size=2m", "soak")
      try {
        if (trial(rehearsed, how, own)) refusals++
      } catch (error) {
        say(`${name}, ${trouble}: ${error.message}`, `--only ${name} --seed ${own} --size 1`)
      }
      execFileSync("umount", [disk])
    }
    say(`${name}, ${trouble}: ${refusals} refusals in ${trials} trials`)
  }
}
