import { join } from "node:path"
import { type OutdoorTask, SECOND_MS } from "@lull/core/internal"
import { createVerifier, type Judgement } from "@lull/verifier"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type { Trial } from "./history.ts"
import { Host } from "./host.ts"
import { causeOf, type Expected, readPhoto, sortedFiles } from "./photo-files.ts"
import { currentSettings } from "./settings.ts"

class CannotVerify extends Data.TaggedError("CannotVerify")<{ readonly message: string }> {}

export type JudgedImage = Judgement & { readonly task: string; readonly model: string }
export type ScoredPhoto = Judgement & {
  readonly file: string
  readonly task: string
  readonly expected: Expected
}
export type ModelScore = Effect.Effect.Success<ReturnType<typeof scoreModel>>

const verifierOf = ({ overrides }: Trial) =>
  Effect.gen(function* () {
    const { model, timeoutSeconds } = (yield* currentSettings(overrides)).verifier
    const host = (yield* Host).env.OLLAMA_HOST
    return { model, ...createVerifier({ host, model, timeoutMs: timeoutSeconds * SECOND_MS }) }
  })

/** Judges one file as strict mode would. Nothing is stored, and no lock is lifted. */
export const verifyImage = (path: string, task: OutdoorTask, trial: Trial) =>
  Effect.gen(function* () {
    const photo = readPhoto(path)
    if (typeof photo === "string")
      return yield* new CannotVerify({ message: `Cannot judge ${path}. ${photo}` })
    const { model, verify } = yield* verifierOf(trial)
    const judgement = yield* Effect.promise(() => verify(photo, task))
    return { ...judgement, task: task.id, model } satisfies JudgedImage
  })

function totalsOf(photos: readonly ScoredPhoto[]) {
  const count = (expected: Expected, verdict?: Judgement["verdict"]) =>
    photos.filter((photo) => photo.expected === expected && photo.verdict === (verdict ?? photo.verdict))
      .length
  const times = photos.map(({ tookMs }) => tookMs)
  return {
    shouldPass: count("passed"),
    shouldRefuse: count("refused"),
    falsePasses: count("refused", "passed"),
    falseRefusals: count("passed", "refused"),
    unclear: count("passed", "unclear") + count("refused", "unclear"),
    meanMs: Math.round(times.reduce((sum, ms) => sum + ms, 0) / times.length),
    longestMs: Math.max(...times),
  }
}

/** Scores the model on photos that are sorted by the right answer. `task` is for those whose folder names none. */
export const scoreModel = (
  folder: string,
  task: OutdoorTask,
  trial: Trial,
  onPhoto: (photo: ScoredPhoto) => void,
) =>
  Effect.gen(function* () {
    const files = yield* Effect.try({
      try: () => sortedFiles(folder),
      catch: (error) => new CannotVerify({ message: `Cannot read ${folder}. ${causeOf(error)}` }),
    })
    const howToSort = "Sort the photos into folders named pass and refuse."
    if (!files.some(({ expected }) => expected))
      return yield* new CannotVerify({ message: `${folder} holds no sorted photo. ${howToSort}` })

    const { model, ready, warm, verify } = yield* verifierOf(trial)
    const { message } = yield* Effect.promise(ready)
    if (message) return yield* new CannotVerify({ message })
    // As at a lock, so that the first photo's time is not the model's loading.
    yield* Effect.promise(warm)

    const photos: ScoredPhoto[] = []
    const skipped: { file: string; reason: string }[] = []
    for (const { file, expected, task: asked = task } of files) {
      const photo = expected ? readPhoto(join(folder, file)) : howToSort
      if (typeof photo === "string") skipped.push({ file, reason: photo })
      else if (expected) {
        const scored = {
          file,
          task: asked.id,
          expected,
          ...(yield* Effect.promise(() => verify(photo, asked))),
        }
        photos.push(scored)
        onPhoto(scored)
      }
    }
    if (photos.length === 0) {
      const first = skipped.slice(0, 1).map(({ file, reason }) => `${file}: ${reason}`)
      return yield* new CannotVerify({ message: `No file in ${folder} can be judged. ${first}` })
    }
    return { model, ...totalsOf(photos), photos, skipped }
  })
