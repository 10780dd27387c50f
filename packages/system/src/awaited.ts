import * as Effect from "effect/Effect"
import * as Either from "effect/Either"

/** For a caller that is no Effect itself. Unlike `Effect.runPromise`, it throws the very failure. */
export const awaited = async <Value>(
  work: Effect.Effect<Value, unknown>,
  signal?: AbortSignal,
): Promise<Value> =>
  Either.getOrThrowWith(await Effect.runPromise(Effect.either(work), { signal }), (failure) => failure)
