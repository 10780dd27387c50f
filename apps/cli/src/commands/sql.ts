import { csvText, jsonText } from "@lull/exchange"
import { askSql, SQL_TABLES } from "@lull/operations"
import { type Command, Option } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { sqlScreen } from "../screens/sql.ts"
import { indent, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { printAll } from "../terminal/stream.ts"
import { safeData, safeScreen } from "../terminal/text.ts"

const tablesHelp = () =>
  SQL_TABLES.flatMap((table) => [
    `\nTable ${table.name}:`,
    ...indent(wrap(table.columns.join(", "), columns() - 2)),
  ]).join("\n")

export const sql = (program: Command) =>
  program
    .command("sql")
    .description("ask your history a read-only question in SQLite's SQL")
    .argument("<query>", 'such as "SELECT agent, sum(worked_ms) FROM turns GROUP BY agent"')
    .addOption(jsonOption())
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .addHelpText("after", tablesHelp)
    .action((query: string, { json, csv }: Json & { readonly csv?: boolean }, command: Command) => {
      const textOf = json ? jsonText : csv ? csvText : sqlScreen
      const safe = json || csv ? safeData : safeScreen
      return run((caller) =>
        askSql(caller, query, (answer) => printAll(textOf(answer), safe), trialOf(command).overrides),
      )
    })
