#!/usr/bin/env bash
# Installs the build, and builds the programs of the manual against the installed copy. Then
# links the libraries into a shared object, and runs the first program from there.
#   check.sh PROJECT BUILD [CMAKE OPTIONS]
set -euo pipefail
docs=$1/docs
options=("${@:3}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Prints a block of the language $2 from the page $1: the first, or else number $3.
block() {
  awk -v fence='```'"$2" -v wanted="${3-1}" \
    '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' "$docs/$1.md"
}

# The page's program must print the page's text.
try_page() {
  block "$1" cpp "${2-1}" >main.cpp
  cmake -S . -B "$1" -DCMAKE_PREFIX_PATH="$scratch/prefix" "${options[@]}"
  cmake --build "$1"
  diff <("$1/example") <(block "$1" text "${2-1}")
}

cmake --install "$2" --prefix prefix
block library cmake >CMakeLists.txt
try_page library
sed -i s/vecgame::compiler/vecgame::plot/ CMakeLists.txt
try_page library 2

cat >>CMakeLists.txt <<'END'
add_library(shared SHARED shared.cpp)
target_link_libraries(shared PRIVATE vecgame::compiler)
target_link_libraries(example PRIVATE shared)
END
block library cpp | sed 's/int main()/void run()/' >shared.cpp
echo 'void run(); int main() { run(); }' >main.cpp
cmake -S . -B library
cmake --build library
diff <(library/example) <(block library text)

ls prefix/share/{man/man1/vecgame.1,bash-completion/completions/vecgame,zsh/site-functions/_vecgame}
prefix/bin/vecgame verify prefix/share/vecgame/programs/power_of_two.vg
