packages:
  - apps/*
  - packages/*
  - bench
  - soak

catalog:
  effect: ^3.22.6
  tsup: 8.5.1
  typescript: 5.9.3

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@vscode/vsce-sign"
  - keytar
  - msgpackr-extract

overrides:
  # Vite 8 needs Node 22.
  vite: ^7
