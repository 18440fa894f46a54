#include "import/objects.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/area.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "import/manner.hpp"
#include "import/settings.hpp"
#include "import/shapes.hpp"
#include "import/wording.hpp"
#include "io/dungeon/keys.hpp"
#include "io/maps/kind_merger.hpp"
#include "map/validate.hpp"

namespace denizen::importing {
namespace {

constexpr std::size_t most_variants = 100;

std::string as_id(std::string_view name) { return std::string(map::check_name(name) ? name : ""); }

/// A box drawn on whole squares gives a size. Art and loose boxes do not.
Size drawn_size(const Object& object) {
  const std::vector<Spot>& corners = object.outline.corners;
  if (object.is_picture || object.outline.is_line || corners.size() != 4) return {};
  const Size size = area_of(object).size;
  constexpr double slack = 0.01;
  const bool whole = std::abs(std::abs(corners[2].x - corners[0].x) - size.w) < slack &&
                     std::abs(std::abs(corners[2].y - corners[0].y) - size.h) < slack;
  return whole && map::check_size(size) ? size : Size{};
}

Point centred(Spot centre, Size size) {
  return square_at({centre.x - ((size.w - 1) / 2.0), centre.y - ((size.h - 1) / 2.0)});
}

/// The first of them that is more than the word for a monster.
std::string kind_among(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (!as_id(name).empty() && cast_name(name).role != Role::monster) return std::string(name);
  }
  return "monster";
}

/// The kind that release 0.1.0 gave it, which knew two properties and one spelling of each.
std::string earlier_kind_of(const Object& monster, const Keys& keys, bool had_capitals) {
  const auto spelt = [&](std::string_view key, std::string_view capitalised) {
    const bool known = keys.name(key) == key || (had_capitals && keys.name(key) == capitalised);
    return known ? keys.text(key) : std::string_view();
  };
  if (std::string kind = as_id(spelt("kind", "Kind")); !kind.empty()) return kind;
  return kind_among({spelt("type", "Type"), monster.type, monster.name});
}

class Placer {
 public:
  Placer(Level& level, Stage& stage)
      : level_(level),
        stage_(stage),
        contents_(stage.contents),
        floor_(contents_.floors.back()),
        index_(static_cast<int>(contents_.floors.size()) - 1),
        canvas_(level.canvas) {}

  /// Links, routes and doors come first, since they say what the rest are and where they may stand.
  Result<> place_all() {
    std::map<const Object*, Link> links;
    DENIZEN_TRY(each_object([&](Object& object) -> Result<> {
      if (auto link = link_of(object, keys_, level_, stage_.directory)) {
        links.emplace(&object, std::move(*link));
        object.casting.role = Role::way;
      }
      if (object.casting.role == Role::monster && keys_["patrol"] != nullptr)
        route_of(*keys_["patrol"], level_, stage_.directory);
      const bool is_door = object.casting.role == Role::door && is_on_map(object);
      return is_door ? draw_door(object, canvas_, stage_.budget) : Result<>();
    }));
    return each_object([&](Object& object) {
      const auto link = links.find(&object);
      place(object, link == links.end() ? Link{} : link->second);
      return stage_.budget.steps.spend(std::exchange(steps_, 0));
    });
  }

 private:
  template <class Visit>
  Result<> each_object(const Visit& visit) {
    for (Layer& layer : level_.layers) {
      for (Object& object : layer.objects) {
        keys_ = stage_.vocabulary.keys_of(object);
        DENIZEN_TRY(visit(object));
      }
    }
    return {};
  }

  void place(Object& object, const Link& link) {
    const Role role = object.casting.role;
    if (role == Role::way) add_way_end(object, link);
    if (role < Role::monster || role == Role::way || !is_on_map(object)) return;
    if (role == Role::monster && !object.is_route) add_monster(object);
    if (role == Role::furniture) add_furniture(object);
    if (role == Role::room) add_room(object);
    if (role == Role::entrance) add_entrance(object);
    if (role == Role::spawn_point) add_spawn_point(object);
  }

  void complain(const Object& object, std::string rest) {
    const auto noun =
        word_for(object.casting.role, {"", "", "", "door", "monster", "furniture object", "room",
                                       "way", "spawn point", "entrance"});
    level_.findings.unused.push_back(
        {std::string(noun), std::move(rest), "", square_at(object.centre)});
  }

