export { checkForecast } from "./check.ts"
export type { ForecastView } from "./forecast.ts"
export { chanceOfQuiet, type Forecast } from "./quiet.ts"
export type { CalibrationBin, ForecastCheck } from "./score.ts"
