# Fails if a source includes a header from a folder that it may not use, or two headers define one type.
#   cmake -DROOT=PROJECT -P layers.cmake

# A folder may use itself and those before it. A folder that is not listed belongs to its parent.
set(order
    runtime/base runtime/claim runtime/game runtime/formats
    runtime/proof/automata runtime/proof/checker
    runtime/engines/honest runtime/engines/search runtime/engines/leap runtime/engines/plan runtime/engines/sweep
    runtime/engines/heaps runtime/proof/finder runtime/solve
    runtime/tools/play runtime/tools/shrink runtime/tools/repair runtime/tools/coins
    compiler/machine compiler/syntax compiler/structured compiler/fractran compiler/encode
    compiler/induction compiler compiler/synthesis compiler/export/solution compiler/export/lean
    interface/report interface/api interface/match interface/cli interface/playground
    interface/python)

set(solvers "^runtime/(engines|proof/finder|solve|tools)/")

function(layer_of path result)
  set(rank -1)
  while(rank EQUAL -1 AND path MATCHES "^([a-z_/]+)/[a-z_.]+$")
    set(path ${CMAKE_MATCH_1})
    list(FIND order ${path} rank)
  endwhile()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/runtime/*.[ch]pp ${ROOT}/compiler/*.[ch]pp
     ${ROOT}/interface/*.[ch]pp)
list(FILTER sources EXCLUDE REGEX "/include/|/node_modules/")
foreach(source IN LISTS sources)
  layer_of(${source} own)
  if(own EQUAL -1)
    message(SEND_ERROR "${source} is in no layer; add its folder to cmake/layers.cmake")
  endif()
  file(STRINGS ${ROOT}/${source} lines
       REGEX "^[ \t]*#[ \t]*include[ \t]*(\"|<runtime/|<compiler/|<interface/|<tests/)")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
    layer_of(${header} used)
    if(source MATCHES "^compiler/encode/" AND header MATCHES "^compiler/machine/(rules|interpreter)")
      message(SEND_ERROR "${source} may not include ${header}; the encodings are tested against it")
    endif()
    # A report only formats a result, so it may not reach anything that solves.
    if(used EQUAL -1 OR used GREATER own OR (source MATCHES "^interface/report/" AND header MATCHES "${solvers}"))
      message(SEND_ERROR "${source} may not include ${header}; see docs/architecture.md")
    endif()
  endforeach()
endforeach()

# Two types of one name would link without a word, and then share their inline functions.
list(FILTER sources INCLUDE REGEX "hpp$")
foreach(source IN LISTS sources)
  file(STRINGS ${ROOT}/${source} lines REGEX "^(namespace|struct|class|enum class) .*{$")
  foreach(line IN LISTS lines)
    if(line MATCHES "^namespace ([a-z_:]+)")
      string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} space)
    elseif(line MATCHES "^(struct|class|enum class) ([A-Z][A-Za-z]*) ")
      if(DEFINED home_${space}_${CMAKE_MATCH_2})
        message(SEND_ERROR "${source} and ${home_${space}_${CMAKE_MATCH_2}} both define ${CMAKE_MATCH_2}")
      endif()
      set(home_${space}_${CMAKE_MATCH_2} ${source})
    endif()
  endforeach()
endforeach()
