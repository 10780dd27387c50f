import assert from "node:assert/strict"
import { gzipSync } from "node:zlib"
import { chromiumPath, launchChromium, visit } from "../../scripts/chromium.js"
import { timeNode } from "../harness/child.js"
import { tempDir } from "../harness/temp.js"
import { LULL } from "../history/readers.js"
import { yearOfLedger } from "../history/year.js"

const ROUNDS = 7
const [MAX_DRAW_MS, MAX_PAGE_KB] = [1000, 250]

const limitRow = (what, value, unit, limit) => ({
  what,
  figure: `${Math.round(value)} ${unit}`,
  target: `< ${limit} ${unit}`,
  verdict: value < limit ? "met" : "MISSED",
})

/** From the change of view to the frame after the one that has the chart. It runs in the page. */
async function timeHistory() {
  const startedAt = performance.now()
  location.hash = "#/history"
  while (!document.querySelector("canvas")) await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)
  return performance.now() - startedAt
}

async function medianDrawMs(url, turns) {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ locale: "en-GB" })
    await page.goto(url)
    const times = []
    for (let round = 0; round < ROUNDS; round++) {
      await visit(page, "now")
      times.push(await page.evaluate(timeHistory))
      assert.ok(
        (await page.innerText("main")).replaceAll(",", "").includes(`${turns} turns`),
        "Not the whole year.",
      )
    }
    return times.sort((a, b) => a - b)[ROUNDS >> 1]
  } finally {
    await browser.close()
  }
}

async function gzippedKb(url) {
  const sizeOf = async (path) => gzipSync(await (await fetch(new URL(path, url))).arrayBuffer()).length
  return (await Promise.all(["/", "/ui.js", "/ui.css"].map(sizeOf))).reduce((a, b) => a + b) / 1000
}

export async function dashboard() {
  if (!chromiumPath) return [{ what: "Dashboard", figure: "no Chromium on PATH" }]
  const options = { home: tempDir(), env: { LULL_HOME: yearOfLedger(), PATH: tempDir() } }
  const lull = async (...args) => (await timeNode([LULL, ...args], options)).stdout
  await lull("config", "set", "report.period", "all")
  const { turns } = JSON.parse(await lull("report", "--json"))
  try {
    const { url } = JSON.parse(await lull("ui", "--no-open", "--json"))
    return [
      limitRow("Dashboard, a year's history drawn", await medianDrawMs(url, turns), "ms", MAX_DRAW_MS),
      limitRow("  the page, gzipped", await gzippedKb(url), "KB", MAX_PAGE_KB),
    ]
  } finally {
    await lull("daemon", "stop")
  }
}
