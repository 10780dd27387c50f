import { expect, it } from "vitest"
import { lineOfState, linesOf, refusalIn, valueInLine } from "../src/wire.ts"

it("reads states back from a stream that is cut at every byte, and drops an unfinished one", async () => {
  const states = [{ now: 1, place: "名前\ndata: 1" }, { now: 2 }]
  const bytes = new TextEncoder().encode(`${states.map(lineOfState).join("")}data: 3`)
  const values = []
  for await (const line of linesOf(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)))))
    values.push(valueInLine(line))
  expect(values.filter(Boolean)).toEqual(states)
})

it("finds a refusal's reason only where there is one", () => {
  const answers = [{ message: "No." }, { message: 1 }, "No.", undefined]
  expect(answers.map(refusalIn)).toEqual(["No.", undefined, undefined, undefined])
})
