#include "import/objects.hpp"

#include "core/text.hpp"
#include "import/terrain.hpp"
#include "io/dungeon/keys.hpp"
#include "io/maps/stages.hpp"
#include "map/validate.hpp"

namespace denizen::importing {
namespace {

constexpr std::size_t most_variants = 100;

std::string as_id(std::string_view name) { return std::string(map::check_name(name) ? name : ""); }

/// A box drawn on whole squares gives a mouth its size. Art and loose boxes do not.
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
    if (!as_id(name).empty() && cast_name(name).role != Role::monster &&
        !is_among(plain(name), "character characters"))
      return std::string(name);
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
  Placer(Level& level, Stage& stage) : level_(level), stage_(stage) {}

  /// Links, routes and doors come first, since they say what the rest are and where they may stand.
  void place_all() {
    std::map<const Object*, Link> links;
    each_object([&](Object& object) {
      if (auto link = link_of(object, keys_, level_, stage_.directory)) {
        if (object.casting.role != Role::way)
          object.row = {link->read.empty() ? "" : "property:" + spelt(link->read.front().first)};
        for (const auto& [name, key] : link->read) add_key_row(name, key);
        links.emplace(&object, std::move(*link));
        object.casting.role = Role::way;
      }
      name_row(object);
      if (object.casting.role == Role::monster && keys_["patrol"] != nullptr)
        route_of(*keys_["patrol"], level_, stage_.directory);
      if (object.casting.role == Role::door && is_on_map(object)) draw_door(object, canvas_);
    });
    each_object(
        [&](Object& object) { place(object, links.contains(&object) ? links[&object] : Link{}); });
    floor_.user = json_of(level_.properties);
    floor_.rows = canvas_.rows();
    floor_.edges = canvas_.edges();
  }

 private:
  template <class Visit>
  void each_object(const Visit& visit) {
    for (Layer& layer : level_.layers) {
      layer_ = &layer;
      for (Object& object : layer.objects) {
        if (!canvas_.affords(1)) return;
        keys_ = stage_.vocabulary.keys_of(object);
        visit(object);
      }
    }
  }

  void name_row(Object& object) const {
    io::Guess& row = object.row;
    if (row.meaning.empty())
      row.meaning =
          meaning_of(object.casting.role == Role::way ? way_casting(object) : object.casting);
    if (!row.mark.empty()) return;
    const std::vector<Label> labels = labels_of(*layer_, object);
    const Role role = object.casting.role;
    row.mark = labels.front().mark;
    if (row.meaning.empty()) row = unused_row(labels);
    if (role == Role::none || object.sense != nullptr || cast_name(object.type).role == role)
      return;
    // The row is that of the word that decided, unless its class is the kind of a monster.
    if (object.type.empty() && cast_name(layer_->name).role == role) row.mark = labels.back().mark;
    if (cast_name(object.name).role == role)
      row.mark = (object.type.empty() ? "name:" : "class:") + spelt(object.name);
  }

  /// Nothing is guessed of a property that has the key's own name.
  void add_key_row(std::string_view name, std::string_view key) {
    const bool may_be_pixels = key == "to_x" || key == "to_y";
    if (name.empty() || (name == key && !may_be_pixels)) return;
    level_.findings.rows.push_back({"property:" + spelt(name), std::string(key), "value", 1,
                                    may_be_pixels ? "to_p" + std::string(key.substr(3)) : "", "",
                                    may_be_pixels});
  }

  void place(Object& object, const Link& link) {
    const Role role = object.casting.role;
    if (object.casting.is_bystander && canvas_.contains(square_at(object.foot)))
      add_monster(object);
    if (role == Role::way) add_way_end(object, link);
    if (role < Role::monster || role == Role::way || !is_on_map(object)) return;
    if (role == Role::monster && !object.is_route) add_monster(object);
    if (role == Role::furniture) add_furniture(object);
    if (role == Role::room) add_room(object);
    if (role == Role::entrance) add_entrance(object);
    if (role == Role::spawn_point) add_spawn_point(object);
  }

