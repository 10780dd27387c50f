export const checkDefaults = {
  checks: {
    sleepiness: false,
    workload: false,
    reactions: false,
    gapMinutes: 90,
    controlHours: 3,
    flowMinutes: 30,
    debugMinutes: 15,
    dayEndAt: "17:00",
    reminderDays: 7,
    snoozeMinutes: 30,
    staleMinutes: 15,
  },
}
