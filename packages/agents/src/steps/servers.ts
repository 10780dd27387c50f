/** Commands that run until they are stopped. Nobody waits for one to end. */
const SERVER = new RegExp(
  [
    String.raw`\b(npm|pnpm|yarn|bun|deno|make|just)( run| task)?( -\S+( \S+)?)* (dev|start|preview|storybook)\b`,
    String.raw`\b(next|nuxt|astro|wrangler|vite|turbo|expo|fastapi|flask)( run)? (dev|start|preview|run)\b`,
    String.raw`(^|[\s/.:])(serve|(run|dev-|http-|live-)?server(\.\w+)?|uvicorn|gunicorn|nodemon|ngrok)( |$)`,
    String.raw`(^|[\s:-])watch\b(?! \d)|\btail .*-\w*[fF]\b|\bcompose\b.* up\b|\bport-forward\b|\bvite( -|$)|\brails s\b`,
  ].join("|"),
)
/** These follow something that ends. */
const WAITS = /\bgh (run|pr) /
/** A test or a build ends, though it names a folder `server`, unless it watches. */
const ENDS =
  /(^|&&|;)\s*(npx |uv run |python3? -m )?(pytest|jest|rspec|(go|cargo|make|playwright|npm|pnpm|yarn|bun)( run)? (test|build))\b[^&;]*$/
const WATCHES = /\bwatch/
const NO_WATCH = /--watch\w*[= ]false|--no-watch/g

const READ_CHARACTERS = 500

const headOf = (command: unknown) =>
  typeof command === "string" ? command.slice(0, READ_CHARACTERS).replace(NO_WATCH, "") : ""

/** Such a command may open a port for its tests. */
export function isKnownToEnd(command: unknown): boolean {
  const text = headOf(command)
  return WAITS.test(text) || (ENDS.test(text) && !WATCHES.test(text))
}

export const isServer = (command: unknown) => SERVER.test(headOf(command)) && !isKnownToEnd(command)
