#!/usr/bin/env bash
# Builds, serves and tests Hansu, and sets up what that needs. `./build.sh help` lists the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

if ! command -v node >/dev/null || ! command -v npm >/dev/null; then
  echo "Hansu needs Node 20 or later, with npm: https://nodejs.org" >&2
  exit 1
fi
node tools/build/packages.mjs
exec node tools/build/main.mjs "$@"
