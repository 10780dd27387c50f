export { eventJsonSchema, LullEvent } from "./events.ts"
export { type Setting, settingAt, settingList, settingsJsonSchema } from "./setting-list.ts"
export { Settings } from "./settings.ts"
