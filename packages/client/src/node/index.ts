// Every command may load this, so it leaves out the typed client and its HTTP library.

export { NO_EEG } from "../eeg-status.ts"
export { pairingCode, wake } from "./browsers.ts"
export { eegStatus, playEeg, reconnectEeg } from "./eeg.ts"
export { DaemonFailed, ensureDaemon, type Launcher, stopDaemon } from "./ensure.ts"
export { findDaemon, probe, type Running } from "./find.ts"
export { dashboardLink } from "./link.ts"
export { type Listing, listingPath, logPath, readListing } from "./listing.ts"
