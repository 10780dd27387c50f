import { posix } from "node:path"
import type { RemoteFiles } from "./remote-files.ts"

/** Where the other side's `~/.lull` is, and which link is missing, in words for the user. */
type Found = { readonly path?: string; readonly missing: string | null }
type Candidate = { readonly path: string; readonly state: "absent" | "unreadable" | "present" }

const INSTALL = "`lull install` in a terminal there"
/** Installing hooks leaves a file in this folder for each place that they went. */
const RECEIPTS = "installs"
const SIGNS_OF_LULL = ["machine", "config.json", RECEIPTS]
const IN_A_USERS_FOLDER = /^\/(root|(\w:\/)?(home|Users)\/[^/]+)(\/|$)/

const withParents = (path: string): string[] =>
  posix.dirname(path) === path ? [path] : [path, ...withParents(posix.dirname(path))]

async function candidateIn(files: RemoteFiles, folder: string): Promise<Candidate> {
  const path = posix.join(folder, ".lull")
  try {
    const names = await files.list(path)
    return { path, state: SIGNS_OF_LULL.some((name) => names.includes(name)) ? "present" : "absent" }
  } catch {
    return { path, state: "unreadable" }
  }
}

async function usersFolders(files: RemoteFiles): Promise<string[]> {
  const under = async (parent: string) =>
    (await files.list(parent).catch(() => [])).map((name) => posix.join(parent, name))
  return ["/root", ...(await under("/home")), ...(await under("/Users"))]
}

/** Looks above the workspace first. Any other user's folder is taken only if it is the one with lull. */
export async function findHome(files: RemoteFiles, workspace: string): Promise<Found> {
  const lookIn = (folders: string[]) => Promise.all(folders.map((folder) => candidateIn(files, folder)))
  const near = (await lookIn(withParents(workspace))).find(({ state }) => state !== "absent")
  const candidates = near ? [near] : await lookIn(await usersFolders(files))
  const [one, ...others] = candidates.filter(({ state }) => state === "present").map(({ path }) => path)

  if (others.length > 0) {
    const paths = [one, ...others].join(", ")
    return {
      missing: `lull cannot tell which is yours on the remote machine: ${paths}. Open a folder in your home there.`,
    }
  }
  if (one) {
    const hasHooks = (await files.list(posix.join(one, RECEIPTS))).length > 0
    return {
      path: one,
      missing: hasHooks ? null : `The agents on the remote machine have no hooks. Run ${INSTALL}.`,
    }
  }
  if (near) {
    return {
      missing: `lull cannot read ${near.path} on the remote machine. Check the connection, or run \`sudo chown -R "$USER" ${near.path}\` there.`,
    }
  }
  // Other users' folders are closed as a rule, so that alone says nothing.
  const asWhom = IN_A_USERS_FOLDER.test(workspace) ? "" : ", as the user that this window connects as"
  return {
    missing: `lull is not on the remote machine, so its agents are not seen. Install lull and run ${INSTALL}${asWhom}.`,
  }
}
