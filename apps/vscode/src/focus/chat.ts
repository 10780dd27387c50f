import { commands, window as ui, workspace } from "vscode"

const CURSOR_CHAT = "aichat.newchataction"
const VS_CODE_CHAT = "workbench.action.chat.open"

/** Opens the editor's AI chat. The command is given no argument, so nothing is sent. */
export async function openChat(): Promise<void> {
  const known = await commands.getCommands(true)
  // VS Code keeps its command, which then does nothing, when its AI features are turned off.
  const isOff = workspace.getConfiguration("chat").get("disableAIFeatures") === true
  const command = [CURSOR_CHAT, ...(isOff ? [] : [VS_CODE_CHAT])].find((each) => known.includes(each))
  if (command) await commands.executeCommand(command)
  else void ui.showInformationMessage("This editor has no AI chat, or it is turned off.")
}
