export { type Faults, ROUGH } from "./faults.ts"
export { type Simulation, simulate } from "./simulate.ts"
