// Operations are plain functions. This is how the daemon calls them.
import { Ledger, onDisk } from "@lull/ledger/internal"
import { faultOf, type Host as Given } from "@lull/operations"
import * as Context from "effect/Context"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

export class Host extends Context.Tag("@lull/daemon/Host")<Host, Given>() {}

export type Services = Host | Ledger

/** A terminal command stops at a broken settings file. All that the daemon does goes on, on the last good settings. */
export const services = (host: Given): Layer.Layer<Services> =>
  Layer.merge(Layer.succeed(Host, { ...host, usesLastGoodSettings: true }), Ledger.at(host.home))

/** Lets work append only while `mayAppend` holds. */
export const appendingIf =
  (mayAppend: () => boolean) =>
  <A, E, R>(work: Effect.Effect<A, E, R>) =>
    Effect.flatMap(Effect.all([Host, Ledger]), ([host, ledger]) => {
      const append: Given["append"] = (events) => void (mayAppend() && host.append(events))
      return work.pipe(
        Effect.provideService(Host, { ...host, append }),
        Effect.provideService(Ledger, {
          ...ledger,
          append: (events) => onDisk(host.home, () => append(events)),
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
  work: (host: Given, ...args: Args) => Value | Promise<Value>,
  ...args: Args
): Effect.Effect<Value, OperationFailed, Host> =>
  Effect.flatMap(Effect.all([Host, Effect.clock]), ([host, clock]) =>
    Effect.async<Value, OperationFailed>((resume, signal) => {
      const succeed = (value: Value) => resume(Effect.succeed(value))
      const fail = (cause: unknown) =>
        resume(
          isBug(cause)
            ? Effect.die(cause)
            : Effect.fail(new OperationFailed({ message: faultOf(host, cause), cause })),
        )
      try {
        const result = work({ ...host, signal, now: () => clock.unsafeCurrentTimeMillis() }, ...args)
        if (result instanceof Promise) result.then(succeed, fail)
        else succeed(result)
      } catch (error) {
        fail(error)
      }
    }),
  )
