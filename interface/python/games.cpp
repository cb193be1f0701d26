// Games and programs: reading, writing and making them.
#include <vecgame/fractran.hpp>
#include <vecgame/synthesize.hpp>

#include "interface/python/call.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/base/source.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame::python {
namespace {

namespace nb = nanobind;

Encoding encoding_of(const std::string& word) {
  return choose("encoding", word, encoding_choices);
}

void make_file(File* file, const nb::bytes& text, std::string name, const MaybeText& encoding) {
  new (file) File{{{text.c_str(), text.size()}, std::move(name)},
                  encoding ? std::optional(encoding_of(*encoding)) : std::nullopt};
}

SharedGame make_game(std::vector<std::string> coordinates, std::vector<Tuple> tuples,
                     std::vector<std::string> labels, std::string expect) {
  const auto game =
      std::make_shared<Game>(std::move(coordinates), std::move(tuples), std::move(labels));
  game->expect = std::move(expect);
  return game;
}

Reply ask_load(const File& file) {
  return answer({}, [=](Call& call) {
    const LoadRequest request = file.request(call);
    if (file.encoding && !request.holds_program())
      throw Error(fmt::format("an encoding needs a program, and {} holds tuples", file.text.name));
    call.reply.game = std::make_shared<Game>(load(request));
  });
}

Reply ask_write(const SharedGame& game, const std::string& format) {
  return answer({}, [=](Call& call) {
    call.reply.file = write_game(*game, choose("format", format, format_choices));
  });
}

Reply ask_machine(const File& file) {
  return answer(
      {}, [=](Call& call) { call.reply.file = machine_text(load_program(file.request(call))); });
}

Reply ask_lean(const File& file) {
  return answer({}, [=](Call& call) {
    call.reply.file =
        write_lean(load_program(file.request(call)), file.encoding.value_or(Encoding::minimal));
  });
}

Reply ask_synthesize(const std::string& claim, const std::string& name, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    call.reply.file =
        synthesize({{claim, "claim"}, name, call.options.base, call.options.limits}).program;
  });
}

Reply ask_fractran(const std::string& fractions, const std::string& input, const std::string& times,
                   const std::string& test, bool reaches, const MaybeText& until,
                   const MaybeText& expect) {
  return answer({}, [=](Call& call) {
    call.reply.file = fractran({{fractions, "fractions"},
                                {input, "input"},
                                {times, "times"},
                                {test, reaches ? "reach" : "accept"},
                                named(expect, "expect"),
                                reaches,
                                named(until, "until"),
                                call.options.warn});
  });
}

Reply ask_table(const Expect& expect, std::optional<std::int64_t> last, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    call.reply.game = std::make_shared<Game>(table({expect, last, call.options}));
  });
}

Reply ask_repair(const File& file, const Expect& expect, const MaybeText& inputs,
                 const Settings& settings) {
  return answer(settings, [=](Call& call) {
    RepairRequest request{.source = file.request(call),
                          .expect = expect,
                          .options = call.options,
                          .mends_text = true};
    if (inputs) request.inputs = parse_range(*inputs, "n");
    const RepairResult result = repair(request);
    call.report([&](const Output& output) { report_repairs(output, result); });
    if (result.mended) call.reply.game = std::make_shared<Game>(*result.mended);
    call.reply.file = result.text.value_or("");
  });
}

Reply ask_shrink(const SharedGame& game, const Expect& expect, const std::string& goal,
                 std::uint64_t seed, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const ShrinkResult result =
        shrink({*game, expect, choose("goal", goal, goal_choices), seed, call.options});
    if (const auto* objection = std::get_if<Proof>(&result.best))
      return call.report([&](const Output& output) {
        report_proof(output, *game, {{result.claim}, *objection});
      });
    const auto& best = std::get<Shrunk>(result.best);
    call.reply.game = std::make_shared<Game>(best.game);
    call.reply.json = JsonObject().add("verdict", best.is_proved ? "proved" : "holds").text();
    call.reply.text = fmt::format("{}, {}", size_text(best.game), worth_of(best));
  });
}

}  // namespace

void add_games(nb::module_& module) {
  const auto maybe = nb::arg().none();
  nb::class_<File>(module, "File").def("__init__", make_file, nb::arg(), nb::arg(), maybe);
  nb::class_<Expect>(module, "Expect")
      .def(
          "__init__",
          [](Expect* expect, const MaybeText& claim, const MaybeText& list) {
            new (expect) Expect{named(claim, "expect"), named(list, "expect_list")};
          },
          maybe, maybe);
  nb::class_<Game>(module, "Game")
      .def_prop_ro("coordinates", &Game::coordinates)
      .def_prop_ro("tuples", &Game::tuples)
      .def_prop_ro("labels", &Game::labels)
      .def_ro("expect", &Game::expect)
      .def_prop_ro("is_open", &Game::is_open)
      .def_prop_ro("has_program", [](const Game& game) { return game.program != nullptr; })
      .def_prop_ro("size", size_text);
  module.attr("max_tuples") = max_tuples;
  module.attr("max_coordinates") = max_coordinates;
  module.attr("max_source_bytes") = max_source_bytes;
  module.def("decoded", [](const File& file) { return std::string(Source(file.text).text()); });
  module.def("make_game", make_game);
  module.def("load", ask_load);
  module.def("write", ask_write);
  module.def("machine", ask_machine);
  module.def("program_lean", ask_lean);
  module.def("synthesize", ask_synthesize);
  module.def("fractran", ask_fractran, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), maybe,
             maybe);
  module.def("table", ask_table, nb::arg(), maybe, nb::arg());
  module.def("repair", ask_repair, nb::arg(), nb::arg(), maybe, nb::arg());
  module.def("shrink", ask_shrink);
}

}  // namespace vecgame::python
