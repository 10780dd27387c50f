import { checkDefaults } from "../checks/defaults.ts"
import { focusDefaults } from "../focus/defaults.ts"
import type { Settings } from "../schema/settings.ts"

export const PERIODS = ["today", "7d", "30d", "all"] as const
export type PeriodName = (typeof PERIODS)[number]

/** Plain data, so that reducers need no Effect. The Schema adds the ranges and descriptions. */
export const defaultSettings: Settings = {
  enabled: true,
  excludePaths: [],
  turns: { lapseMinutes: 60, parkMinutes: 3, silenceSeconds: 45 },
  clock: { signSeconds: 60, watchMinutes: 5, pauseMinutes: 5, promptPauseMinutes: 15 },
  forecast: { priorMedianSeconds: 35, priorSigma: 1.5, horizonSeconds: 60 },
  status: { doneMinutes: 30 },
  breaks: {
    intervalMinutes: 50,
    earlyMinutes: 15,
    seconds: 0,
    shortSeconds: 60,
    longSeconds: 180,
    firstChance: 0.65,
    lastChance: 0.5,
    longChance: 0.7,
    patienceMinutes: 2,
    pauseSeconds: 30,
    offerSeconds: 60,
    snoozeMinutes: 15,
  },
  holds: { quietHours: "", meetingMinutes: 60 },
  notices: { popups: true, sound: false, callBack: true, callBackSeconds: 60 },
  summary: { enabled: true, at: "18:00", earliest: "16:00", quietMinutes: 60 },
  space: { place: "quiet", posture: "any", floor: false, smallRange: false },
  guess: {
    enabled: true,
    weakMinutes: 25,
    editSeconds: 8,
    diskSeconds: 20,
    commandSeconds: 20,
    strictSeconds: 35,
  },
  editor: {
    ignoreFiles: [
      "node_modules",
      ".git",
      "dist",
      "out",
      "build",
      "target",
      ".next",
      "coverage",
      "vendor",
      ".venv",
      "__pycache__",
    ],
    undos: true,
    diagnostics: true,
    showTimer: true,
    installOnStart: false,
  },
  ...focusDefaults,
  ...checkDefaults,
  continue: {
    opencode: "idle",
    builtInPrompt: false,
    claude: "off",
    codex: "off",
    cursor: "off",
    maxWithoutProgress: 12,
    maxADay: 100,
  },
  report: { period: "all", lullSeconds: 60, days: 14 },
  import: { auto: true },
}
