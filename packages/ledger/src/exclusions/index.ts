export { arrivalIn, chatLines, withhold } from "./chats.ts"
export { hasUnscoped, scopeOldLines } from "./first-format.ts"
export { notedLimits, noteLimits } from "./limits.ts"
export {
  type ExcludedFolder,
  excludedOnDisk,
  foldersIn,
  hasSideBranch,
  markExcluded,
  worktreesOf,
} from "./on-disk.ts"
