const PRIME = 0x9e3779b97f4a7c55n

/**
 * Tells long texts apart, as the remainder of their bytes read as one number. The engine does that natively,
 * while a loop such as `hashId` would cost the status line several milliseconds before it is compiled.
 */
export const fingerprintOf = (text: string) =>
  (BigInt(`0x1${Buffer.from(text).toString("hex")}`) % PRIME).toString(16)
