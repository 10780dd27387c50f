import { Bars, Card } from "../shell/parts.tsx"
import { number } from "../shell/words.ts"

export type Ranked = readonly { readonly name: string; readonly count: number }[]

export const Ranking = ({ title, list }: { readonly title: string; readonly list: Ranked }) =>
  list.length === 0 ? null : (
    <Card title={title}>
      <Bars
        bars={list.map(({ name, count }) => ({ label: name, amount: count, text: number(count) }))}
        kind="sitting"
      />
    </Card>
  )
