import { spawnSync } from "node:child_process"
import { SECOND_MS } from "@lull/core/internal"
import type { Env } from "@lull/ledger/append"
import type { Pane } from "./pane.ts"
import { outputOf } from "./program.ts"

/** A server answers in milliseconds, unless it hangs. */
const TIMEOUT_MS = SECOND_MS / 2

export type Tmux = { readonly program: string; readonly socket: string }

export type Client = {
  readonly server: Tmux
  readonly tty: string
  readonly pid: number
  /** Its last key, to the second. */
  readonly keyAt: number
  /** The pane that it shows. */
  readonly pane: string
  readonly overSsh: boolean
  /** What its terminal says that it is. */
  readonly terminal: string
}

export const tmuxOf = ({ TMUX, tmux = "tmux" }: Pane): Tmux | undefined =>
  TMUX ? { program: tmux, socket: TMUX.replace(/,\d+,-?\d+$/, "") } : undefined

/** Without `-u`, tmux would print `_` for every letter that the caller's locale lacks. */
const argumentsFor = ({ socket }: Tmux, args: readonly string[]) => ["-u", "-S", socket, ...args]

/** What a tmux command prints. It fails with tmux's own words. */
export const askTmux = (server: Tmux, args: readonly string[], env: Env) =>
  outputOf([server.program, ...argumentsFor(server, args)], env, 4 * TIMEOUT_MS)

/** The same for a process that has nothing else to do, and saves a few milliseconds so. Undefined if it fails. */
export function askTmuxNow(server: Tmux, args: readonly string[], env: Env): string | undefined {
  const options = { env, encoding: "utf8", timeout: TIMEOUT_MS, killSignal: "SIGKILL" } as const
  const { status, stdout } = spawnSync(server.program, argumentsFor(server, args), options)
  return status === 0 ? stdout : undefined
}

function askPane(pane: Pane, format: string, env: Env): string | undefined {
  const server = tmuxOf(pane)
  if (!server || !pane.TMUX_PANE) return undefined
  return askTmuxNow(server, ["display-message", "-p", "-t", pane.TMUX_PANE, format], env)
}

export const paneName = (pane: Pane, env: Env) =>
  /^.+:\d+\.\d+$/m.exec(askPane(pane, "#{session_name}:#{window_index}.#{pane_index}", env) ?? "")?.[0]

export const paneTitle = (pane: Pane, env: Env) => askPane(pane, "#{pane_title}", env)

const CLIENT =
  "#{client_tty} #{client_pid} #{client_activity} #{pane_id} #{?SSH_CONNECTION,ssh,local} #{client_termname} #{client_termtype}"

/** The terminals that are attached, the one last typed in first. */
export async function clientsOf(server: Tmux, env: Env): Promise<Client[]> {
  const lines = await askTmux(server, ["list-clients", "-F", CLIENT], env).catch(() => "")
  return lines
    .split("\n")
    .map((line) => line.split(" "))
    .map(([tty = "", pid, seconds, pane = "", where, ...terminal]) => ({
      ...{ server, tty, pane, pid: Number(pid), keyAt: Number(seconds) * SECOND_MS },
      ...{ overSsh: where === "ssh", terminal: terminal.join(" ") },
    }))
    .filter(({ tty }) => tty.startsWith("/dev/"))
    .sort((a, b) => b.keyAt - a.keyAt)
}

/** tmux reads `#` as a format, `%` as a date, and a last `;` as the end of its command. */
const literal = (text: string) =>
  text
    .replace(/\p{Cc}/gu, " ")
    .replace(/[#%]/g, "$&$&")
    .replace(/;$/, "; ")

/** It stays in the client's status line for `ms`, or until the next key. */
export const showMessage = (
  { server, tty }: Pick<Client, "server" | "tty">,
  text: string,
  ms: number,
  env: Env,
) => askTmux(server, ["display-message", "-c", tty, "-d", `${ms}`, "--", literal(text)], env)
