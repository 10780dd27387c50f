import { delimiter, join } from "node:path"
import { expect, it } from "vitest"
import { textUnder, write } from "../support/files.ts"
import { newUser } from "../support/lull.ts"
import { newStage, otherProgram, runTurn } from "./drivers/host.ts"
import { openSession } from "./drivers/terminal.ts"
import { stored } from "./ledger.ts"
import { anthropic } from "./model/anthropic.ts"
import { say, tool } from "./model/steps.ts"

const MODEL = "claude-haiku-4-5"
const PROMPT = "CANARY prompt"
const NODE_22 = process.env.NODE_22_DIR

/** Each sets its agent up for a model at `url`, and gives its arguments and its tool for reading a file. */
const AGENTS = {
  cline({ url, put }) {
    const settings = { provider: "anthropic", apiKey: "none", model: MODEL, baseUrl: `${url}/v1` }
    const anthropic = { settings, updatedAt: new Date().toISOString(), tokenSource: "manual" }
    put(
      ".cline/data/settings/providers.json",
      JSON.stringify({ version: 1, lastUsedProvider: "anthropic", providers: { anthropic } }),
    )
    const last = tool("submit_and_exit", { summary: "CANARY: all is done and checked", verified: true })
    return { args: [], read: ["read_files", "files", (path) => [{ path }]], last }
  },
  pi({ url, put }) {
    const mock = { baseUrl: url, api: "anthropic-messages", apiKey: "none", models: [{ id: MODEL }] }
    put(".pi/agent/models.json", JSON.stringify({ providers: { mock } }))
    return {
      args: ["-p", "--provider", "mock", "--model", MODEL],
      env: { PI_OFFLINE: "1" },
      read: ["read", "path"],
    }
  },
  qwen: ({ url }) => ({
    args: ["--auth-type", "anthropic", "-p"],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "none", ANTHROPIC_MODEL: MODEL },
    read: ["read_file", "file_path"],
    hasHooks: true,
  }),
  kimi({ url, put }) {
    const provider = `[providers.mock]\ntype = "anthropic"\nbase_url = "${url}"\napi_key = "none"`
    const model = `[models.mine]\nprovider = "mock"\nmodel = "${MODEL}"\nmax_context_size = 200000`
    put(".kimi-code/config.toml", `default_model = "mine"\n${provider}\n${model}\n`)
    return { args: ["-p"], read: ["Read", "path"] }
  },
  kilo({ url, put }) {
    const mock = {
      npm: "@ai-sdk/anthropic",
      options: { baseURL: `${url}/v1`, apiKey: "none" },
      models: { [MODEL]: {} },
    }
    put(
      "project/kilo.json",
      JSON.stringify({ provider: { mock }, enabled_providers: ["mock"], model: `mock/${MODEL}` }),
    )
    const off = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"]
    return {
      args: ["run"],
      env: Object.fromEntries(off.map((name) => [`KILO_DISABLE_${name}`, "1"])),
      read: ["read", "filePath"],
    }
  },
}

const withNode22 = (env) => ({ ...env, PATH: [join(NODE_22, "bin"), env.PATH].join(delimiter) })

if (!NODE_22)
  console.warn(
    "Skipping Cline, Pi, Qwen Code, Kimi Code and Kilo: they need Node 22, and micromamba is missing.",
  )

it.skipIf(!NODE_22).for(Object.keys(AGENTS))(
  "has a turn of the real %s once, with its project and cost",
  async (agent) => {
    const user = newUser()
    const stage = await newStage(user, anthropic)
    const put = (path, text) => write(join(user.folder, path), text)
    const { args, env, read, hasHooks, last = say("CANARY") } = AGENTS[agent]({ url: stage.model.url, put })
    if (hasHooks) user.json(["install", agent])
    const [name, field, named = String] = read
    const steps = [tool(name, { [field]: named(put("project/CANARY.txt", "CANARY")) }), last]
    await runTurn({ ...stage, env: withNode22({ ...user.env, ...env }) }, steps, otherProgram(agent), [
      ...args,
      PROMPT,
    ])
    expect(stored(user, "turn.ended")).toHaveLength(hasHooks ? 1 : 0)

    expect(user.json(["turns"])).toMatchObject([{ agent, outcome: "done", projectName: "project" }])
    expect(user.json(["report"])).toMatchObject({
      counters: { read: 1 },
      models: [{ model: MODEL, usage: { inputTokens: 2, outputTokens: 2, costUsd: 0.000012 } }],
    })
    expect(textUnder(join(user.home, "ledger"))).not.toContain("CANARY")
  },
)

it.skipIf(!NODE_22)("sees the real Kimi Code wait for a permission, and go on", async () => {
  const user = newUser()
  const stage = await newStage(user, anthropic)
  AGENTS.kimi({ url: stage.model.url, put: (path, text) => write(join(user.folder, path), text) })
  const kimi = await openSession(
    { ...stage, env: withNode22(user.env) },
    [otherProgram("kimi")],
    "Trust this",
  )
  kimi.press("Enter")
  await kimi.shows("context:")
  await kimi.prompt(PROMPT, [tool("Bash", { command: "touch made" }), say("All done")])
  await kimi.shows("Approve once")
  const chat = () => user.json(["status"]).agents[0]
  await expect.poll(chat, { timeout: 20_000 }).toMatchObject({ state: "blocked", blockedOn: "permission" })
  kimi.press("Enter")
  await expect.poll(chat, { timeout: 20_000 }).toMatchObject({ state: "done" })
  expect(user.json(["report"])).toMatchObject({
    measuredBlocks: { count: 1 },
    estimatedWaitedMs: 0,
    workWithUnknownWaitsMs: 0,
  })
})
