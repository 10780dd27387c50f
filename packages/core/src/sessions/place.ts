/** The last folders of a path, of any system. */
export const tailOf = (path: string, folders = 1) =>
  path.split(/[\\/]/).filter(Boolean).slice(-folders).join("/") || path

/** What to call the place where a session works: its project, and its worktree if it has one. */
export function placeName(
  {
    project,
    folder,
    agent,
  }: { readonly project: string | null; readonly folder: string | null; readonly agent: string },
  pathOf: (id: string) => string | undefined,
): string {
  const [name, worktree] = [project, folder].map((id) => id && tailOf(pathOf(id) ?? id))
  return name ? (worktree ? `${name} (${worktree})` : name) : agent
}
