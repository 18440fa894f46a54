#include "import/objects.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/area.hpp"
#include "core/text.hpp"
#include "core/try.hpp"
#include "import/roles.hpp"
#include "io/dungeon/keys.hpp"
#include "io/file/source.hpp"
#include "io/json/json_text.hpp"
#include "map/validate.hpp"

namespace denizen::importing {
namespace {

/// Each gives what it expected, or nothing if the text was that.
std::string_view assign_text(std::string_view text, bool& out) {
  out = text == "true";
  return out || text == "false" ? "" : "true or false";
}

std::string_view assign_text(std::string_view text, double& out) {
  const auto number = io::from_json_number(text);
  out = number.value_or(0);
  return number ? "" : "a number";
}

std::string_view assign_text(std::string_view text, Size& out) {
  const std::size_t cross = text.find_first_of("xX");
  const auto w = io::to_integer<int>(text.substr(0, cross));
  // With no cross this is all of the text again, so `2` is 2x2.
  const auto h = io::to_integer<int>(text.substr(cross + 1));
  if (!w || !h || !map::check_size({*w, *h})) return "a size from 1x1 to 8x8";
  out = {*w, *h};
  return "";
}

template <class T>
std::string_view assign_text(std::string_view text, std::optional<T>& out) {
  T value{};
  const std::string_view expected = assign_text(text, value);
  out = value;
  return expected;
}

/// All of the object's properties, for the game.
std::string user_data(const Object& object) {
  std::string text;
  for (const auto& [name, property] : object.properties) {
    text += (text.empty() ? "{" : ", ") + io::json_string(name) + ": " +
            (property.is_text ? io::json_string(property.value) : property.value);
  }
  return text.empty() ? text : text + '}';
}

std::string as_id(std::string_view name) { return std::string(map::check_name(name) ? name : ""); }

/// The squares whose centres lie within the object's bounds, or else the one under its centre.
Area area_of(const Object& object) {
  Spot low = object.centre;
  Spot high = object.centre;
  for (const Spot corner : object.outline.corners) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  const Point middle = square_at(object.centre);
  const Point first = square_at({std::ceil(low.x - 0.5), std::ceil(low.y - 0.5)});
  const Point past = square_at({std::ceil(high.x - 0.5), std::ceil(high.y - 0.5)});
  const bool across = past.x > first.x;
  const bool down = past.y > first.y;
  return {{0, across ? first.x : middle.x, down ? first.y : middle.y},
          {across ? past.x - first.x : 1, down ? past.y - first.y : 1}};
}

/// A box drawn on whole squares gives a size. Art and loose boxes do not.
Size drawn_size(const Object& object) {
  const std::vector<Spot>& corners = object.outline.corners;
  if (object.is_picture || corners.size() != 4) return {};
  const Size size = area_of(object).size;
  constexpr double slack = 0.01;
  const bool whole = std::abs(std::abs(corners[2].x - corners[0].x) - size.w) < slack &&
                     std::abs(std::abs(corners[2].y - corners[0].y) - size.h) < slack;
  return whole && map::check_size(size) ? size : Size{};
}

Point centred(const Object& object, Size size) {
  return square_at(
      {object.centre.x - ((size.w - 1) / 2.0), object.centre.y - ((size.h - 1) / 2.0)});
}

}  // namespace

class FloorMaker::Placer {
 public:
  Placer(FloorMaker& maker, Canvas& canvas)
      : maker_(maker),
        contents_(maker.contents_),
        floor_(contents_.floors.back()),
        index_(static_cast<int>(contents_.floors.size()) - 1),
        canvas_(canvas) {}

  Result<> place(const Object& object, const Layer& layer) {
    const Casting casting = cast_object(object, layer);
    if (casting.role == Role::none) return {};
    if (casting.role == Role::way) {
      add_way_end(object, casting);
    } else if (!canvas_.contains(square_at(object.centre))) {
      complain(object, "lies outside the map, so it is left out");
    } else if (casting.role == Role::monster) {
      add_monster(object);
    } else if (casting.role == Role::furniture) {
      add_furniture(object);
    } else if (casting.role == Role::room) {
      add_room(object);
    } else if (casting.role == Role::door) {
      return add_door(object);
    } else if (const auto at = open_square_near(object); at && casting.role == Role::entrance) {
      if (!contents_.entrance) contents_.entrance = on_floor(index_, *at);
    } else if (at) {
      if (!floor_.spawn_points) floor_.spawn_points.emplace();
      if (marked_.insert(*at).second) floor_.spawn_points->push_back(*at);
    }
    return {};
  }

 private:
  void complain(const Object& object, const std::string& what) {
    constexpr int most = 10;
    if (++complaints_ > most || !*maker_.note_) return;
    const std::string& name = object.name.empty() ? object.type : object.name;
    (*maker_.note_)("the object " + (name.empty() ? "" : in_quotes(name) + ' ') + "at " +
                    printable(floor_.id) + ':' + to_text(square_at(object.centre)) + ' ' + what +
                    (complaints_ == most ? "; no more of these are told" : ""));
  }

  /// Games have properties of their own, such as a `size` that is `large`, so none is an error.
  template <class Def, class Check, class... Keys>
  void set_keys(const Object& object, Def& def, const Check& check, const Keys&... keys) {
    const auto set_key = [&](const auto& key) {
      const std::string_view text = text_of(object, key.name);
      if (text.empty()) return;
      Def changed = def;
      const std::string expected(assign_text(text, changed.*key.member));
      const Result<> sound = check(changed);
      if (expected.empty() && sound) {
        def = std::move(changed);
        return;
      }
      complain(object, "has a " + in_quotes(key.name) + " that is not used: " +
                           (expected.empty() ? sound.error().message : "expected " + expected));
    };
    (set_key(keys), ...);
  }

