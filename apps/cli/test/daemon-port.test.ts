import { once } from "node:events"
import { createServer } from "node:net"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

it("names a ports.daemon that is taken", async () => {
  const server = createServer().listen(0, "127.0.0.1")
  onTestFinished(() => void server.close())
  await once(server, "listening")
  const { port } = Object(server.address())
  const { home, lull } = newUser()
  write(join(home, "config.json"), JSON.stringify({ ports: { daemon: port } }))
  expect(lull(["daemon", "start"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`Port ${port} is taken.*ports\\.daemon`),
  })
})
