#include "author/generate/digger.hpp"

#include "author/walk.hpp"

namespace denizen::author {
namespace {

constexpr Size first_room{6, 5};
constexpr int tries_a_floor = 4;
constexpr int tries_a_room = 8;
constexpr int rooms_tried_a_parent = 5;
constexpr int longest_leg = 7;
constexpr int longest_loop = 12;
constexpr Glyph duct_glyph = U'=';

/// A corridor from a port of one chamber to the strip `end`, in at most three straight pieces.
struct Corridor {
  Area start{};
  Flank start_side = 0;
  Area end{};
  Flank end_side = 0;  ///< The direction in which it arrives.
  std::vector<Area> pieces{};

  int width() const { return std::max(start.size.w, start.size.h); }
};

Area shifted(const Area& area, Point by) { return rect(area.at.point() + by, area.size); }

/// With the walls on both sides of it.
Area with_walls(const Area& leg, Flank side) {
  return hull(beyond(leg, (side + 1) % 4), beyond(leg, (side + 3) % 4));
}

class Digger {
 public:
  Digger(Size size, Catalogue& catalogue, Random random)
      : plan_(size), catalogue_(&catalogue), random_(random), unused_(catalogue.unused()) {}

  void dig(std::optional<Area> landing) {
    add_first_room(landing);
    // The list grows as it is read, so the floor fills outwards from the first room.
    each_room([&](int room) {
      grow_from(room);
      if (room > 0 && (nooks_ == 0 || random_.chance(0.15))) add_nook(room);
    });
    each_room([&](int room) { fill_gap_by(room); });
    each_room([&](int room) { add_loops(room); });
    each_room([&](int room) { add_blind_duct(room); });
  }

  /// How many of the things that a good floor has are missing.
  int flaws() const {
    constexpr int squares_a_room = 200;
    const Size size = plan_.glyphs.size();
    const bool furnished =
        std::any_of(plan_.chambers.begin(), plan_.chambers.end(),
                    [](const Chamber& room) { return !room.stamp->drawing.furniture.empty(); });
    const std::array met{count() > 1,   count() >= size.w * size.h / squares_a_room,
                         furnished,     unused_.empty(),
                         doors_[1] > 0, loops_ > 0,
                         ducts_ > 0,    nooks_ > 0};
    return static_cast<int>(std::count(met.begin(), met.end(), false));
  }

  Plan keep() && {
    catalogue_->unused() = unused_;
    return std::move(plan_);
  }

 private:
  int count() const { return static_cast<int>(plan_.chambers.size()); }

  /// Nooks stay dead ends.
  template <class Visit>
  void each_room(const Visit& visit) {
    for (int room = 0; room < count(); ++room) {
      if (!plan_.chambers[room].nook) visit(room);
    }
  }

  bool is_rock(const Area& area) const {
    return throughout(area, [&](Point square) {
      return plan_.owners.contains(square) && plan_.owners[square] == 0;
    });
  }

  void add_first_room(std::optional<Area> landing) {
    const Size floor = plan_.glyphs.size();
    const Size size{first_room.w + (floor.w > 4 * first_room.w ? random_.between(0, 2) : 0),
                    first_room.h};
    const Point last{floor.w - 1 - size.w, floor.h - 1 - size.h};
    const bool left = random_.chance(0.5);
    Point at{left ? 1 : last.x, random_.between(1, last.y)};
    if (landing) {
      // The landing goes in a corner of the room, if the edge of the floor allows.
      at.x = std::clamp(left ? landing->at.x : end_of(*landing).x - size.w, 1, last.x);
      at.y =
          std::clamp(random_.chance(0.5) ? landing->at.y : end_of(*landing).y - size.h, 1, last.y);
    }
    add_chamber(catalogue_->bare(size), at).wide = true;
    // No door opens straight on to the stair.
    if (landing) plan_.uses.fill(*landing, Plan::taken);
  }

  Chamber& add_chamber(const Stamp& stamp, Point at) {
    plan_.chambers.push_back({&stamp, rect(at, stamp.size())});
    plan_.owners.fill(plan_.chambers.back().area, count());
    for (const Point square : stamp.drawing.glyphs.squares())
      plan_.glyphs[at + square] = stamp.drawing.glyphs[square];
    return plan_.chambers.back();
  }

