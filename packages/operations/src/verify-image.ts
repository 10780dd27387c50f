import { join } from "node:path"
import { type OutdoorTask, SECOND_MS } from "@lull/core/internal"
import { createVerifier, type Judgement } from "@lull/verifier"
import type { Caller } from "./caller.ts"
import { explaining } from "./explaining.ts"
import type { Trial } from "./history.ts"
import { causeOf, type Expected, readPhoto, sortedFiles } from "./photo-files.ts"
import { currentSettings } from "./settings.ts"

export type JudgedImage = Judgement & { readonly task: string; readonly model: string }
export type ScoredPhoto = Judgement & {
  readonly file: string
  readonly task: string
  readonly expected: Expected
}
export type ModelScore = Awaited<ReturnType<typeof scoreModel>>

function verifierOf(caller: Caller, { overrides }: Trial) {
  const { model, timeoutSeconds } = currentSettings(caller, overrides).verifier
  const timeoutMs = timeoutSeconds * SECOND_MS
  return { model, ...createVerifier({ host: caller.env.OLLAMA_HOST, model, timeoutMs }) }
}

/** Judges one file as strict mode would. Nothing is stored, and no lock is lifted. */
export async function verifyImage(caller: Caller, path: string, task: OutdoorTask, trial: Trial) {
  const photo = readPhoto(path)
  if (typeof photo === "string") throw new Error(`Cannot judge ${path}. ${photo}`)
  const { model, verify } = verifierOf(caller, trial)
  const judgement = await verify(photo, task)
  return { ...judgement, task: task.id, model } satisfies JudgedImage
}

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
export async function scoreModel(
  caller: Caller,
  folder: string,
  task: OutdoorTask,
  trial: Trial,
  onPhoto: (photo: ScoredPhoto) => void,
) {
  const files = explaining(
    (error) => `Cannot read ${folder}. ${causeOf(error)}`,
    () => sortedFiles(folder),
  )
  const howToSort = "Sort the photos into folders named pass and refuse."
  if (!files.some(({ expected }) => expected))
    throw new Error(`${folder} holds no sorted photo. ${howToSort}`)

  const { model, ready, warm, verify } = verifierOf(caller, trial)
  const { message } = await ready()
  if (message) throw new Error(message)
  // As at a lock, so that the first photo's time is not the model's loading.
  await warm()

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
        ...(await verify(photo, asked)),
      }
      photos.push(scored)
      onPhoto(scored)
    }
  }
  if (photos.length === 0) {
    const first = skipped.slice(0, 1).map(({ file, reason }) => `${file}: ${reason}`)
    throw new Error(`No file in ${folder} can be judged. ${first}`)
  }
  return { model, ...totalsOf(photos), photos, skipped }
}
