// The little that lull uses of `@opencode-ai/plugin`, whose own types would bring a second Effect with them.

export type Toast = {
  readonly title: string
  readonly message: string
  readonly variant: "info" | "warning"
  readonly duration: number
}

type Answered = Promise<{ readonly error?: unknown }>
type InSession = { readonly path: { readonly id: string } }

export type Client = {
  readonly session: {
    promptAsync(request: InSession & { readonly body: object }): Answered
    abort(request: InSession): Answered
  }
  readonly tui: { showToast(request: { readonly body: Toast }): Answered }
}

export type ServerInput = { readonly client: Client; readonly directory: string }

type Option = { readonly title: string; readonly value: boolean }

export type Tui = {
  readonly renderer: {
    readonly keyInput: NodeJS.EventEmitter
    readonly stdin: NodeJS.EventEmitter
    readonly width: number
    readonly height: number
  }
  readonly state: { readonly path: { readonly directory: string } }
  readonly event: { on(type: string, handler: () => void): () => void }
  readonly lifecycle: { readonly signal: AbortSignal }
  readonly ui: {
    toast(toast: Toast): void
    DialogAlert(props: { title: string; message: string; onConfirm(): void }): unknown
    DialogSelect(props: { title: string; options: Option[]; onSelect(option: Option): void }): unknown
    readonly dialog: { readonly open: boolean; replace(render: () => unknown): void; clear(): void }
  }
}
