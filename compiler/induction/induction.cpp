#include "compiler/induction/induction.hpp"
