#!/usr/bin/env bash
# Gives exports to Lean in one run, with their common part imported ready-made, and prints a word
# for each.
set -euo pipefail

{
  echo 'import Vecgame.Compiled'
  echo 'import Vecgame.Reader'
  echo 'import Vecgame.ResidueCompiled'
  for file in "$@"; do
    echo "namespace «$file»"
    sed -n '/^set_option maxRecDepth/,/^end$/p' "$file" | sed '$d'
    echo '#print axioms main'
    echo "end «$file»"
  done
} | { lean --stdin || true; } >lean.log
tr -d '\n' <lean.log | grep -o "'[^ ']*.main' depends on axioms: [^]]*" |
  sed "s/^'«\(.*\)».*sorryAx.*/\1: rejected/; s/^'«\(.*\)».main'.*/\1: accepted/"
