#include "io/maps/body_settler.hpp"

#include <algorithm>

#include "core/area.hpp"
#include "map/validate.hpp"

namespace denizen::io {
namespace {

constexpr int settling_reach = 3;

struct Settler {
  Point* at;
  Size size;
  bool may_move;
  bool needs_ground;
  bool blocks;
};

std::vector<Point> offsets_by_distance() {
  std::vector<Point> offsets;
  for (const Point offset : Squares({-settling_reach, -settling_reach},
                                    {(2 * settling_reach) + 1, (2 * settling_reach) + 1}))
    offsets.push_back(offset);
  std::stable_sort(offsets.begin(), offsets.end(),
                   [](Point a, Point b) { return squared_length(a) < squared_length(b); });
  return offsets;
}

/// The squares that bodies stand on. Each area lies on the floor.
class Crowd {
 public:
  explicit Crowd(Size size) : width_(size.w), taken_(static_cast<std::size_t>(size.w) * size.h) {}

  bool take(const Area& area) {
    for (const Point square : Squares(area)) {
      if (taken_[index_of(square)]) return false;
    }
    for (const Point square : Squares(area)) taken_[index_of(square)] = true;
    return true;
  }

 private:
  std::size_t index_of(Point at) const { return (static_cast<std::size_t>(at.y) * width_) + at.x; }

  int width_;
  std::vector<bool> taken_;
};

}  // namespace

BodySettler::BodySettler(DungeonDef& def, Notebook& notebook)
    : def_(&def), notebook_(&notebook), walkable_(def), unwalled_(def, Footing::all_but_walls) {
  for (const Kind& kind : def.kinds) kinds_.emplace(kind.id, &kind);
}

void BodySettler::settle(int floor, const FloorSource& source) {
  FloorDef& def = def_->floors[floor];
  const FloorDef& drawn = source.drawn();
  const Size size = source.findings().size;
  if (size == Size{} || drawn.furniture.size() + drawn.monsters.size() == 0) return;
  std::vector<Settler> bodies;
  for (std::size_t i = 0; i < def.furniture.size(); ++i) {
    FurnitureDef& piece = def.furniture[i];
    bodies.push_back({&piece.at, piece.size, i + drawn.furniture.size() >= def.furniture.size(),
                      true, piece.blocks_movement});
  }
  for (std::size_t i = 0; i < def.monsters.size(); ++i) {
    const auto known = kinds_.find(def.monsters[i].kind);
    if (known == kinds_.end()) continue;
    const Kind& kind = *known->second;
    bodies.push_back({&def.monsters[i].at, kind.size,
                      i + drawn.monsters.size() >= def.monsters.size(),
                      !kind.flies && kind.costs.empty(), true});
  }
  std::stable_partition(bodies.begin(), bodies.end(),
                        [](const Settler& body) { return !body.may_move; });
  Crowd crowd(size);
  const auto takes = [&](const Settler& body, Point at, Footing& footing) {
    const Area area{on_floor(floor, at), body.size};
    const bool is_inside =
        at.x >= 0 && at.y >= 0 && at.x <= size.w - body.size.w && at.y <= size.h - body.size.h;
    return is_inside && footing.holds(area) && (!body.blocks || crowd.take(area));
  };
  // Those that fit keep their places before any other looks for one.
  std::vector<Settler> misfits;
  for (const Settler& body : bodies) {
    if (map::check_size(body.size) &&
        !takes(body, *body.at, body.needs_ground ? walkable_ : unwalled_) && body.may_move)
      misfits.push_back(body);
  }
  const std::vector<Point> offsets = offsets_by_distance();
  for (const Settler& body : misfits) {
    const auto offset = std::find_if(offsets.begin(), offsets.end(), [&](Point step) {
      return takes(body, *body.at + step, walkable_);
    });
    if (offset == offsets.end()) continue;
    notebook_->add(source,
                   Unused{"place", "where a body does not fit, so it stands nearby", "", *body.at});
    *body.at = *body.at + *offset;
  }
}

}  // namespace denizen::io
