/** One of these ends the day's summary. */
export const TIPS: readonly string[] = [
  "After you send a long prompt, stand up before you read anything else.",
  "Keep your water out of reach, so that a refill is a short walk.",
  "While an agent works, look at the farthest thing that you can see.",
  "Put the top of your screen at about eye height.",
  "Take your next call on your feet.",
  "Before you close the laptop, write down tomorrow's first prompt.",
  "Rest your hands in your lap while you read an agent's answer.",
]
