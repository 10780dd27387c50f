import * as Schema from "effect/Schema"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { defaultSettings, isEvent, MAX_TIME_MS, withDefaults } from "../src/internal.ts"
import { eventJsonSchema, LullEvent, Settings, settingList, settingsJsonSchema } from "../src/schema/index.ts"
import { ROUGH, simulate } from "../src/testing/index.ts"

const passesSchema = Schema.is(LullEvent)
const WORDS = eventJsonSchema().anyOf.flatMap(({ properties }) =>
  Object.values(properties).flatMap((field) => field.enum ?? []),
)
const VALUES = [
  ...new Set(WORDS),
  "",
  "UTC",
  "Mars/Olympus",
  0,
  1.5,
  -1,
  MAX_TIME_MS,
  MAX_TIME_MS + 1,
  Infinity,
  true,
  null,
  [],
  {},
]
const NAMES = [...new Set(LullEvent.members.flatMap(({ fields }) => Object.keys(fields)))]

describe("the quick check and the Schema", () => {
  it.for(LullEvent.members.map(({ fields }) => [fields.type.literals[0], fields]))(
    "agree on every change to one field of %s",
    ([, fields]) => {
      const valid = Object.entries(fields).map(([name, field]) => [
        name,
        VALUES.find(Schema.is(Schema.isSchema(field) ? field : field.from)),
      ])
      const event = Object.fromEntries(valid)
      const changed = NAMES.flatMap((name) => [
        Object.fromEntries(valid.filter(([other]) => other !== name)),
        ...VALUES.map((value) => ({ ...event, [name]: value })),
      ])
      expect(isEvent(event)).toBe(true)
      expect(changed.filter((each) => isEvent(each) !== passesSchema(each))).toEqual([])
    },
  )

  it("agree on any JSON", () => {
    fc.assert(fc.property(fc.jsonValue(), (value) => isEvent(value) === passesSchema(value)))
  })

  it("pass all that the simulator writes", () => {
    const events = simulate({ seed: 1, days: 1, typing: true, faults: ROUGH })
    expect(events.filter((event) => isEvent(event) && passesSchema(event))).toHaveLength(events.length)
  })
})

describe("settings", () => {
  it("have defaults that pass the Schema, with none to spare", () => {
    expect(Schema.decodeUnknownSync(Settings)(defaultSettings)).toEqual(defaultSettings)
  })

  it.for(settingList)("$key says what it does and what it takes", (setting) => {
    expect(setting.description).toMatch(/^[A-Z].*\.$/)
    expect(setting.allowed).not.toBe("")
    expect([setting.accepts(setting.default), setting.accepts(Number.NaN)]).toEqual([true, false])
  })

  it("that are left out take their defaults", () => {
    expect(withDefaults({ clock: { pauseMinutes: 10 } })).toEqual({
      ...defaultSettings,
      clock: { ...defaultSettings.clock, pauseMinutes: 10 },
    })
  })
})

// After a change to a Schema, `vitest run -u` writes these files again.
it.for([
  ["event", eventJsonSchema],
  ["settings", settingsJsonSchema],
])("docs/%s.schema.json is up to date", async ([name, schema]) => {
  // Draft 7 ignores what stands beside a reference, such as a range.
  expect(JSON.stringify(schema())).not.toContain("$ref")
  await expect(`${JSON.stringify(schema(), null, 2)}\n`).toMatchFileSnapshot(
    `../../../docs/${name}.schema.json`,
  )
})
