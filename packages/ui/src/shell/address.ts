// In a browser, the view that is shown is named in the address.
import { useEffect, useState } from "preact/hooks"

const pathNow = () => location.hash.replace(/^#\/?/, "")

export function usePath() {
  const [path, setPath] = useState(pathNow)
  useEffect(() => {
    const follow = () => setPath(pathNow())
    addEventListener("hashchange", follow)
    return () => removeEventListener("hashchange", follow)
  }, [])
  return path
}

/** Going back must not start a break again. */
export const go = (path: string) =>
  pathNow().startsWith("break") ? location.replace(`#/${path}`) : location.assign(`#/${path}`)
