#!/usr/bin/env bash
# Runs ./run on a made-up system with three cores, in a project that builds at once.
#   mock_system.sh FOLDER [ARGS OF RUN]
# FOLDER/installed and FOLDER/offered have a line "NAME VERSION" for each package. A name that is in
# neither is offered at version 1, and one with the version "(none)" is not offered. Without
# FOLDER/offered there is no apt-get, and with FOLDER/offline it fails. The PATH holds only
# FOLDER/bin, so the real apt is out of reach.
# The mocks' texts are expanded when they run.
# shellcheck disable=SC2016
set -euo pipefail
mkdir -p "$1/bin"
cp "$(dirname "${BASH_SOURCE[0]}")/../../run" "$1"
cd "$1"
export SYSTEM=$PWD
touch installed

mock() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}

for tool in bash cat cmake ctest dirname env grep mkdir rm sed sort uname; do
  ln -sf "$(command -v "$tool")" bin
done
for tool in make ninja; do
  mock $tool "[[ \$* != *-j* ]] || echo $tool \"\$@\" >>\"\$SYSTEM/jobs\"; exec '$(command -v $tool)' \"\$@\""
done
mock getconf 'echo 3'
mock sudo 'exec "$@"'
mock vecgame 'echo "vecgame ran"'
if [[ -f offered ]]; then
  mock dpkg-query 'sed -n "s/^${!#} /installed /p" "$SYSTEM/installed" | grep .'
  mock apt-cache 'echo "  Candidate: $(sed -n "s/^${!#} //p" "$SYSTEM/offered" | grep . || echo 1)"'
  mock apt-get '[[ ! -f $SYSTEM/offline ]] || exit 100
  for name in "${@:2}"; do
    [[ $name == -* ]] && continue
    version=$(apt-cache policy "$name")
    [[ $version != *none* ]] || { echo "Unable to locate package $name"; exit 100; }
    echo "$name ${version##* }" >>"$SYSTEM/installed"
  done'
fi

[[ -f CMakeLists.txt ]] || cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(mock NONE)
option(BUILD_TESTING "Build the tests" ON)
add_custom_target(vecgame ALL COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/bin/vecgame vecgame)
if(BUILD_TESTING)
  file(STRINGS installed catch REGEX catch2)
  if(NOT catch)
    message(FATAL_ERROR "Catch2 is missing")
  endif()
  enable_testing()
  add_test(NAME only COMMAND ${CMAKE_COMMAND} -E true)
endif()
END

unset CMAKE_GENERATOR
PATH=$SYSTEM/bin exec ./run "${@:2}"
