// The extension module `vecgame._core`. The package gives it keywords, types and docstrings.
#include <nanobind/ndarray.h>
#include <version.hpp>

#include "interface/python/call.hpp"
#include "interface/python/fields.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame::python {
namespace {

namespace nb = nanobind;

// The array takes the cells over, so they are not copied.
template <class Cell>
nb::ndarray<nb::numpy, Cell> take_array(std::vector<Cell>& cells) {
  auto* const kept = new std::vector(std::move(cells));
  const nb::capsule owner(
      kept, [](void* taken) noexcept { delete static_cast<std::vector<Cell>*>(taken); });
  return {kept->data(), {kept->size()}, owner};
}

// A message may quote a file, whose bytes need not be text.
void raise_error(const std::exception_ptr& thrown, void* type) {
  try {
    std::rethrow_exception(thrown);
  } catch (const MissingClaim& error) {
    PyErr_Format(static_cast<PyObject*>(type), "%s; or give a claim as expect", error.what());
  } catch (const Error& error) {
    PyErr_SetString(static_cast<PyObject*>(type), printable(error.what()).c_str());
  }
}

void add_calls(nb::module_& module) {
  PyObject* const error = PyErr_NewExceptionWithDoc(
      "vecgame.Error", "Bad input. The message is the one that the command would give.",
      PyExc_ValueError, nullptr);
  module.attr("Error") = nb::handle(error);
  nb::register_exception_translator(raise_error, error);

  nb::class_<Settings>(module, "Settings")
      .def(nb::init<std::string, bool, unsigned, int, double, std::uint64_t, std::uint64_t>());
  nb::class_<Where>(module, "Where")
      .def(nb::init<MaybeText, MaybeText>(), nb::arg().none(), nb::arg().none());
  nb::class_<Reply>(module, "Reply")
      .def("fields", [](const Reply& reply) { return to_fields(reply.parsed); })
      .def_prop_ro("text", [](const Reply& reply) { return printable(reply.text); })
      .def_prop_ro("warnings",
                   [](Reply& reply) {
                     for (std::string& warning : reply.warnings) warning = printable(warning);
                     return reply.warnings;
                   })
      .def_ro("undecided", &Reply::undecided)
      .def_prop_ro(
          "file",
          [](const Reply& reply) { return nb::bytes(reply.file.data(), reply.file.size()); })
      .def_prop_ro("game", [](const Reply& reply) { return reply.game; })
      .def_prop_ro("proof", [](const Reply& reply) { return reply.proof; })
      .def_ro("shape", &Reply::shape)
      .def("take_outcomes", [](Reply& reply) { return take_array(reply.outcomes); })
      .def("take_values", [](Reply& reply) { return take_array(reply.values); });
}

}  // namespace
}  // namespace vecgame::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace vecgame::python;
  // A daemon thread may still hold a game when Python ends, which is no leak to tell users of.
  nanobind::set_leak_warnings(false);
  module.attr("version") = VECGAME_VERSION;
  watch_process();
  add_calls(module);
  add_games(module);
  add_questions(module);
  add_pictures(module);
  add_coins(module);
}
