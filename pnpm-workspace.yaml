packages:
  - apps/*
  - packages/*
  - e2e

# Every native dependency ships prebuilt binaries, so no install script needs to run.
ignoreScripts: true
