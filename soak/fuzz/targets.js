import { AGENTS } from "./agents.js"
import { DAEMON } from "./daemon.js"
import { EEG } from "./eeg.js"
import { EXCHANGE } from "./exchange.js"
import { OPENCODE } from "./opencode.js"
import { STORED } from "./stored.js"
import { TEXTS } from "./texts.js"
import { VERIFIER } from "./verifier.js"

/**
 * `read(bytes, emptyFolder, unchangedSample)` gives nothing for input that it took whole, or else says why not, or
 * throws `refusal`. Where another process does the reading, `usage()` tells what that one has used.
 */
export const TARGETS = {
  ...STORED,
  ...AGENTS,
  ...OPENCODE,
  ...EEG,
  ...EXCHANGE,
  ...TEXTS,
  ...VERIFIER,
  ...DAEMON,
}
