// An MCP server with one tool, `wait`, which takes as many seconds as the argument says.
const { createInterface } = require("node:readline")

const seconds = Number(process.argv[2])
const tools = [{ name: "wait", description: "Waits", inputSchema: { type: "object", properties: {} } }]
const serverInfo = { name: "slow", version: "0" }

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line)
  const reply = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }))
  if (method === "initialize")
    reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo })
  else if (method === "tools/call") setTimeout(reply, seconds * 1000, { content: [] })
  else if (id !== undefined) reply(method === "tools/list" ? { tools } : {})
})
