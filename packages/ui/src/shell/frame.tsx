import type { ComponentChildren } from "preact"
import "./frame.css"

type Props = { readonly navigation?: ComponentChildren; readonly children: ComponentChildren }

export const Frame = ({ navigation, children }: Props) => (
  <div class="frame">
    <header>
      <span class="brand">
        <svg viewBox="0 0 30 16" width="30" height="16" aria-hidden="true">
          <path d="M2 8c2.5-8 5-8 7.5 0S14 14 17 9.5 21 8 23 8h5" />
        </svg>
        lull
      </span>
      {navigation}
    </header>
    <main class="stack">{children}</main>
  </div>
)
