import { expect, onTestFinished } from "vitest"
import { fetchAfresh } from "../../../test/support/http.ts"
import { startOllama } from "../../../test/support/ollama.ts"
import { daemonUser, eventually } from "./running.ts"

export const strictly = (strict = {}, more = {}) => ({
  strict: { enabled: true, address: "127.0.0.1", pauseSeconds: 1, quietHours: "", ...strict },
  summary: { enabled: false },
  ...more,
})

/** A user at a paired browser, with a real daemon and a scripted model. Strict mode's trial comes at once. */
export async function phoneUser(settings: object = strictly()) {
  const ollama = await startOllama()
  onTestFinished(() => ollama.close())
  const user = daemonUser(settings, { OLLAMA_HOST: ollama.host })
  const { code } = user.json(["browser", "pair"])
  const headers = { authorization: "", "content-type": "application/json" }
  const url = (name) => `http://127.0.0.1:${user.listing().port}/extension/${name}`
  const post = async (name, body) =>
    (await fetchAfresh(url(name), { method: "POST", body: JSON.stringify(body), headers })).json()
  headers.authorization = `Bearer ${(await post("pair", { code })).token}`
  // The open stream is what makes it a browser.
  const { body } = await fetch(url("stream"), { headers })
  body?.pipeTo(new WritableStream()).catch(() => {})
  const seen = () => post("presence", { presence: "active" })
  return {
    ...user,
    ollama,
    seen,
    leaveTrial: async () => post("lock", { way: "leave-trial", lockAt: (await seen()).strict.lock.at }),
    /** Waits for the link in the QR code. */
    link: () =>
      eventually(async () => {
        const { phoneUrl } = await seen()
        expect(phoneUrl).toMatch(/^https:\/\/127\.0\.0\.1:\d+\/#[\w-]{24}$/)
        return phoneUrl
      }),
  }
}
