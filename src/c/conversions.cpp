// The conversions that are more than a copy of each field.
#include "c/arguments.hpp"
#include "io/file/file.hpp"

#ifdef DENIZEN_IMPORT
#include <denizen/import.hpp>
#endif

namespace denizen::c {

void get(std::filesystem::path& it, const char* c, What what) {
  it = io::path_from_utf8(text(c, what));
}

void get(Room& it, const denizen_room& c, What what) {
  it.id.assign(std::begin(c.id), std::find(std::begin(c.id), std::end(c.id), '\0'));
  get(it.at, c.at, what);
  get(it.size, c.size, what);
}

void get(Goal& it, const denizen_goal& c, What what) {
  it = {from_c<GoalType>(c.type, "the goal's type"), from_c<Area>(c.target, what), c.distance};
  if (it.type == GoalType::at) it = Goal::at(it.target.at);
}

void get(ReadOptions& it, const denizen_read_options& c, What /*what*/) {
#ifdef DENIZEN_IMPORT
  it.formats = import_formats();
#endif
  get(it.blocked, c.blocked, c.blocked_count, "blocked");
  get(it.legend, c.legend, c.legend_count, "legend");
  get(it.files, c.files, c.file_count, "files");
}

void get(Rules& it, const denizen_rule_value* values, std::size_t count, What what) {
  for (const denizen_rule_value& rule : array(values, count, what))
    must(set_rule(it, text(rule.name, "a rule's name"), rule.value));
}

}  // namespace denizen::c
