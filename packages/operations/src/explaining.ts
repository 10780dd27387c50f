/** Runs work that may throw, and gives its error words that a user can act on. */
export function explaining<Value>(wordsFor: (cause: unknown) => string, work: () => Value): Value {
  try {
    return work()
  } catch (cause) {
    throw new Error(wordsFor(cause), { cause })
  }
}