  void grow_from(int parent) {
    const int before = count();
    for (int i = 0; i < rooms_tried_a_parent && count() - before < 3; ++i) {
      // A wide room passes its width on at least once, so large bodies range over the floor.
      const bool wide = plan_.chambers[parent].wide && (count() == before || random_.chance(0.3));
      if (attach_unused(parent, wide)) continue;
      attach(parent, catalogue_->any_room(random_), wide ? 2 : 1);
    }
  }

  bool attach_unused(int parent, bool wide) {
    if (unused_.empty()) return false;
    const std::size_t index = unused_[random_.below(unused_.size())];
    const Stamp& stamp = catalogue_->prefab(index, random_);
    if (!(wide && attach(parent, stamp, 2)) && !attach(parent, stamp, 1)) return false;
    std::erase(unused_, index);
    return true;
  }

  void fill_gap_by(int parent) {
    for (int i = 0; i < 2 || (count() < 3 && i < 20); ++i) {
      const int width = random_.between(3, 7);
      const Stamp& stamp = catalogue_->bare({width, random_.between(3, 5)});
      if (attach(parent, stamp, plan_.chambers[parent].wide && count() == 1 ? 2 : 1)) return;
    }
  }

  void add_nook(int parent) {
    constexpr std::array<Size, 4> sizes{{{2, 2}, {3, 2}, {2, 3}, {3, 1}}};
    if (!attach(parent, catalogue_->bare(sizes[random_.below(sizes.size())]), 1)) return;
    plan_.chambers.back().nook = true;
    ++nooks_;
  }

  std::optional<Area> pick_port(const Stamp& stamp, int width, Flank side) {
    const std::vector<Area>& ports = stamp.access(width).ports[side];
    if (ports.empty()) return std::nullopt;
    return ports[random_.chance(0.6) ? 0 : random_.below(ports.size())];
  }

  /// A corridor through rock from a port on that side, straight or with one bend.
  std::optional<Corridor> probe(const Chamber& from, int width, Flank side) {
    const auto port = pick_port(*from.stamp, width, side);
    if (!port) return std::nullopt;
    Corridor corridor{shifted(*port, from.area.at.point()), side, {}, side};
    if (plan_.any_use(corridor.start, Plan::taken)) return std::nullopt;
    const auto add_leg = [&](const Area& after, int length) {
      corridor.pieces.push_back(beyond(after, corridor.end_side, length));
      return is_rock(with_walls(corridor.pieces.back(), corridor.end_side));
    };
    if (!add_leg(corridor.start, random_.chance(0.12) ? 1 : random_.between(3, longest_leg)))
      return std::nullopt;
    if (random_.chance(0.3)) {
      const Area corner = beyond(corridor.pieces.back(), side, width);
      corridor.pieces.push_back(corner);
      corridor.end_side = (side + (random_.chance(0.5) ? 1 : 3)) % 4;
      if (!is_rock(grown(corner, 1)) || !add_leg(corner, random_.between(2, longest_leg)))
        return std::nullopt;
    }
    corridor.end = beyond(corridor.pieces.back(), corridor.end_side);
    return corridor;
  }

  bool attach(int parent, const Stamp& stamp, int width) {
    for (int i = 0; i < tries_a_room; ++i) {
      const auto corridor = probe(plan_.chambers[parent], width, random_.between(0, 3));
      if (!corridor) continue;
      const auto port = pick_port(stamp, width, opposite(corridor->end_side));
      if (!port) continue;
      const Point at = corridor->end.at.point() - port->at.point();
      if (!is_rock(grown(rect(at, stamp.size()), 1))) continue;
      add_chamber(stamp, at).wide = width == 2;
      join(parent, count() - 1, *corridor, floor_glyph);
      return true;
    }
    return false;
  }

  void join(int from, int to, const Corridor& corridor, Glyph glyph) {
    for (const Area& piece : corridor.pieces) {
      plan_.glyphs.fill(piece, glyph);
      plan_.owners.fill(piece, -(to + 1));
    }
    for (const Area& port : {corridor.start, corridor.end}) {
      for (const Point square : Squares(grown(port, 1)))
        plan_.uses[square] = std::max(plan_.uses[square], Plan::doorstep);
    }
    for (const auto& [one, other] : {std::pair{from, to}, {to, from}}) {
      plan_.chambers[one].neighbours.push_back(other);
      if (corridor.width() == 2) plan_.chambers[one].has_wide_door = true;
    }
    if (glyph == duct_glyph) {
      ++ducts_;
      return;
    }
    hang_door(corridor.start, corridor.start_side);
    if (plan_.chamber_at(corridor.end.at.point()) >= 0)
      hang_door(corridor.end, opposite(corridor.end_side));
  }

