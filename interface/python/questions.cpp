// Outcomes, nim-values, best play, claims and proofs.
#include <algorithm>

#include "interface/python/call.hpp"
#include "interface/report/explain/explanation.hpp"
#include "interface/report/output/closing.hpp"
#include "interface/report/tables/table.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame::python {
namespace {

namespace nb = nanobind;

// Every cell is undecided until its position arrives.
template <class Cell>
void open_array(std::vector<Cell>& cells, std::uint64_t count, Cell undecided,
                const Limits& limits) {
  if (count > limits.memory / sizeof(Cell)) {
    throw Error(fmt::format(
        "an array of {} positions does not fit in {} bytes; raise memory, or ask for fewer", count,
        limits.memory));
  }
  cells.assign(static_cast<std::size_t>(count), undecided);
}

LetterSink outcome_sink(Call& call, std::uint64_t count) {
  open_array(call.reply.outcomes, count, outcome_code('?'), call.options.limits);
  return [next = call.reply.outcomes.begin()](std::string_view letters) mutable {
    next = std::ranges::transform(letters, next, outcome_code).out;
    return true;
  };
}

ValueSink value_sink(Call& call, std::uint64_t count) {
  open_array(call.reply.values, count, ~NimValue{0}, call.options.limits);
  return [next = call.reply.values.begin()](std::span<const NimValue> values) mutable {
    next = std::ranges::copy(values, next).out;
    return true;
  };
}

Reply ask_solve(const SharedGame& game, const Where& where, bool wants_values, bool only_counts,
                const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const Starts starts = where.starts(*game);
    call.reply.shape = Places(*game, starts).shape;
    const std::uint64_t count = starts.box.size();
    const Totals totals = wants_values
                              ? grundy({*game, starts, call.options,
                                        only_counts ? ValueSink() : value_sink(call, count)})
                              : solve({*game, starts, call.options,
                                       only_counts ? LetterSink() : outcome_sink(call, count)});
    Closing closing;
    wants_values ? closing.add_value_counts(totals) : closing.add_outcome_counts(totals);
    closing.add_engine(totals.effort.engine);
    if (totals.undecided > 0) closing.obstacle = totals.effort.obstacle();
    call.report([&](const Output& output) { closing.tell(output); });
  });
}

Reply ask_run(const File& file, const std::string& range, bool traces, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const Range inputs = parse_range(range, "n");
    const Program program = load_program(file.request(call));
    call.reply.shape = {static_cast<std::uint64_t>(inputs.last - inputs.first + 1)};
    RunRequest request{program, inputs, call.options.limits,
                       outcome_sink(call, call.reply.shape[0])};
    if (traces) {
      request.trace = [&](std::string_view line) {
        if (call.reply.text.size() > request.limits.memory / 4) throw OutOfReach(Limit::memory);
        call.reply.text.append(line) += '\n';
      };
    }
    const Obstacle obstacle = run(request);
    if (std::ranges::count(call.reply.outcomes, outcome_code('?')) > 0)
      call.reply.undecided = call.text_output().reason(obstacle);
  });
}

// The claim often takes longer than the period, so it and the text are written only if `is_whole`.
Reply ask_period(const SharedGame& game, bool values, bool is_whole, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const PeriodRequest request{*game, values, call.options, is_whole};
    Period found = period(request);
    report_period(call.json_output(), *game, mode_of(request), found);
    if (is_whole) report_period(call.text_output(), *game, mode_of(request), found);
    call.reply.file = std::move(found.certificate);
  });
}

// The text and the JSON show different things, so each needs its own request.
Reply ask_explain(const SharedGame& game, const Where& where, bool tells_why, bool shows_plies,
                  bool as_text, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const Output output = as_text ? call.text_output() : call.json_output();
    const ExplainRequest request{*game, where.starts(*game), call.options,
                                 detail_for(output, shows_plies || tells_why)};
    report_explanation(output, request, explain(request), tells_why);
  });
}

Reply ask_best_moves(const SharedGame& game, const Where& where, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const ExplainRequest request{*game, where.starts(*game), call.options, Detail::choices};
    const Explanation explanation = explain(request);
    call.report([&](const Output& output) { report_choices(output, request, explanation); });
  });
}

Reply ask_verify(const SharedGame& game, const Expect& expect, const Where& where,
                 const MaybeText& filter, const SharedGame& other, bool values,
                 const Settings& settings) {
  return answer(settings, [=](Call& call) {
    VerifyRequest request{*game, expect, where.any_starts(*game), named(filter, "where"),
                          call.options};
    if (other) request.against = OtherGame{*other, "the other game"};
    request.values = values;
    const VerifyResult result = verify(request);
    call.report([&](const Output& output) { report_verification(output, *game, result); });
  });
}

Reply ask_prove(const SharedGame& game, const MaybeText& claim, bool seeks_claim,
                const MaybeText& domain, const MaybeText& filter, bool values,
                const Settings& settings) {
  return answer(settings, [=](Call& call) {
    ProveRequest request{.game = *game,
                         .claim = named(claim, "expect"),
                         .seeks_claim = seeks_claim,
                         .filter = named(filter, "where"),
                         .options = call.options,
                         .values = values};
    if (domain) request.domain = read_domain(*game, {*domain, "position"});
    const ProveResult result = prove(request);
    call.report([&](const Output& output) {
      report_proof(output, *game, result);
      print_lemmas(output, result.lemmas);
    });
    if (result.proof.verdict != Proof::Verdict::proved) return;
    call.reply.file = result.proof.certificate;
    call.reply.proof = std::make_shared<Proof>(result.proof);
  });
}

Reply ask_export(const std::shared_ptr<const Proof>& proof, bool is_for_lean,
                 const Settings& settings) {
  return answer(settings, [=](Call& call) {
    call.reply.file = is_for_lean ? write_lean(*proof, call.options.limits)
                                  : write_mona(*proof, call.options.limits);
  });
}

Reply ask_check(const std::string& certificate, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const CheckResult result = check({{certificate, "certificate"}, call.options});
    call.report([&](const Output& output) { report_check(output, result); });
  });
}

Reply ask_solution(const SharedGame& game, const MaybeText& claim, const std::string& markup,
                   const std::string& title, const GraphLayout& layout, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const auto [text, attempt, gaps, advice] =
        solution({*game, named(claim, "expect"), choose("markup", markup, markup_choices),
                  call.options, title, layout});
    if (!text)
      return call.report([&](const Output& output) { report_proof(output, *game, attempt); });
    call.reply.file = *text;
    JsonObject object;
    object.add("verdict", gaps.empty() ? "proved" : "undecided").add("gaps", gaps);
    if (!gaps.empty()) object.add("reason", advice.empty() ? gaps[0] : advice);
    call.reply.json = object.text();
  });
}

}  // namespace

void add_questions(nb::module_& module) {
  const auto given = nb::arg();
  const auto maybe = nb::arg().none();
  const nb::class_<Proof> opaque(module, "Proof");
  module.def("solve", ask_solve);
  module.def("run", ask_run);
  module.def("period", ask_period);
  module.def("explain", ask_explain);
  module.def("best_moves", ask_best_moves);
  module.def("verify", ask_verify, given, given, given, maybe, maybe, given, given);
  module.def("prove", ask_prove, given, maybe, given, maybe, maybe, given, given);
  module.def("export", ask_export);
  module.def("check", ask_check);
  module.def("solution", ask_solution, given, maybe, given, given, given, given);
}

}  // namespace vecgame::python
