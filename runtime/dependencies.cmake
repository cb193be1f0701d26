# What the libraries link to. The installed package looks these up again, since they are static.
find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
