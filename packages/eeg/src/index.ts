export type { Layout, Piece } from "./signal.ts"
