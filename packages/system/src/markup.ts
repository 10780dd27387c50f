/** Without the characters that XML forbids, and that no argument may hold. Lines and tabs stay. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "")

/** For the text between tags. */
export const escapeMarkup = (text: string) =>
  printable(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")
