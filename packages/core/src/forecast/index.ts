export { chanceOfQuiet, type Forecast, type ForecastView } from "./forecast.ts"
