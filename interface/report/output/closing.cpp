#include "interface/report/output/closing.hpp"

#include "interface/report/output/words.hpp"

namespace vecgame {

void Closing::add_engine(Engine engine) {
  text += by_engine(engine) + '\n';
  json.add("engine", engine_name(engine));
}

Status Closing::tell(const Output& output) const {
  JsonObject members = json;
  if (obstacle) members.add("reason", output.reason(*obstacle));
  output.write(!output.wants_json ? text : is_open ? members.tail() : members.text());
  if (!obstacle) return Status::done;
  output.remark("undecided: " + output.reason(*obstacle));
  return Status::undecided;
}

}  // namespace vecgame
