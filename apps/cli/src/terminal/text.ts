/** Text from outside, such as a folder's name, must not steer the terminal. */
export const printable = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd")
