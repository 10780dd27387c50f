export { eventJsonSchema, LullEvent } from "./events.ts"
export { type Setting, settingList, settingsJsonSchema } from "./setting-list.ts"
export { Settings } from "./settings.ts"
