/** Whatever OpenCode or a timer calls goes through this: no fault of lull's may reach OpenCode. */
export const quietly =
  <Args extends unknown[]>(work: (...args: Args) => unknown) =>
  async (...args: Args): Promise<void> => {
    try {
      await work(...args)
    } catch {
      // Nothing may be printed either, because the terminal is OpenCode's.
    }
  }
