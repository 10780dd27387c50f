const REQUIRES = /^(.*) requires (.*?)(\.[^.(<[]+|\(\d+\))$/
const MAY_LACK = /^(.* gives .*as )(null|undefined)$/

/** What would stop a program that was written against the recorded facts. */
export function breaksBetween(recorded, current) {
  const [then, now] = [new Set(recorded), new Set(current)]
  const wasKnown = (start) => recorded.some((fact) => fact.startsWith(start))

  function isNewDemand(fact) {
    const [, subject, parent] = REQUIRES.exec(fact) ?? []
    if (!subject) return false
    return parent === ""
      ? wasKnown(`${subject} `)
      : wasKnown(`${subject} takes ${parent} as `) || wasKnown(`${subject} gives ${parent} as `)
  }
  const isNewLack = (fact) => MAY_LACK.test(fact) && wasKnown(MAY_LACK.exec(fact)[1])

  const gone = recorded.filter((fact) => !now.has(fact) && !REQUIRES.test(fact) && !MAY_LACK.test(fact))
  const added = current.filter((fact) => !then.has(fact) && (isNewDemand(fact) || isNewLack(fact)))
  return [...gone.map((fact) => `No longer: ${fact}`), ...added.map((fact) => `Now: ${fact}`)]
}