  /// Doors and stairs are often drawn into the wall beside the square that they serve.
  std::optional<Point> open_square_near(const Object& object) {
    constexpr int reach = 2;
    std::optional<Point> best;
    double nearest = 0;
    const Point corner = square_at(object.centre) - Point{reach, reach};
    if (canvas_.is_open(square_at(object.centre))) return square_at(object.centre);
    for (const Point square : Squares(corner, {(2 * reach) + 1, (2 * reach) + 1})) {
      const Spot apart{square.x + 0.5 - object.centre.x, square.y + 0.5 - object.centre.y};
      const double squared = (apart.x * apart.x) + (apart.y * apart.y);
      if (!canvas_.is_open(square) || (best && squared >= nearest)) continue;
      best = square;
      nearest = squared;
    }
    if (!best) complain(object, "has no open square near it, so it is left out");
    return best;
  }

  Point within_map(Point at) const {
    return {std::clamp(at.x, 0, canvas_.size().w - 1), std::clamp(at.y, 0, canvas_.size().h - 1)};
  }

  void add_monster(const Object& object) {
    Kind kind{.id = as_id(kind_of(object)), .size = drawn_size(object)};
    if (kind.id.empty()) kind.id = "monster";
    const auto [known, is_new] = maker_.kinds_.emplace(kind.id, contents_.kinds.size());
    if (is_new) contents_.kinds.push_back(kind);
    // Any monster of a kind may carry the kind's keys.
    Kind& shared = contents_.kinds[known->second];
    if (shared.size == Size{}) shared.size = kind.size;
    std::apply([&](const auto&... keys) { set_keys(object, shared, map::check_kind, keys...); },
               io::kind_keys);
    floor_.monsters.push_back({.id = object.name == kind.id ? "" : as_id(object.name),
                               .kind = kind.id,
                               .at = within_map(centred(object, shared.size)),
                               .pack = as_id(text_of(object, "pack")),
                               .user = user_data(object)});
  }

  void add_furniture(const Object& object) {
    const Size size = area_of(object).size;
    FurnitureDef piece{
        .id = as_id(object.name),
        .size = {std::min(size.w, limits::body_side), std::min(size.h, limits::body_side)}};
    set_keys(
        object, piece, [](const FurnitureDef&) { return Result<>(); },
        io::Key("size", &FurnitureDef::size),
        io::Key("blocks_movement", &FurnitureDef::blocks_movement),
        io::Key("blocks_sight", &FurnitureDef::blocks_sight));
    piece.at =
        within_map(piece.size == size ? area_of(object).at.point() : centred(object, piece.size));
    piece.user = user_data(object);
    floor_.furniture.push_back(std::move(piece));
  }

  Area clipped(const Object& object) const {
    const Area area = area_of(object);
    const Point far = area.at.point() + Point{area.size.w - 1, area.size.h - 1};
    return hull({on_floor(0, within_map(area.at.point()))}, {on_floor(0, within_map(far))});
  }

  void add_room(const Object& object) {
    if (object.outline.corners.empty()) return;
    const Area area = clipped(object);
    const std::string id = room_ids_.insert(object.name).second ? as_id(object.name) : "";
    floor_.rooms.push_back({id, area.at.point(), area.size, user_data(object)});
  }

  Result<> add_door(const Object& object) {
    const Area area =
        object.is_picture ? Area{on_floor(0, square_at(object.centre))} : clipped(object);
    DENIZEN_TRY(maker_.budget_->steps.spend(area.size.w * area.size.h));
    for (const Point square : Squares(area)) {
      if (canvas_[square] == floor_ink) canvas_[square] = '+';
    }
    return {};
  }

  void add_way_end(const Object& object, const Casting& casting) {
    Way way{.id = as_id(object.name),
            .kind = casting.way_kind.value_or(WayKind::stair),
            .size = drawn_size(object)};
    std::apply(
        [&](const auto&... keys) { set_keys(object, way, map::check_way_settings, keys...); },
        io::way_keys);
    std::optional<Point> at = centred(object, way.size);
    if (!canvas_.is_open(*at, way.size)) {
      way.size = {};
      at = open_square_near(object);
    }
    if (!at) return;
    way.ends[0] = on_floor(index_, *at);
    const Link link = casting.link.value_or(Link{});
    contents_.way_ends.push_back(
        {std::move(way), link.to, link.arrives, casting.way_kind.has_value()});
  }

  FloorMaker& maker_;
  MapContents& contents_;
  FloorDef& floor_;
  int index_;
  Canvas& canvas_;
  std::set<std::string> room_ids_;
  std::set<Point> marked_;
  int complaints_ = 0;
};

Result<> FloorMaker::add(std::string id, const Level& level, Canvas& canvas) {
  contents_.floors.push_back({.id = std::move(id)});
  Placer placer(*this, canvas);
  for (const Layer& layer : level.layers) {
    for (const Object& object : layer.objects) {
      DENIZEN_TRY(placer.place(object, layer));
    }
  }
  contents_.floors.back().rows = canvas.rows();
  return {};
}

}  // namespace denizen::importing
