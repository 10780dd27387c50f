/** `fetch` on a connection of its own. A kept one would go stale unseen while a command blocks this process. */
export const fetchAfresh = (url, options = {}) =>
  fetch(url, { ...options, headers: { ...options.headers, connection: "close" } })
