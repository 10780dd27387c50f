import { AGENTS } from "./agents.js"
import { CLIENTS } from "./clients.js"
import { DAEMON } from "./daemon.js"
import { DESKTOP } from "./desktop.js"
import { EEG } from "./eeg.js"
import { EXCHANGE } from "./exchange.js"
import { OPENCODE } from "./opencode.js"
import { OWN_FILES } from "./own-files.js"
import { STORED } from "./stored.js"
import { TEXTS } from "./texts.js"
import { VERIFIER } from "./verifier.js"

/**
 * `read(bytes, emptyFolder, unchangedSample)` gives nothing for input that it took whole, or else says why not, or
 * throws `refusal`. Where another process does the reading, `usage()` tells what that one has used.
 * A target that begins with no samples makes them in `prepare(lastingFolder)`.
 */
export const TARGETS = {
  ...STORED,
  ...OWN_FILES,
  ...AGENTS,
  ...OPENCODE,
  ...EEG,
  ...EXCHANGE,
  ...TEXTS,
  ...VERIFIER,
  ...DESKTOP,
  ...CLIENTS,
  ...DAEMON,
}
