// The extension's own package.json. The one beside this file belongs to the workspace.
import { readFileSync } from "node:fs"

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"))

const TITLES = {
  startBreak: "Start a Break",
  walk: "Go for a Walk",
  next: "Go to the Chat That Needs You",
  dismiss: "Dismiss the First Chat in the Queue",
  snooze: "Snooze the Break",
  skip: "Skip the Break",
  undo: "Undo the Snooze or Skip",
  status: "Show Status",
  showDashboard: "Show the Dashboard",
  stats: "Show History",
  intervalLog: "Show Interval Log",
  why: "Why Is There a Break on Offer, or None?",
  focusStatus: "Show Focus Status",
  focusReport: "Show Today's Focus Report",
  amIStuck: "Am I Stuck?",
  bestHours: "Show Best Hours",
  review: "Show Files to Review",
  flowShield: "Set the Flow Shield",
  rateSleepiness: "Rate Your Sleepiness",
  checks: "Show Checks",
  setUp: "Set Up",
  setUpSpace: "Set Up Your Space",
  testCall: "Test the Call Back",
  installHooks: "Install Hooks",
  removeHooks: "Remove Hooks",
  pause: "Pause Recording",
  resume: "Resume Recording",
  dnd: "Toggle Do Not Disturb",
  meeting: "Toggle In a Meeting",
  import: "Import History",
  export: "Export History",
  clearCounts: "Clear Counts",
  clearIntervalLog: "Clear Interval Log",
  doctor: "Doctor",
  retry: "Start the Daemon",
  removeEverything: "Remove Everything That lull Installed",
}

const settingsSchema = json("../../docs/settings.schema.json")

function propertyOf(key, order) {
  const {
    title: _,
    description,
    ...rules
  } = key.split(".").reduce((group, name) => group.properties[name], settingsSchema)
  return [`lull.${key}`, { ...rules, markdownDescription: description, scope: "application", order }]
}

const step = (id, title, description, command, button) => ({
  id,
  title,
  description: `${description}\n[${button}](command:lull.${command})`,
  media: { markdown: `media/${id}.md` },
  completionEvents: [`onCommand:lull.${command}`],
})

export const manifest = {
  name: "lull",
  displayName: "lull",
  publisher: "lull",
  version: json("../../package.json").version,
  description: "Offers a break while your coding agent is busy, and calls you back when it needs you.",
  license: "MIT",
  categories: ["Other"],
  keywords: ["breaks", "agents", "cursor", "claude code", "timer"],
  engines: { vscode: "^1.93.0" },
  main: "./extension.cjs",
  // Where the person is, if the editor has such a side.
  extensionKind: ["ui", "workspace"],
  capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: true },
  activationEvents: ["onStartupFinished"],
  scripts: { "vscode:uninstall": "node ./uninstall.cjs" },
  contributes: {
    commands: Object.entries(TITLES).map(([name, title]) => ({
      command: `lull.${name}`,
      title,
      category: "lull",
    })),
    viewsContainers: { activitybar: [{ id: "lull", title: "lull", icon: "media/icon.svg" }] },
    views: { lull: [{ type: "webview", id: "lull.dashboard", name: "Dashboard", icon: "media/icon.svg" }] },
    configuration: {
      title: "lull",
      properties: Object.fromEntries(json("./common-settings.json").map(propertyOf)),
    },
    walkthroughs: [
      {
        id: "welcome",
        title: "Get started with lull",
        description: "Breaks that cost nothing.",
        steps: [
          step(
            "space",
            "Your space",
            "Say where you work, so that the moves fit.",
            "setUpSpace",
            "Set up your space",
          ),
          step(
            "hooks",
            "Your agents",
            "Hooks tell lull when an agent works and when it needs you.",
            "installHooks",
            "Install hooks",
          ),
          step("break", "Try a break", "One minute, with a figure to follow.", "startBreak", "Start a break"),
        ],
      },
    ],
  },
}
