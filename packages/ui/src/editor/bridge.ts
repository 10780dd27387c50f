import type { Backend } from "../shell/backend.ts"
import type { FromView, ToView } from "./protocol.ts"

declare function acquireVsCodeApi(): { readonly postMessage: (message: FromView) => void }

export const { postMessage: tell } = acquireVsCodeApi()

/** Hears the extension. Gives back a way to stop. */
export function hear(listener: (message: ToView) => void): () => void {
  // The editor's own frame, which passes the messages on, has this page's origin.
  const onMessage = (event: MessageEvent<ToView>) => event.origin === origin && listener(event.data)
  addEventListener("message", onMessage)
  return () => removeEventListener("message", onMessage)
}

/** The daemon, by way of the extension, which alone has its token. */
export function editorBackend(): Backend {
  let lastId = 0
  return {
    call: (route, input) =>
      new Promise((resolve, reject) => {
        const id = ++lastId
        const stop = hear((message) => {
          if (!("id" in message) || message.id !== id) return
          stop()
          // As over HTTP, the daemon is trusted to give what its route declares.
          if (message.kind === "answer") resolve(message.output as Parameters<typeof resolve>[0])
          else reject(new Error(message.message))
        })
        tell({ kind: "call", id, route, input })
      }),
    follow(listener) {
      const stop = hear((message) => message.kind === "state" && listener(message.link, message.state))
      tell({ kind: "ready" })
      return stop
    },
  }
}
