import * as FetchHttpClient from "@effect/platform/FetchHttpClient"
import * as HttpApiClient from "@effect/platform/HttpApiClient"
import * as HttpClient from "@effect/platform/HttpClient"
import * as HttpClientRequest from "@effect/platform/HttpClientRequest"
import * as HttpClientResponse from "@effect/platform/HttpClientResponse"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { type Address, headersOf, originOf } from "./address.ts"
import { Api } from "./api/api.ts"
import type { Attachment } from "./api/state.ts"
import { stateInLine } from "./daemon-state.ts"
import { lineSplitter } from "./wire.ts"

/** A method for each route. */
export const connect = (address: Address) =>
  HttpApiClient.make(Api, {
    baseUrl: originOf(address),
    transformClient: HttpClient.mapRequest(HttpClientRequest.setHeaders(headersOf(address))),
  }).pipe(Effect.provide(FetchHttpClient.layer))

/** The state now and at each change, until the daemon goes. */
export const statesOf = (address: Address, attachment: Attachment = {}) =>
  HttpClient.get(`${originOf(address)}/api/state/stream`, {
    headers: headersOf(address),
    urlParams: attachment,
  }).pipe(
    Effect.flatMap(HttpClientResponse.filterStatusOk),
    HttpClientResponse.stream,
    Stream.decodeText(),
    (text) => Stream.suspend(() => Stream.mapConcat(text, lineSplitter())),
    Stream.filterMap((line) => Option.fromNullable(stateInLine(line))),
    Stream.provideLayer(FetchHttpClient.layer),
  )
