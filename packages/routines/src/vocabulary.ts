export const CATEGORIES = ["stretch", "workout", "breathing"] as const
/** From least to most. */
export const INTENSITIES = ["gentle", "moderate", "vigorous"] as const
export const TIERS = ["basic", "extra"] as const
export const SIDES = ["left", "right"] as const
export const NOISES = ["silent", "audible"] as const
export const ROOMS = ["desk", "room"] as const
export const POSTURES = ["any", "seated", "standing", "mixed"] as const
export const MOBILITIES = ["small", "full"] as const
export const PLACES = ["any", "quiet", "home"] as const

/** As long as the settings let a break be. */
export const MAX_SECONDS = 3600
