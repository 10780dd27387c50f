// The editor runs this on its own Node, at its first start after the extension was uninstalled.
import { homeOf } from "@lull/ledger/append"
import { footprintOf } from "./footprint.ts"
import { lullIn } from "./lull.ts"

const home = homeOf(process.env)
const footprint = footprintOf(home, __dirname, process.env)

if (footprint.isShared()) footprint.forget()
else void lullIn(__dirname, home)("uninstall", "--all")