  static void complain(Object& object, std::string cause) {
    object.row = {.mark = object.row.mark,
                  .remark = std::move(cause),
                  .place = to_text(square_at(object.foot))};
  }

  auto refusal_for(const Object& object) {
    return [&](std::string_view key) {
      if (object.casting.is_bystander) return;
      level_.findings.rows.push_back({.mark = "property:" + spelt(keys_.name(key)),
                                      .unit = "value",
                                      .remark = "cannot be a " + in_quotes(key),
                                      .place = to_text(square_at(object.foot))});
    };
  }

  bool is_on_map(Object& object) {
    if (!canvas_.contains(square_at(object.foot))) complain(object, "off the map");
    return canvas_.contains(square_at(object.foot));
  }

  std::optional<Point> nearest_open(Spot spot, const Area& area) {
    std::optional<Point> best;
    double nearest = 0;
    if (!canvas_.affords(std::int64_t{area.size.w} * area.size.h)) return best;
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

  std::optional<Point> open_square_of(Object& object) {
    if (canvas_.is_open(square_at(object.foot))) return square_at(object.foot);
    std::optional<Point> best;
    if (const Area area = area_of(object); overlap(area, {{}, canvas_.size()}))
      best = nearest_open(object.centre, canvas_.clipped(area));
    if (!best) best = open_square_near(object.centre);
    if (!best) complain(object, "no open square near");
    return best;
  }

  Point within_map(Point at) const { return canvas_.clipped({on_floor(0, at)}).at.point(); }

  void add_entrance(Object& object) {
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

  void add_spawn_point(Object& object) {
    const auto at = open_square_of(object);
    if (!at) return;
    if (!floor_.spawn_points) floor_.spawn_points.emplace();
    if (marked_.insert(*at).second) floor_.spawn_points->push_back(*at);
  }

  /// Monsters of one name that differ get kinds of their own.
  const Kind& kind_like(Kind kind, Object& object) {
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
      object.row.remark = "past " + std::to_string(most_variants) + " variants, so like the first";
      return contents_.kinds[variants.front()];
    }
    if (!variants.empty()) kind.id = io::variant_name(kind.id, variants.size() + 1);
    variants.push_back(contents_.kinds.size());
    return contents_.kinds.emplace_back(std::move(kind));
  }

  void add_monster(Object& object) {
    Kind own{.id = object.casting.kind};
    if (own.id.empty()) own.id = as_id(keys_.text("kind"));
    if (own.id.empty()) own.id = kind_among({keys_.text("type"), object.type, object.name});
    const std::string earlier = earlier_kind_of(object, keys_, level_.is_ldtk);
    if (earlier != own.id && object.casting.kind.empty()) own.was = {earlier};
    set_keys(keys_, io::kind_keys, own, map::check_kind, refusal_for(object));
    MonsterDef monster{.id = object.name == own.id ? "" : as_id(object.name),
                       .pack = as_id(keys_.text("pack")),
                       .user = json_of(object.properties)};
    const bool is_bystander = object.casting.is_bystander;
    const Kind kind = is_bystander ? own : kind_like(own, object);
    monster.kind = kind.id;
    const Area drawn = area_of(object);
    monster.at =
        within_map(drawn.size == kind.size
                       ? drawn.at.point()
                       : centred(kind.size == Size{} ? object.foot : object.centre, kind.size));
    set_manner(object, kind.size, monster);
    if (is_bystander) {
      level_.findings.bystanders.push_back({std::move(monster), kind, object.row});
      return;
    }
    for (const std::string_view key : {"kind", "facing", "patrol", "asleep"}) {
      if (plain(keys_.name(key)) != key) add_key_row(keys_.name(key), key);
    }
    if (own.id == "monster") offer_kind(object);
    level_.findings.bodies.emplace(monster.at, io::Origin{monster.at, object.row, drawn});
    floor_.monsters.push_back(std::move(monster));
  }

  void offer_kind(const Object& monster) {
    for (const auto& [name, property] : monster.properties) {
      if (!property.is_text || as_id(property.value).empty() || keys_.is_told(name) ||
          (!names_a_sort(name) && offer_for(name, false) != "monster"))
        continue;
      level_.findings.rows.push_back({"property:" + spelt(name), "", "value", 1, "kind"});
      return;
    }
  }

  void set_manner(Object& object, Size size, MonsterDef& monster) {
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
    if (!canvas_.affords(steps_an_edge * route.size())) return;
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
    if (!is_whole && patrol != nullptr) refuse("patrol");
    if (!is_whole) level_.findings.notes.emplace_back("a patrol keeps only its open squares");
  }

  void add_furniture(Object& object) {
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
    level_.findings.bodies.emplace(
        piece.at, io::Origin{piece.at, object.row, {on_floor(0, piece.at), piece.size}});
    floor_.furniture.push_back(std::move(piece));
  }

  void add_room(Object& object) {
    if (object.outline.corners.empty() || object.outline.is_line) {
      complain(object, "no area");
      return;
    }
    const Area area = canvas_.clipped(area_of(object));
    const std::string id = room_ids_.insert(object.name).second ? as_id(object.name) : "";
    floor_.rooms.push_back({id, area.at.point(), area.size, json_of(object.properties)});
  }

  /// What its class, its name and its `kind` say together.
  Casting way_casting(const Object& object) const {
    Casting casting = object.casting;
    if (const Casting kind = cast_name(keys_.text("kind")); kind.role == Role::way) casting = kind;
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
    std::optional<Point> at = centred(way.size == Size{} ? object.foot : object.centre, way.size);
    if (!canvas_.is_open(*at, way.size)) {
      way.size = {};
      at = open_square_of(object);
    }
    if (!at) return;
    way.ends[0] = on_floor(index_, *at);
    object.mouth = at;
    level_.findings.ends.emplace(*at, object.row);
    const bool returns = keys_["one_way"] != nullptr && !way.one_way;
    contents_.way_ends.push_back({std::move(way), link.to, link.arrives, returns, link.to_name,
                                  link.is_exact ? 0 : casting.descends, casting.is_warp,
                                  canvas_.clipped(area_of(object))});
  }

  Level& level_;
  Stage& stage_;
  MapContents& contents_ = stage_.contents;
  int index_ = static_cast<int>(contents_.floors.size());
  FloorDef& floor_ =
      contents_.floors.emplace_back(FloorDef{.id = level_.id, .origin = level_.findings.origin});
  Canvas& canvas_ = level_.canvas;
  const Layer* layer_ = nullptr;  ///< Of the object in hand, as are the keys.
  Keys keys_;
  std::set<std::string> room_ids_;
  std::set<Point> marked_;
  bool has_sure_start_ = false;
};

}  // namespace

void place_objects(Level& level, Stage& stage) { Placer(level, stage).place_all(); }

void survey_objects(Level& level, Stage& stage) {
  io::LevelFindings& findings = level.findings;
  for (Layer& layer : level.layers) {
    for (Object& object : layer.objects) {
      const Keys keys = stage.vocabulary.keys_of(object);
      const Point at = square_at(object.foot);
      io::Guess& row = object.row;
      if (object.is_route || (object.is_used && row.meaning.empty())) {
        row = {row.mark, "marker"};
      } else if (object.is_too_small && row.meaning == "wall" && level.canvas.is_open(at)) {
        row = {.mark = row.mark,
               .remark = "too small to block a square or a side",
               .place = to_text(at)};
      } else if (row.meaning != "wall") {
        gather_leads(object, keys, stage.directory, level);
      }
      // An offer is taken for all of a row, so one that it would work for is enough.
      const Ink under = level.canvas.contains(at) ? level.canvas[at] : door_ink;
      const bool may_be_in_wall = row.offer == "door" || row.is_trial;
      if (under != floor_ink && (under != wall_ink || !may_be_in_wall)) row.offer.clear();
      findings.rows.push_back(row);
      for (const std::string& name :
           std::set{io::folded(object.name), io::folded(std::string(keys.text("id")))}) {
        if (!name.empty())
          findings.landmarks.emplace(name, io::Origin{object.mouth.value_or(at), row});
      }
    }
  }
}

}  // namespace denizen::importing
