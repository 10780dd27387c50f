// Operations are plain functions. This is how the daemon calls them.
import { Ledger, onDisk } from "@lull/ledger/internal"
import { faultOf, type Caller as Given } from "@lull/operations"
import * as Context from "effect/Context"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

export class Caller extends Context.Tag("@lull/daemon/Caller")<Caller, Given>() {}

export type Services = Caller | Ledger

/** A terminal command stops at a broken settings file. All that the daemon does goes on, on the last good settings. */
export const services = (caller: Given): Layer.Layer<Services> =>
  Layer.merge(Layer.succeed(Caller, { ...caller, usesLastGoodSettings: true }), Ledger.at(caller.home))

/** Lets work append only while `mayAppend` holds. */
export const appendingIf =
  (mayAppend: () => boolean) =>
  <A, E, R>(work: Effect.Effect<A, E, R>) =>
    Effect.flatMap(Effect.all([Caller, Ledger]), ([caller, ledger]) => {
      const append: Given["append"] = (events) => void (mayAppend() && caller.append(events))
      return work.pipe(
        Effect.provideService(Caller, { ...caller, append }),
        Effect.provideService(Ledger, {
          ...ledger,
          append: (events) => onDisk(caller.home, () => append(events)),
        }),
      )
    })

class OperationFailed extends Data.TaggedError("OperationFailed")<{
  readonly message: string
  readonly cause: unknown
}> {}

const isBug = (error: unknown) =>
  [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind)

/** Runs an operation on Effect's clock. What it throws is a failure with words for the user, unless it is a bug. */
export const operation = <Value, Args extends readonly unknown[]>(
  work: (caller: Given, ...args: Args) => Value | Promise<Value>,
  ...args: Args
): Effect.Effect<Value, OperationFailed, Caller> =>
  Effect.flatMap(Effect.all([Caller, Effect.clock]), ([caller, clock]) =>
    Effect.async<Value, OperationFailed>((resume, signal) => {
      const succeed = (value: Value) => resume(Effect.succeed(value))
      const fail = (cause: unknown) =>
        resume(
          isBug(cause)
            ? Effect.die(cause)
            : Effect.fail(new OperationFailed({ message: faultOf(caller, cause), cause })),
        )
      try {
        const result = work({ ...caller, signal, now: () => clock.unsafeCurrentTimeMillis() }, ...args)
        if (result instanceof Promise) result.then(succeed, fail)
        else succeed(result)
      } catch (error) {
        fail(error)
      }
    }),
  )
