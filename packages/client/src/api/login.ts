import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"

/** What a page gives to `POST /login`, once, for the token. */
export const LoginCode = Schema.Struct({ code: Schema.String })

export const loginGroup = HttpApiGroup.make("login").add(
  HttpApiEndpoint.post("code", "/login-code").addSuccess(LoginCode),
)
