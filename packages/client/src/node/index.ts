// Every command may load this, so it leaves out the typed client and its HTTP library.

export { pairingCode, wake } from "./browsers.ts"
export { DaemonFailed, ensureDaemon, type Launcher, stopDaemon } from "./ensure.ts"
export { findDaemon, probe, type Running } from "./find.ts"
export { dashboardLink } from "./link.ts"
export { type Listing, listingPath, logPath, readListing } from "./listing.ts"
