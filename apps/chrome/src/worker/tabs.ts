import type { Link, Scene } from "../messages.ts"

/** Chrome's own pages take neither a script nor a message. */
async function inEachTab(act: (tabId: number) => Promise<unknown>) {
  const tabs = await chrome.tabs.query({})
  await Promise.allSettled(tabs.map(({ id }) => id !== undefined && act(id)))
}

/** The manifest's script only enters pages that load after the extension. */
export const enterOpenTabs = () =>
  inEachTab((tabId) =>
    chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      files: ["page.js"],
      injectImmediately: true,
    }),
  )

function badgeOf({ cover, card }: Scene, link: Link) {
  if (link !== "up") return { text: "?", title: link === "down" ? "the daemon is down" : "not paired" }
  if (cover) return { text: "!", title: "time to go outside" }
  return card && { text: card.kind === "break" ? "" : "!", title: card.title }
}

let lastShown = ""

/** Pages count down by themselves, so they hear only of other changes. The badge stands in where no page can. */
export function show(scene: Scene, link: Link) {
  const { cover, card } = scene
  const walkGap = typeof cover?.walkLeftMs === "number" && Math.round(cover.leftMs - cover.walkLeftMs)
  const shown = JSON.stringify([
    link,
    cover && { ...cover, leftMs: 0, walkLeftMs: walkGap },
    { ...card, leftMs: 0 },
  ])
  if (shown === lastShown) return
  lastShown = shown
  const badge = badgeOf(scene, link)
  void chrome.action.setBadgeText({ text: badge?.text ?? "" })
  void chrome.action.setTitle({ title: badge ? `lull: ${badge.title}` : "lull" })
  void inEachTab((tabId) => chrome.tabs.sendMessage(tabId, scene))
}