  auto refusal_for(const Object& object) {
    return [&](std::string_view key) {
      const std::string name(keys_.name(key));
      level_.findings.unused.push_back(
          {"value", "of " + in_quotes(name) + " that cannot be a " + in_quotes(key),
           "--legend " + in_quotes("property:" + name + "=ignore"), square_at(object.centre)});
    };
  }

  bool is_on_map(const Object& object) {
    if (!canvas_.contains(square_at(object.centre))) complain(object, "outside the map");
    return canvas_.contains(square_at(object.centre));
  }

  std::optional<Point> nearest_open(Spot spot, const Area& area) {
    std::optional<Point> best;
    double nearest = 0;
    steps_ += std::int64_t{area.size.w} * area.size.h;
    for (const Point square : Squares(area)) {
      const Spot apart{square.x + 0.5 - spot.x, square.y + 0.5 - spot.y};
      const double squared = (apart.x * apart.x) + (apart.y * apart.y);
      if (!canvas_.is_open(square) || (best && squared >= nearest)) continue;
      best = square;
      nearest = squared;
    }
    return best;
  }

  /// Doors and stairs are often drawn into the wall beside the square that they serve.
  std::optional<Point> open_square_near(Spot spot) {
    constexpr int reach = 2;
    if (canvas_.is_open(square_at(spot))) return square_at(spot);
    return nearest_open(spot, {on_floor(0, square_at(spot) - Point{reach, reach}),
                               {(2 * reach) + 1, (2 * reach) + 1}});
  }

  std::optional<Point> open_square_of(const Object& object) {
    if (canvas_.is_open(square_at(object.centre))) return square_at(object.centre);
    std::optional<Point> best;
    if (const Area area = area_of(object); overlap(area, {{}, canvas_.size()}))
      best = nearest_open(object.centre, canvas_.clipped(area));
    if (!best) best = open_square_near(object.centre);
    if (!best) complain(object, "with no open square near");
    return best;
  }

  Point within_map(Point at) const { return canvas_.clipped({on_floor(0, at)}).at.point(); }

  void add_entrance(const Object& object) {
    const auto at = open_square_of(object);
    // An `entrance` may be that of a house, so it yields to where the player is put.
    const bool is_sure = plain(object.type) != "entrance";
    if (!at || (level_.findings.start && (has_sure_start_ || !is_sure))) return;
    has_sure_start_ = is_sure;
    level_.findings.start = at;
    if (!contents_.entrance || (is_sure && !stage_.has_sure_entrance)) {
      contents_.entrance = on_floor(index_, *at);
      stage_.has_sure_entrance = is_sure;
    }
  }

  void add_spawn_point(const Object& object) {
    const auto at = open_square_of(object);
    if (!at) return;
    if (!floor_.spawn_points) floor_.spawn_points.emplace();
    if (marked_.insert(*at).second) floor_.spawn_points->push_back(*at);
  }

  /// Monsters of one name that differ get kinds of their own.
  const Kind& kind_like(Kind kind, const Object& object) {
    std::vector<std::size_t>& variants = stage_.kinds[kind.id];
    for (const std::size_t index : variants) {
      Kind& known = contents_.kinds[index];
      if (!io::are_alike(known, kind)) continue;
      if (!kind.was.empty() && known.was.size() < most_variants &&
          std::count(known.was.begin(), known.was.end(), kind.was.front()) == 0)
        known.was.push_back(kind.was.front());
      return known;
    }
    if (variants.size() == most_variants) {
      complain(object, "whose keys would make a kind's variants more than " +
                           std::to_string(most_variants));
      return contents_.kinds[variants.front()];
    }
    if (!variants.empty()) kind.id = io::variant_name(kind.id, variants.size() + 1);
    variants.push_back(contents_.kinds.size());
    return contents_.kinds.emplace_back(std::move(kind));
  }

