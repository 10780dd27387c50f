export { type Faults, ROUGH } from "./faults.ts"
export { type Random, seeded } from "./random.ts"
export { type Simulation, simulate } from "./simulate.ts"