  void hang_door(const Area& port, Flank side) {
    const Area doorway = beyond(port, side);
    const auto no_door = [&](Point square) { return !catalogue_->is_door(plan_.glyphs[square]); };
    if (!throughout(hull(port, beyond(port, side, 3)), [&](Point square) {
          return !plan_.glyphs.contains(square) || no_door(square);
        }))
      return;
    // Every floor shows doors of both widths.
    int& doors = doors_[std::max(port.size.w, port.size.h) - 1];
    if (doors > 0 && random_.chance(0.35)) return;
    plan_.glyphs.fill(doorway, doors++ > 0 && random_.chance(0.2) ? U'\'' : U'+');
  }

  /// The chamber that a corridor ending at this strip would lead to, or -1.
  int target_at(const Area& end, Flank side) const {
    const int index = plan_.chamber_at(end.at.point());
    if (index >= 0) {
      const Chamber& chamber = plan_.chambers[index];
      const auto& ports =
          chamber.stamp->access(std::max(end.size.w, end.size.h)).ports[opposite(side)];
      const Area port = shifted(end, Point{} - chamber.area.at.point());
      return std::find(ports.begin(), ports.end(), port) != ports.end() ? index : -1;
    }
    const bool corridor = throughout(end, [&](Point square) {
      return plan_.owners.get(square) < 0 && plan_.glyphs[square] == floor_glyph;
    });
    return corridor ? -plan_.owners[end.at.point()] - 1 : -1;
  }

  /// Within two corridors of each other, so that a third would be no loop worth walking.
  bool are_close(int a, int b) const {
    const auto touches_b = [&](int room) {
      const std::vector<int>& next = plan_.chambers[room].neighbours;
      return room == b || std::find(next.begin(), next.end(), b) != next.end();
    };
    const std::vector<int>& next = plan_.chambers[a].neighbours;
    return touches_b(a) || std::any_of(next.begin(), next.end(), touches_b);
  }

  void add_loops(int room) {
    for (Flank side = 0; side < 4; ++side) {
      const int width = plan_.chambers[room].wide && random_.chance(0.3) ? 2 : 1;
      const auto port = pick_port(*plan_.chambers[room].stamp, width, side);
      if (port) add_loop(room, shifted(*port, plan_.chambers[room].area.at.point()), side);
    }
  }

  void add_loop(int room, const Area& port, Flank side) {
    for (int length = 1; length <= longest_loop; ++length) {
      const Area leg = beyond(port, side, length);
      if (!is_rock(with_walls(leg, side))) return;
      const Corridor corridor{port, side, beyond(leg, side), side, {leg}};
      const int target = target_at(corridor.end, side);
      if (target < 0 || plan_.chambers[target].nook || are_close(room, target)) continue;
      const bool duct =
          corridor.width() == 1 && length > 1 && loops_ > 0 && (ducts_ == 0 || random_.chance(0.2));
      ++loops_;
      join(room, target, corridor, duct ? duct_glyph : floor_glyph);
      return;
    }
  }

  /// A bolt-hole for small bodies, on a floor where no duct has made a short cut.
  void add_blind_duct(int room) {
    for (Flank side = 0; side < 4 && ducts_ == 0; ++side) {
      const auto corridor = probe(plan_.chambers[room], 1, side);
      if (corridor && is_rock(grown(corridor->end, 1))) join(room, room, *corridor, duct_glyph);
    }
  }

  Plan plan_;
  Catalogue* catalogue_;
  Random random_;
  std::vector<std::size_t> unused_;
  std::array<int, 2> doors_{};  // By width.
  int loops_ = 0;
  int ducts_ = 0;
  int nooks_ = 0;
};

}  // namespace

Plan dig_floor(Size size, std::optional<Area> landing, Catalogue& catalogue, Random random) {
  const auto attempt = [&] {
    Digger digger(size, catalogue, Random(random.next(), "attempt"));
    digger.dig(landing);
    return digger;
  };
  Digger best = attempt();
  for (int i = 1; i < tries_a_floor && best.flaws() > 0; ++i) {
    if (Digger next = attempt(); next.flaws() < best.flaws()) best = std::move(next);
  }
  return std::move(best).keep();
}

}  // namespace denizen::author
