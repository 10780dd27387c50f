import { type FSWatcher, readdirSync, statSync, watch } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"

/** A tool step calls nobody, and to take one in costs ten times as much as to record it. So a run of them is taken in at once. */
const STEPS_MS = 250

/**
 * Calls back when the settings or any machine's events may have changed. Where it cannot, polls must do.
 * It gives a function that says that the next change is only a tool step.
 */
export const watchHome = (home: string, onChange: () => void) =>
  Effect.suspend(() => {
    const ledger = join(home, "ledger")
    const watchers = new Map<string, { readonly inode: number; readonly watcher: FSWatcher }>()
    let pending: NodeJS.Immediate | undefined
    let delayed: NodeJS.Timeout | undefined
    let isStep = false

    function tell() {
      clearTimeout(delayed)
      delayed = undefined
      onChange()
    }

    // Node hands over a burst of changes in one go, and serves no request until each has been dealt with.
    function tellOnce() {
      pending ??= setImmediate(() => {
        if (isStep) delayed ??= setTimeout(tell, STEPS_MS)
        else tell()
        ;[pending, isStep] = [undefined, false]
      })
    }

    function forget(folder: string) {
      watchers.get(folder)?.watcher.close()
      watchers.delete(folder)
    }

    function add(folder: string, listener: () => void) {
      try {
        const inode = statSync(folder).ino
        if (watchers.get(folder)?.inode === inode) return
        forget(folder)
        watchers.set(folder, { inode, watcher: watch(folder, listener).on("error", () => forget(folder)) })
        if (folder === ledger) addMachines()
      } catch {
        forget(folder)
      }
    }

    function addMachines() {
      for (const machine of readdirSync(ledger)) add(join(ledger, machine), tellOnce)
    }

    // A recursive watch would hold a handle for every file on Linux.
    function onNewFolders() {
      forget(ledger)
      add(ledger, onNewFolders)
      tellOnce()
    }

    add(home, onNewFolders)
    add(ledger, onNewFolders)
    function expectStep() {
      isStep = true
    }
    return Effect.acquireRelease(Effect.succeed(expectStep), () =>
      Effect.sync(() => {
        clearImmediate(pending)
        clearTimeout(delayed)
        for (const folder of [...watchers.keys()]) forget(folder)
      }),
    )
  })