  void add_monster(const Object& object) {
    Kind own{.id = object.casting.kind, .size = drawn_size(object)};
    if (own.id.empty()) own.id = as_id(keys_.text("kind"));
    if (own.id.empty()) own.id = kind_among({keys_.text("type"), object.type, object.name});
    const std::string earlier = earlier_kind_of(object, keys_, level_.is_ldtk);
    if (earlier != own.id && object.casting.kind.empty()) own.was = {earlier};
    set_keys(keys_, io::kind_keys, own, map::check_kind, refusal_for(object));
    MonsterDef monster{.id = object.name == own.id ? "" : as_id(object.name),
                       .pack = as_id(keys_.text("pack")),
                       .user = json_of(object.properties)};
    const Kind& kind = kind_like(std::move(own), object);
    monster.kind = kind.id;
    monster.at = within_map(centred(object.centre, kind.size));
    set_manner(object, kind.size, monster);
    floor_.monsters.push_back(std::move(monster));
  }

  void set_manner(const Object& object, Size size, MonsterDef& monster) {
    const auto refuse = refusal_for(object);
    // Factions are declared once all maps are known.
    const auto check = [](Traits traits) {
      return map::check_name(std::exchange(traits.faction, "")) && map::check_traits(traits, {});
    };
    set_keys(keys_, io::trait_keys, monster.traits, check, refuse);
    if (keys_["asleep"] != nullptr && !read_property(*keys_["asleep"], monster.asleep))
      refuse("asleep");
    if (const Property* facing = keys_["facing"]) {
      monster.facing = facing_of(*facing, object.centre);
      if (!monster.facing) refuse("facing");
    }
    const Property* patrol = keys_["patrol"];
    if (patrol == nullptr && !object.outline.is_line) return;
    const std::vector<Spot> route =
        patrol == nullptr ? route_of(object) : route_of(*patrol, level_, stage_.directory);
    steps_ += steps_an_edge * std::ssize(route);
    // LDtk draws a route from its entity, which is so the first point.
    if (level_.is_ldtk && !route.empty()) monster.patrol.push_back(monster.at);
    bool is_whole = !route.empty() || patrol == nullptr;
    for (const Spot spot : route) {
      const auto at = open_square_near(spot);
      is_whole = is_whole && at;
      if (!at) continue;
      const Point home = within_map(centred({at->x + 0.5, at->y + 0.5}, size));
      if (monster.patrol.empty() || monster.patrol.back() != home) monster.patrol.push_back(home);
    }
    if (is_whole) return;
    if (patrol != nullptr) refuse("patrol");
    if (patrol == nullptr) complain(object, "whose route leaves the open floor");
  }

  void add_furniture(const Object& object) {
    const Size size = area_of(object).size;
    FurnitureDef piece{
        .id = as_id(object.name),
        .size = {std::min(size.w, limits::body_side), std::min(size.h, limits::body_side)}};
    constexpr std::tuple keys{io::Key("size", &FurnitureDef::size),
                              io::Key("blocks_movement", &FurnitureDef::blocks_movement),
                              io::Key("blocks_sight", &FurnitureDef::blocks_sight)};
    const auto check = [](const FurnitureDef& changed) { return map::check_size(changed.size); };
    set_keys(keys_, keys, piece, check, refusal_for(object));
    piece.at = within_map(piece.size == size ? area_of(object).at.point()
                                             : centred(object.centre, piece.size));
    piece.user = json_of(object.properties);
    floor_.furniture.push_back(std::move(piece));
  }

  void add_room(const Object& object) {
    if (object.outline.corners.empty() || object.outline.is_line) {
      complain(object, "with no area");
      return;
    }
    const Area area = canvas_.clipped(area_of(object));
    const std::string id = room_ids_.insert(object.name).second ? as_id(object.name) : "";
    floor_.rooms.push_back({id, area.at.point(), area.size, json_of(object.properties)});
  }

  /// What its class, its name and its `kind` say together.
  Casting way_casting(const Object& object) const {
    Casting casting = object.casting;
    const Casting of_kind = cast_name(keys_.text("kind"));
    if (of_kind.role == Role::way) casting = of_kind;
    for (const std::string_view name :
         {std::string_view(object.type), std::string_view(object.name), keys_.text("facing")}) {
      if (const Casting named = cast_name(name);
          casting.is_warp && casting.way_kind == WayKind::stair && named.role == Role::way)
        casting = named;
      if (!casting.is_warp && casting.descends == 0) casting.descends = descent_in(name);
    }
    return casting;
  }

