// The page that a lock's QR code opens.
import "./styles/theme.css"
import "./styles/base.css"
import { render } from "preact"
import { PhonePage } from "./phone/page.tsx"

// A phone may open the next lock's link in this same tab.
addEventListener("hashchange", () => location.reload())

render(
  <PhonePage token={encodeURIComponent(location.hash.slice(1))} />,
  document.getElementById("app") ?? document.body,
)
