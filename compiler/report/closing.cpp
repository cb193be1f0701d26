#include "compiler/report/closing.hpp"

#include "compiler/report/words.hpp"

namespace vecgame {

void Closing::add_engine(Engine engine) {
  text += by_engine(engine) + '\n';
  json.add("engine", engine_name(engine));
}

Standing Closing::tell(const Audience& audience) const {
  JsonObject members = json;
  if (obstacle) members.add("reason", audience.reason(*obstacle));
  audience.write(!audience.wants_json ? text : is_open ? members.tail() : members.text());
  if (!obstacle) return Standing::done;
  audience.remark("undecided: " + audience.reason(*obstacle));
  return Standing::undecided;
}

}  // namespace vecgame
