import type { FocusReport } from "@lull/client/plain"
import type { Daemon } from "../window.ts"

/** The last 7 days. As in the views, the daemon is trusted to give what its route declares. */
export const weekReport = async (daemon: Daemon) =>
  (await daemon.request("GET /api/focus", { period: "7d" })) as FocusReport
