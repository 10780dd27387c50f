import { join } from "node:path"
import { Api, EXTENSION_STREAM } from "../../packages/client/src/index.ts"
import { root } from "../support/files.ts"
import { factsOf } from "./types.ts"

export const ROUTE_FILES = ["api/api.ts", "extension.ts"].map((name) =>
  join(root, "packages/client/src", name),
)

export function routeFacts({ checker, exportsOf }) {
  const exported = ROUTE_FILES.flatMap(exportsOf)
  const find = (name) => exported.find((each) => each.name === name)
  const membersOf = (type) => (type.isUnion() ? type.types : [type])
  const firstToGive = new Map()

  const takes = (subject, type) =>
    type === checker.getNeverType() ? [] : factsOf(checker, subject, type, "takes")

  function gives(route, type) {
    if (firstToGive.has(type)) return [`${route} gives the same as ${firstToGive.get(type)}`]
    firstToGive.set(type, route)
    return factsOf(checker, route, type, "gives")
  }

  // The types of the declaration know the answers' fields, and only its values know the paths.
  const endpoints = membersOf(checker.getTypeArguments(find("Api").value)[1]).flatMap((group) => {
    const [id, all] = checker.getTypeArguments(group)
    return membersOf(all).map((endpoint) => {
      const [name, , , query, body, , answer] = checker.getTypeArguments(endpoint)
      const { method, path } = Api.groups[id.value].endpoints[name.value]
      return { route: `${method} ${path}`, query, body, answer }
    })
  })
  const isState = ({ route }) => Number(route === "GET /api/state")
  endpoints.sort((a, b) => isState(b) - isState(a) || (a.route < b.route ? -1 : 1))

  return [
    ...endpoints.flatMap(({ route, query, body, answer }) => [
      ...gives(route, answer),
      ...takes(`${route} query`, query),
      ...takes(route, body),
    ]),
    ...gives(`GET ${EXTENSION_STREAM}`, find("ExtensionState").type),
    ...find("ExtensionRequests")
      .type.getProperties()
      .flatMap((each) => takes(`POST /extension/${each.name}`, checker.getTypeOfSymbol(each))),
  ]
}
