#!/usr/bin/env bash
# Installs the build, and builds the programs of the manual against the installed copy.
#   check.sh PROJECT BUILD [CMAKE OPTIONS]
set -euo pipefail
docs=$1/docs
options=("${@:3}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

block() { sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$docs/$1.md"; }

# The page's program must print the page's text.
try_page() {
  block "$1" cpp >main.cpp
  cmake -S . -B "$1" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" "${options[@]}"
  cmake --build "$1"
  diff <("$1/example") <(block "$1" text)
}

cmake --install "$2" --prefix prefix
block library cmake >CMakeLists.txt
try_page library
try_page periods
prefix/bin/vecgame verify prefix/share/vecgame/programs/power_of_two.vg
