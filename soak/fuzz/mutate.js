const MAX_INPUT_BYTES = 2 ** 20
const NUMBERS = [
  "0",
  "-1",
  "0.5",
  "1e-9",
  "99999999",
  "4294967296",
  "253402300800000",
  "1e15",
  "9e15",
  "1e308",
  "1e999",
]
const VALUES = [
  ...NUMBERS,
  ...[
    "null",
    "true",
    "[]",
    "{}",
    "[null]",
    "[[]]",
    '""',
    '"__proto__"',
    '"constructor"',
    '"\\u0000"',
    '"\\ud800"',
  ],
  ...[
    '{"toString":0,"valueOf":0}',
    '{"length":1e9}',
    '"../.."',
    '"0000-01-01T00:00:00Z"',
    '"9999-12-31T23:59:59Z"',
  ],
]
const MARKS = [
  "\n",
  "\r",
  "\0",
  "\t",
  " ",
  '"',
  "\\",
  ",",
  ";",
  "{",
  "[",
  "<",
  "/*",
  "\xef\xbb\xbf",
  "\xff\xfe",
]
const WORDS = [
  "\0\0\0\0",
  "\xff\xff\xff\xff",
  "\xff\xff\xff\x7f",
  "\x7f\xff\xff\xff",
  "\0\0\xf0\x7f",
  "\x7f\xc0\0\0",
]
const JSON_VALUE = /(?<=:\s?)("[^"\n]{0,200}"|[\w.-]+|\[[^[\]\n]{0,200}\]|\{[^{}\n]{0,200}\})/g

const splice = (text, at, length, added) => text.slice(0, at) + added + text.slice(at + length)
/** Half of all changes fall near the start, where headers are. */
const place = (text, random) =>
  random.between(0, random.chance(0.5) ? Math.min(text.length, 800) : text.length)
const many = (random) => random.pick([2, 30, 1_000, 20_000, 100_000])

const replacing = (pattern, make) => (text, random) => {
  const from = place(text, random)
  const [found] = text.slice(from, from + 4_000).matchAll(pattern)
  return found ? splice(text, from + found.index, found[0].length, make(random, found[0])) : text
}

function nested(random) {
  const [[open, close], depth] = [
    random.pick([
      ["[", "]"],
      ['{"a":', "}"],
    ]),
    many(random),
  ]
  return `${open.repeat(depth)}0${close.repeat(depth)}`
}

const MUTATIONS = [
  (text, random) => splice(text, place(text, random), 1, String.fromCharCode(random.between(0, 255))),
  (text, random) => splice(text, place(text, random), 4, random.pick(WORDS)),
  (text, random) => splice(text, place(text, random), random.between(1, 60), ""),
  (text, random) =>
    splice(text, place(text, random), 0, random.pick(MARKS).repeat(random.pick([1, 1, many(random)]))),
  (text, random) => text.slice(0, place(text, random)),
  (text, random) => random.shuffled(text.split("\n")).join("\n"),
  replacing(/.{1,12}/gs, (random, part) => part.repeat(many(random))),
  replacing(/(?<=\n).{1,300}\n/g, (random, line) => line.repeat(Math.min(many(random), 20_000))),
  replacing(/\d[\d.]*/g, (random) => random.pick(NUMBERS)),
  // Fields of a fixed width must keep it.
  replacing(/\d[\d.]* {0,7}/g, (random, field) =>
    random.pick(NUMBERS).padEnd(field.length).slice(0, field.length),
  ),
  ...Array(4).fill(replacing(JSON_VALUE, (random) => random.pick(VALUES))),
  replacing(JSON_VALUE, nested),
  replacing(JSON_VALUE, (random) =>
    JSON.stringify(random.pick(["a", "/a", "*", "{a,b}", "(", "\n", " "]).repeat(many(random))),
  ),
]

/** The sample, after one to three changes. */
export function mutated(sample, random) {
  let text = Buffer.from(sample).toString("latin1")
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--)
    text = random.pick(MUTATIONS)(text, random).slice(0, MAX_INPUT_BYTES)
  return Buffer.from(text, "latin1")
}
