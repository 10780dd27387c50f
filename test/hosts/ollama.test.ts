import { spawn } from "node:child_process"
import { createHash } from "node:crypto"
import { once } from "node:events"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest"
import { OUTDOOR_TASKS } from "../../packages/core/src/index.ts"
import { createVerifier } from "../../packages/verifier/src/index.ts"
import { shownProblem } from "../../packages/verifier/src/model.ts"
import { tempDir } from "../support/files.ts"
import { PHOTO, startOllama } from "../support/ollama.ts"
import { PATIENCE_MS } from "./drivers/host.ts"
import { randomModel } from "./drivers/random-model.ts"

const folder = process.env.OLLAMA_DIR
if (!folder)
  console.warn("Skipping the Ollama tests: `npm run test:hosts` needs micromamba on PATH for them.")

const [TASK] = OUTDOOR_TASKS

describe.skipIf(!folder)("the real Ollama", () => {
  let [server, host, log] = [null, "", ""]
  const verifierOf = (model) => createVerifier({ host, model, timeoutMs: PATIENCE_MS })

  async function call(path, body) {
    const response = await fetch(`http://${host}/api/${path}`, body && { method: "POST", body })
    const answer = await response.text()
    if (!response.ok) throw new Error(`${path}: ${answer}`)
    return answer && JSON.parse(answer)
  }
  const create = (model, from) => call("create", JSON.stringify({ model, stream: false, ...from }))

  async function createRandom(model, canSee) {
    const file = randomModel({ canSee })
    const digest = `sha256:${createHash("sha256").update(file).digest("hex")}`
    await call(`blobs/${digest}`, file)
    // With more threads than free cores, each token waits for the scheduler.
    await create(model, { files: { "model.gguf": digest }, parameters: { num_thread: 1 } })
  }

  beforeAll(async () => {
    const env = { HOME: tempDir(), OLLAMA_HOST: "127.0.0.1:0", OLLAMA_NO_CLOUD: "1" }
    server = spawn(join(folder, "bin/ollama"), ["serve"], { env, stdio: ["ignore", "ignore", "pipe"] })
    server.stderr.on("data", (chunk) => {
      log += chunk
    })
    const LISTENING = /Listening on (\S+) /
    await vi.waitFor(() => expect(log).toMatch(LISTENING), PATIENCE_MS)
    host = LISTENING.exec(log)[1]
    await createRandom("seeing", true)
    await createRandom("blind", false)
  })

  afterAll(async () => {
    if (server?.kill()) await once(server, "exit")
  })

  it("names the pull for a missing model", async () => {
    const { ready, verify } = verifierOf("gemma4:e4b")
    const message = expect.stringContaining("ollama pull gemma4:e4b")
    expect(await ready()).toEqual({ isReady: false, message })
    expect(await verify(PHOTO, TASK)).toMatchObject({ verdict: "unclear", reason: message })
  })

  it("tells a model that can see from one that cannot", async () => {
    expect(await verifierOf("seeing").ready()).toEqual({ isReady: true, message: null })
    expect((await verifierOf("blind").ready()).message).toContain("cannot see")
  })

  it("has the model loaded after warming, for as long as a lock lasts", async () => {
    await verifierOf("seeing").warm()
    const { models } = await call("ps")
    expect(models, log).toMatchObject([{ name: "seeing:latest" }])
    expect(Date.parse(models[0].expires_at)).toBeGreaterThan(Date.now() + 20 * 60_000)
  })

  it("takes the question, and the cut-off babble of random weights is no pass", async () => {
    const judged = await verifierOf("seeing").verify(PHOTO, TASK)
    expect(judged).toMatchObject({
      verdict: "unclear",
      gate: "outdoors",
      reason: expect.stringContaining("cut off"),
    })
  })

  it("passes on what the server says of a broken image", async () => {
    const judged = await verifierOf("seeing").verify(PHOTO.subarray(0, 20), TASK)
    expect(judged).toMatchObject({
      verdict: "unclear",
      reason: expect.stringMatching(/could not use seeing: .*unexpected EOF/),
    })
  })

  it("marks a remote model behind a plain name, which gets no photo", async ({ onTestFinished }) => {
    const remote = await startOllama()
    onTestFinished(remote.close)
    await create("plain", {
      from: "gemma4:e4b",
      remote_host: remote.host,
      info: { capabilities: ["completion", "vision"] },
    })
    // With its cloud switched off, as here, the server lists such a model but will not show it.
    const listed = (await call("tags")).models.find(({ name }) => name === "plain:latest")
    expect(shownProblem(listed, "plain")).toContain("runs in a cloud")
    expect(await verifierOf("plain").verify(PHOTO, TASK)).toMatchObject({ verdict: "unclear", gate: null })
    expect(remote.requests).toEqual([])
  })
})
