import { join } from "node:path"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { locate } from "../src/append/repository.ts"

it("walks up to a repository, but not from a path that no folder can have", () => {
  const root = tempDir()
  write(join(root, ".git/HEAD"), "")
  const [deep, absurd] = [join(root, "a/".repeat(100)), join(root, "a/".repeat(100_000))]
  expect(locate(deep).root).toBe(root)
  expect(locate(absurd).root).toBe(absurd)
})
