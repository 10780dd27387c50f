import * as Schema from "effect/Schema"
import { clockTime, flag, number, whole } from "./setting-parts.ts"

export const CHECK_SETTINGS = {
  checks: Schema.Struct({
    sleepiness: flag("Ask how sleepy you are, at fatigue offers and at random times."),
    workload: flag("Ask about your workload after long flow, after debugging and at the day's end."),
    reactions: flag("Remind you once a week of the reaction test."),
    gapMinutes: number(10, 1440, "The least time before the same question is asked again."),
    controlHours: whole(1, 24, "Sleepiness is asked at one random time in each span of this many hours."),
    flowMinutes: number(5, 240, "Flow of this length is followed by the workload question."),
    debugMinutes: number(1, 240, "Debugging of this length is followed by the workload question."),
    dayEndAt: clockTime("From this time, the workload question is asked about the day."),
    reminderDays: whole(1, 90, "The days between reminders of the reaction test."),
    snoozeMinutes: number(1, 240, "How long a snoozed question waits."),
    staleMinutes: number(5, 120, "A question that could not be asked in this time is dropped."),
  }),
}
