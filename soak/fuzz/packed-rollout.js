/** `codexTranscript("s", [20, 90])` through `zstd -3`, in base64: Node 20 has no packer. */
export const PACKED_ROLLOUT = [
  "KLUv/QRYlQ0A1hlKIkBNqwP4rEHEi1sqnn8EIQA5WJj2yE6Rn7I/UTViVJSTmwNAAEEAPgBHh1AF9lmIiecEnmcm1tH5ecY5I8/o",
  "YxUKj669TbnnMC8/v7Cij86QUgpIR6aUSlJA0iJJiwIkIc/Dps3bnD4j6o7OmC7lntPLxYe27ahl9yDvgywkGCAYHDyPvo0yb1PP",
  "ckzIQrkn9tGZ7UebVQRrN9xUu5VYBKDRuMPW87ue+DiLwm3+wmjIL04ZdMqg2lYGxpQcdYQdn1IQZMGYLsZ0Hb3xZePTX/IL09YX",
  "xvPcbltsHj0647S1t9Rain1+W0pKJB0DeaRjIA8lyUNJ8lCORlWzsqPtZbC95UCxfUZDvt22e06bHWZ9ftl7jghSciQpcWh8aZzD",
  "uIUcW5u/oAc0ILAiESmzHZDynRCZAARTI5504sI0OtHBptSE85bTdG5haloJlEVwznESJUSGBD/kXbwZ4VB7HhCPORAyIs8QIudy",
  "N6v40dZgLzy6+sR0wkBiMZueegmT2wqUNyu0CfrGAro48LNRumMktnwAM8+/f8fSkMT1W18WOZPiyzxbOFkeEXxvoBn9p5ai",
].join("")
