import { hasFinished, needsYou, type SessionStatus } from "./status.ts"

/** Tells one turn from every other. */
export const turnKey = ({ machine, agent, session, turnStartedAt }: SessionStatus) =>
  JSON.stringify([machine, agent, session, turnStartedAt])

/** Who calls you back from a break: those that need you, and then those that have finished since it began. */
export function callersSince<Session extends SessionStatus>(
  atStart: readonly SessionStatus[],
  sessions: readonly Session[],
): Session[] {
  const oldNews = new Set(atStart.filter(hasFinished).map(turnKey))
  const news = sessions.filter((session) => hasFinished(session) && !oldNews.has(turnKey(session)))
  return [...sessions.filter(needsYou), ...news]
}
