# Fails if a source includes a header from a folder that it may not use, or two headers define one type.
#   cmake -DROOT=PROJECT -P layers.cmake

# A folder may use itself and those before it.
set(order
    runtime/budget runtime/text runtime/claim runtime/game runtime/checker runtime/search
    runtime/leap runtime/plan runtime/sweep runtime/heaps runtime/finder runtime/engines runtime/verdict runtime/play
    runtime/nim runtime/shrink runtime/repair runtime/coins
    compiler/machine compiler/syntax compiler/structured compiler/encode compiler/induction compiler
    compiler/report compiler/solution compiler/lean compiler/task compiler/raster compiler/driver
    compiler/playground)

function(layer_of path result)
  string(REGEX MATCH "^[a-z]+/[a-z]+/|^[a-z]+/" folder "${path}")
  string(REGEX REPLACE "/$" "" folder "${folder}")
  list(FIND order "${folder}" rank)
  if(path MATCHES "\\.\\.")
    set(rank -1)
  endif()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/runtime/*.[ch]pp ${ROOT}/compiler/*.[ch]pp)
list(FILTER sources EXCLUDE REGEX "^[a-z]+/include/")
foreach(source IN LISTS sources)
  layer_of(${source} own)
  if(own EQUAL -1)
    message(SEND_ERROR "${source} is in no layer; add its folder to cmake/layers.cmake")
  endif()
  file(STRINGS ${ROOT}/${source} lines
       REGEX "^[ \t]*#[ \t]*include[ \t]*(\"|<runtime/|<compiler/|<tests/)")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
    layer_of(${header} used)
    if(used EQUAL -1 OR used GREATER own)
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
