import { defineConfig } from "vitest/config"
import main, { SLOW } from "./vitest.config.js"

export default defineConfig({ ...main, test: { ...main.test, include: SLOW, exclude: [], isolate: true } })
