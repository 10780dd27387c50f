import { spawn } from "node:child_process"
import * as Effect from "effect/Effect"

/** Gives what Node prints when it is run with `args`. The input goes by stdin, since other users can see arguments. */
export const outputOf = (args: readonly string[], input: unknown) =>
  Effect.async<string, unknown>((resume, signal) => {
    const child = spawn(process.execPath, args, {
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
      signal,
    })
    const chunks: Buffer[] = []
    child.stdout.on("data", (chunk) => chunks.push(chunk))
    child.on("error", (error) => resume(Effect.fail(error)))
    child.on("close", (code) =>
      resume(
        code === 0 ? Effect.succeed(Buffer.concat(chunks).toString()) : Effect.fail({ name: `exit ${code}` }),
      ),
    )
    child.stdin.on("error", () => {}).end(JSON.stringify(input))
  })
