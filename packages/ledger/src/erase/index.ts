export { hasImported, type Survey, subjectsIn, survey } from "./survey.ts"
export { areSwept, needsSweep, type SweepOptions, sweep } from "./sweep.ts"
