#include "interface/api/mending.hpp"

#include "runtime/tools/repair/mend.hpp"

namespace vecgame {

std::string mended_text(const Output& output, const InputFile& file, const Repairs& repairs,
                        const Budget& budget) {
  if (file.holds_program()) throw Error(why_programs_are_not_mended);
  if (repairs.as_it_is) return file.text;
  std::string reason;
  for (std::size_t i = 0; i < repairs.found.size(); ++i) {
    if (repairs.found[i].soundness.is_proved != repairs.found[0].soundness.is_proved) continue;
    try {
      std::string text = mend(file.text, repairs.found[i], budget);
      if (i > 0)
        output.remark(fmt::format("repair {} is the one to be made, since repair 1 cannot be: {}",
                                    i + 1, reason));
      return text;
    } catch (const Error& error) {
      if (i == 0) reason = error.what();
    }
  }
  throw Error(reason);
}

}  // namespace vecgame
