/** A question is often followed by the choices, so more than the last sentence is read. */
const LAST_CHARACTERS = 1_200

const CODE = /```[\s\S]*?```|`[^`\n]*`/g
const QUESTION_MARK = /[?؟](?=[\s*_"')\]”]|$)|[？¿]/
const REQUEST = new RegExp(
  [
    "please (confirm|advise|choose|pick|decide|approve|clarify|specify|review|reply|let me know|tell me)",
    "(let me know|tell me) (if|which|whether|how|what|when)",
    "(need|await(ing)?|wait(ing)? for|without) (your|a) (decision|approval|confirmation|input|answer|go-ahead|permission)",
    "(reply|respond|answer|type|say) (with|\\W?(yes|no|y|ok|go|continue|proceed)\\b)",
    "(once|when|after|if|until|unless|before) you (give|confirm|approve|agree|say|reply|answer|decide|choose|pick|tell|want|prefer|would|are (ready|happy|sure))",
    "if you.(d|re) |go-ahead|green light|sign-off|\\b(shall|should|may) (I|we)\\b|(would|do) you (like|want|prefer)",
    "(your call|up to you|say the word|confirm (and|to|before|that|whether))",
  ].join("|"),
  "i",
)

/** A polite close of finished work, to which no answer is due. A plan may end on "any changes?", and must wait. */
const COURTESY =
  /(?<=^|[.!\n]\s{0,9})((please )?let me know if you need anything else[.!]|is there anything else I can (do for|help)( you)?( with)?\?)\s*$/i

/** Whether an agent's last words ask something of you. In doubt they do: the cost is a call back, and not an answer in your name. */
export function endsOnQuestion(message: unknown): boolean {
  if (typeof message !== "string") return false
  const end = message.replace(CODE, "x").slice(-LAST_CHARACTERS).replace(COURTESY, "")
  return QUESTION_MARK.test(end) || REQUEST.test(end)
}
