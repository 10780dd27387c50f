import type { EventOf } from "@lull/core"
import { endsCommand, programOf, tokensOf, wordsRunBy } from "./agent-cli.ts"

export type Purpose = NonNullable<EventOf<"command.ended">["purpose"]>

const TESTER = /^(vitest|jest|mocha|ava|pytest|unittest|tox|nox|rspec|phpunit|pest|ctest|bats)$/
const BUILDER = /^(tsc|tsup|webpack|rollup|esbuild|gcc|g\+\+|clang(\+\+)?|rustc|javac|msbuild)$/
/** Programs that build unless they are given a target. */
const MAKER = /^(g?make|ninja)$/
/** Programs that are told what to do by a command, script or target. */
const TOOL =
  /^(cargo|go|dotnet|mvnw?|gradlew?|sbt|bazel|swift|zig|mix|deno|dart|flutter|rake|rails|composer|cabal|stack|meson|just|turbo|nx|ng|vite|next|playwright)$/
const TEST_TARGET = /^(tests?|nextest|verify|spec)(:|$)/
const BUILD_TARGET = /^(build|compile|typecheck|check|package|assemble|all)(:|$)/
/** These end well without a verdict on the code. */
const NO_VERDICT = /^(--(help|version|watch(All)?|init|dry-run|collect-only)|-h|(.*:)?watch)$/
const TAKES_VALUE = /^(-C|-f|-F|--filter|--prefix|--dir|--cwd|--workspace)$/
const REDIRECT = /\d*>&\d*|&>/g

const purposeOfTarget = (word: string): Purpose | undefined =>
  TEST_TARGET.test(word) ? "test" : BUILD_TARGET.test(word) ? "build" : undefined

function purposeOf(words: readonly string[]): Purpose | undefined {
  if (words.some((word) => NO_VERDICT.test(word))) return undefined
  const bare = words.map((word) => word.replace(/^["']|["']$/g, ""))
  const plain = bare.filter((word, at) => !TAKES_VALUE.test(word) && !TAKES_VALUE.test(bare[at - 1] ?? ""))
  const { run, isAfterManager } = wordsRunBy(plain)
  const [first = "", ...rest] = run
  const program = programOf(first)
  if (TESTER.test(program) || (program === "node" && rest[0] === "--test")) return "test"
  if (BUILDER.test(program) || (program === "cmake" && rest[0] === "--build")) return "build"
  const [target, next = ""] = rest.filter((word) => !/^([-+]|\d*>|\d+$|\w+=)/.test(word))
  if (MAKER.test(program) && target === undefined) return "build"
  if (MAKER.test(program) || TOOL.test(program))
    return purposeOfTarget(target === "clean" ? next : (target ?? ""))
  return isAfterManager ? purposeOfTarget(first) : undefined
}

/** What a line's exit code is a verdict on. After a pipe, `;` or `||` it says nothing of what came before. */
export function purposeIn(commandLine: string): Purpose | undefined {
  const tokens = tokensOf(commandLine.trim().replace(REDIRECT, " >"))
  let chain: string[][] = [[]]
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? ""
    if (token === "&" && tokens[at + 1] === "&") {
      chain.push([])
      at++
    } else if (!endsCommand(token)) chain.at(-1)?.push(token)
    else if (token !== "(" && token !== ")") chain = [[]]
  }
  return chain.map(purposeOf).findLast((purpose) => purpose !== undefined)
}

export const purposeOfGroup = (id: string | undefined): Purpose | undefined =>
  id === "test" ? "test" : id === "build" || id === "rebuild" ? "build" : undefined
