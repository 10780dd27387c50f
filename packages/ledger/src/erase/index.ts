export { appendErasure } from "../append/exclusions.ts"
export { allNames } from "./names.ts"
export { type Survey, subjectsIn, survey } from "./survey.ts"
export { needsSweep, type Swept, sweep } from "./sweep.ts"
