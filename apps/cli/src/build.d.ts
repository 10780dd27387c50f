/** The root package's version, put in by the bundler. */
declare const LULL_VERSION: string
