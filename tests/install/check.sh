#!/usr/bin/env bash
# Installs the build, and builds the program of docs/library.md against the installed copy.
#   check.sh PROJECT BUILD [CMAKE OPTIONS]
set -euo pipefail
page=$1/docs/library.md
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$page"; }

cmake --install "$2" --prefix prefix
block cmake >CMakeLists.txt
block cpp >main.cpp
cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" "${@:3}"
cmake --build build
diff <(build/example) <(block text)
prefix/bin/vecgame verify prefix/share/vecgame/programs/power_of_two.vg