  void add_way_end(Object& object, const Link& link) {
    const Casting casting = way_casting(object);
    // `exit` and `down` say what an end is, and not which other it belongs with.
    const Casting of_name = cast_name(object.name);
    const bool is_nameless = is_among(plain(object.name), "up down") || of_name.descends != 0 ||
                             (of_name.role != Role::none && of_name.is_warp);
    const bool is_numbered = object.name.find_first_of("0123456789") != std::string::npos;
    Way way{.id = is_nameless && !is_numbered ? "" : as_id(object.name),
            .kind = casting.way_kind,
            .size = drawn_size(object),
            .user = json_of(object.properties)};
    set_keys(keys_, io::way_keys, way, map::check_way_settings, refusal_for(object));
    std::optional<Point> at = centred(object.centre, way.size);
    if (!canvas_.is_open(*at, way.size)) {
      way.size = {};
      at = open_square_of(object);
    }
    if (!at) return;
    way.ends[0] = on_floor(index_, *at);
    object.mouth = at;
    const bool returns = keys_["one_way"] != nullptr && !way.one_way;
    contents_.way_ends.push_back({std::move(way), link.to, link.arrives, returns, link.to_name,
                                  link.is_exact ? 0 : casting.descends, casting.is_warp,
                                  canvas_.clipped(area_of(object))});
  }

  Level& level_;
  Stage& stage_;
  MapContents& contents_;
  FloorDef& floor_;
  int index_;
  Canvas& canvas_;
  Keys keys_;  ///< Of the object in hand.
  std::int64_t steps_ = 0;
  std::set<std::string> room_ids_;
  std::set<Point> marked_;
  bool has_sure_start_ = false;
};

/// Unset for an object that was used.
std::optional<io::Unused> as_unused(const Object& object, const Layer& layer, const Keys& keys) {
  const Role role = object.casting.role;
  const Point at = square_at(object.centre);
  const bool is_idle = role == Role::none && !object.is_used;
  if (!is_idle && role != Role::door) return std::nullopt;
  if (const std::string name(likely_link_of(object, keys)); !name.empty()) {
    return io::Unused{"link", "by the property " + in_quotes(name),
                      "--legend " + in_quotes("property:" + name + "=to"), at};
  }
  if (!is_idle) return std::nullopt;
  std::vector<std::string_view> names = names_of(object);
  // An object with a class is what that says, whatever it or its layer is called.
  if (object.type.empty()) names.emplace_back(layer.name);
  if (!object.type.empty() && !object.name.empty()) names.pop_back();
  for (const std::string_view name : names) {
    if (const std::string meaning(resemblance_of(name)); !meaning.empty()) {
      return io::Unused{"object", "called " + in_quotes(name),
                        "--legend " + in_quotes(std::string(name) + '=' + meaning), at};
    }
  }
  return io::Unused{"object",
                    in_quotes(names.front()),
                    R"(--legend "NAME=monster", or door, wall, warp or ignore)",
                    at,
                    1,
                    true};
}

}  // namespace

Result<> place_objects(Level& level, Stage& stage) {
  stage.contents.floors.push_back({.id = level.id, .user = json_of(level.properties)});
  DENIZEN_TRY(Placer(level, stage).place_all());
  FloorDef& floor = stage.contents.floors.back();
  floor.rows = level.canvas.rows();
  floor.edges = level.canvas.edges();
  return {};
}

void survey_objects(Level& level, Vocabulary& vocabulary) {
  io::LevelFindings& findings = level.findings;
  std::map<std::string, int> tallies;
  for (const Layer& layer : level.layers) {
    for (const Object& object : layer.objects) {
      const Keys keys = vocabulary.keys_of(object);
      io::Landmark landmark{object.mouth.value_or(square_at(object.centre))};
      if (auto unused = as_unused(object, layer, keys)) {
        const auto [tally, is_new] = tallies.emplace(unused->rest, findings.unused.size());
        landmark.unused = tally->second;
        if (is_new) findings.unused.push_back(std::move(*unused));
        if (!is_new) ++findings.unused[tally->second].count;
      }
      for (const std::string& name :
           std::set{io::folded(object.name), io::folded(std::string(keys.text("id")))}) {
        if (!name.empty()) findings.landmarks.emplace(name, landmark);
      }
    }
  }
}

}  // namespace denizen::importing
