export { GATES, type Gate, questionOf } from "./gates.ts"
export { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE, photoProblem } from "./photo.ts"
export {
  createVerifier,
  type Judgement,
  type Readiness,
  type Verifier,
  type VerifierOptions,
  type VerifyOptions,
} from "./verifier.ts"
