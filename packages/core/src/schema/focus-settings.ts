import * as Schema from "effect/Schema"
import { choice, flag, number, whole } from "./setting-parts.ts"

const points = (description: string) => number(0, 100, description)

export const FOCUS_SETTINGS = {
  focus: Schema.Struct({
    enabled: flag("Score focus. Flow, deep work, fatigue and the review list rest on it."),
    minEdits: whole(1, 600, "With fewer edits and undos of your own in a minute, there is no score."),
    rhythmPoints: points("What an even editing rhythm earns."),
    progressPoints: points("What net lines earn at most."),
    undoPoints: points("What undos above your usual rate cost at most."),
    errorPoints: points("What errors that persist in the active file cost at most."),
    switchPoints: points("What switches of file, window or terminal cost at most."),
    fullLines: number(0.1, 100, "The net lines a minute that earn all their points."),
    fullUndoShare: number(0.01, 1, "The share of undos, above the usual, that costs all its points."),
    fullErrorSeconds: number(1, 3600, "How long errors must persist to cost all their points."),
    fullSwitches: number(1, 60, "The switches a minute that cost all their points."),
    eegWeight: number(
      0,
      1,
      "The share of focus that comes from EEG, while there is any. 0.5 is an even blend.",
    ),
    suggestions: flag("Suggest the kind of task that suits your present focus."),
  }),
  flow: Schema.Struct({
    enabled: flag("Tell when you are in flow."),
    above: points("Flow is focus above this."),
    minutes: whole(1, 120, "It must last this many minutes."),
    shield: flag("In flow, hold hints, questions and early offers."),
  }),
  deepWork: Schema.Struct({
    enabled: flag("Count deep-work minutes."),
    above: points("A deep-work minute has no switch, and a mean focus above this."),
    streaks: flag("Show the run of days with deep work."),
  }),
  struggle: Schema.Struct({
    enabled: flag("Score struggle."),
    above: points("You may be stuck when struggle is above this."),
    minutes: number(0, 120, "It must last this many minutes."),
    undoPoints: points("What undos above this file's usual rate add at most."),
    errorPoints: points("What errors that persist add at most."),
    stallPoints: points("What progress below the file's or the language's usual adds at most."),
    untestedPoints: points("What time on the file without a passing build or test adds at most."),
    agentPoints: points("What an agent's run of failing tools or interrupted turns adds at most."),
    fullUntestedMinutes: number(1, 480, "The minutes without a pass that add all their points."),
    fullFailures: whole(2, 100, "The failing tools in a row that add all their points."),
    fullInterruptions: whole(2, 100, "The interrupted turns in a row that add all their points."),
  }),
  fatigue: Schema.Struct({
    enabled: flag("Offer a break when focus falls after a long push."),
    pushMinutes: number(0, 720, "How long the push must have lasted."),
    restMinutes: number(1, 120, "This long without a focus score ends a push."),
    windowMinutes: whole(5, 60, "Over how many minutes the fall is measured."),
    fallPoints: number(1, 100, "How far the trend of focus must fall in that time."),
  }),
  review: Schema.Struct({
    enabled: flag("List the files that you edited with low focus."),
    below: points("A file is listed when your mean focus in it was below this."),
    minutes: number(0, 120, "It must have been edited for this many minutes."),
    codeLens: flag("Mark those files in the editor."),
  }),
  authorship: Schema.Struct({
    enabled: flag("Count lines by you, by agents and of unknown origin."),
    commits: flag("List commits with their focus and authorship."),
  }),
  coaching: Schema.Struct({
    notices: choice(
      ["all", "critical", "off"],
      "Which hints show: the one that you may be stuck is critical. Offers and call backs are not hints.",
    ),
    desktop: flag("Let hints go to the desktop too, when you are not in the editor."),
    gapMinutes: number(0, 720, "The least time between two hints."),
  }),
}
