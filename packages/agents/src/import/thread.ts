import { workerData } from "node:worker_threads"
import { namesIn } from "@lull/ledger/internal/append"
import { readBeside, type Shared } from "./read-ahead.ts"

/** Helps the import that started this worker thread. It has no SQLite, and leaves databases to that import. */
export function readOnThisThread(): void {
  const shared: Shared = workerData
  readBeside(shared, { fileId: namesIn(shared.home).localFile, now: shared.now })
}
