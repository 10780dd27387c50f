/** Above zero if `a` is newer. A release is newer than its previews. */
export function compareVersions(a: string, b: string): number {
  const sortable = (version: string) => (version.includes("-") ? version.replace("-", " a ") : `${version} b`)
  return sortable(a).localeCompare(sortable(b), "en", { numeric: true })
}
