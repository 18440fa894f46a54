#include "io/sweep/retune.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/try.hpp"
#include "map/map.hpp"

namespace denizen::io {
namespace {

using KindField = std::optional<double>& (*)(Kind&);
template <auto Member>
std::optional<double>& own(Kind& kind) {
  return kind.*Member;
}
template <auto Member>
std::optional<double>& trait(Kind& kind) {
  return kind.traits.*Member;
}
constexpr std::array<std::pair<std::string_view, KindField>, 8> kind_fields{
    {{".speed_mps", own<&Kind::speed_mps>},
     {".sight_m", own<&Kind::sight_m>},
     {".fov_deg", trait<&Traits::fov_deg>},
     {".dark_sight_m", trait<&Traits::dark_sight_m>},
     {".notice_s", trait<&Traits::notice_s>},
     {".hearing", trait<&Traits::hearing>},
     {".leash_m", trait<&Traits::leash_m>},
     {".patrol_wait_s", trait<&Traits::patrol_wait_s>}}};

std::optional<std::pair<int, KindField>> find_kind_field(const Dungeon& dungeon,
                                                         std::string_view name) {
  for (const auto& [suffix, field] : kind_fields) {
    if (!name.ends_with(suffix)) continue;
    if (const auto kind = dungeon.find_kind(name.substr(0, name.size() - suffix.size())))
      return std::pair(*kind, field);
  }
  return std::nullopt;
}

}  // namespace

Result<const RuleInfo*> find_tunable(const Dungeon& dungeon, std::string_view name) {
  for (const RuleInfo& info : rule_table()) {
    if (info.name == name) return &info;
  }
  if (name == wandering_name || find_kind_field(dungeon, name)) return nullptr;
  std::vector<std::string> names{std::string(wandering_name)};
  for (const RuleInfo& info : rule_table()) names.emplace_back(info.name);
  for (const Kind& kind : dungeon.def().kinds) {
    for (const auto& field : kind_fields) names.push_back(kind.id + std::string(field.first));
  }
  const std::vector<std::string_view> known(names.begin(), names.end());
  return Error{ErrorCode::not_found, unknown("rule", name, known)};
}

Result<Dungeon> retune(const Dungeon& dungeon, std::span<const RuleValue> rules) {
  if (rules.empty()) return dungeon;
  DungeonDef def = dungeon.def();
  for (const RuleValue& rule : rules) {
    DENIZEN_TRY(find_tunable(dungeon, rule.name));
    if (rule.name == wandering_name) {
      def.wandering = rule.value;
      for (FloorDef& floor : def.floors) floor.wandering.reset();
    } else if (const auto field = find_kind_field(dungeon, rule.name)) {
      field->second(def.kinds[field->first]) = rule.value;
    } else {
      DENIZEN_TRY(set_rule(def.rules, rule.name, rule.value));
    }
  }
  return create_dungeon(std::move(def), is_imported(dungeon));
}

}  // namespace denizen::io
