packages:
  - apps/*
  - packages/*
  - e2e

# Every native dependency ships prebuilt binaries, so no install script needs to run.
ignoreScripts: true

# LiveKit is here only for its adapter's tests, which use no speech model.
overrides:
  "@livekit/agents>@livekit/local-inference": "-"
  # tsdown runs this plugin on Rolldown, so Rollup is never loaded.
  "rollup-plugin-license>rollup": "-"
