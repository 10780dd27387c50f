// The part of a stop hook that continues an agent. `hook.ts` loads it from beside itself, when it is needed.
export { askAtStop } from "@lull/agents/internal/continue"
