import { AGENTS } from "./agents.js"
import { EEG } from "./eeg.js"
import { EXCHANGE } from "./exchange.js"
import { STORED } from "./stored.js"

/** `read(bytes, emptyFolder)` gives nothing for input that it took whole, or else says why not, or throws `refusal`. */
export const TARGETS = { ...STORED, ...AGENTS, ...EEG, ...EXCHANGE }
