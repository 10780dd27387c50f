/** Commands that run until they are stopped. Nobody waits for one to end. */
const SERVER = new RegExp(
  [
    String.raw`\b(npm|pnpm|yarn|bun|deno|make|just)( run| task)?( -\S+( [^-\s]\S*)?)* (dev|start|preview|storybook)\b`,
    String.raw`\b(next|nuxt|astro|wrangler|vite|turbo|expo|fastapi|flask)( run)? (dev|start|preview|run)\b`,
    String.raw`(^|[\s/.:])(serve|(run|dev-|http-|live-)?server(\.\w+)?|uvicorn|gunicorn|nodemon|ngrok)( |$)`,
    String.raw`(^|[\s:-])watch\b(?! \d)|\btail .*-\w*[fF]\b|\bcompose\b.* up\b|\bport-forward\b|\bvite( -|$)|\brails s\b`,
  ].join("|"),
)
/** These follow something that ends. */
const WAITS = /\bgh (run|pr) /
/** Words that only look like a server's: a folder of tests, and a watch that is turned off. */
const MISLEADING = /\b(pytest|go test|cargo test) [^&;|\n]*|--watch\w*[= ]false|--no-watch/g
/** Tests open ports too. */
const CHECKS = /test|spec|jest|verify|check|bench|e2e|cypress|playwright|\bci\b/i

const READ_CHARACTERS = 500

const headOf = (command: unknown) => (typeof command === "string" ? command.slice(0, READ_CHARACTERS) : "")

export function isServer(command: unknown): boolean {
  const text = headOf(command).replace(MISLEADING, "")
  return SERVER.test(text) && !WAITS.test(text)
}

/** Whether an open port would show a command to be a server. */
export const mayBeServer = (command: unknown) => typeof command === "string" && !CHECKS.test(headOf(command))
