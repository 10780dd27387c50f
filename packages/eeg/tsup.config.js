export { default } from "../../scripts/library-build.js"
