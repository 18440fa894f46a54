#include "io/maps/way_joiner.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/area.hpp"
#include "core/text.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

/// Games set the player down beside the door that leads back, not on it.
constexpr int arrival_reach = 3;
/// Keeps the work in step with the ends when very many share a square or a name.
constexpr int most_tried = 32;
constexpr int most_notes = 10;

constexpr int unsaid = -1;
constexpr int outside = -2;

struct OpenEnd {
  const WayEnd* mark;
  Place at;
  int to;  ///< A floor, `unsaid` or `outside`.
  bool joined = false;
};

int floor_called(const std::string& name, const FloorAliases& floors) {
  if (name.empty()) return unsaid;
  auto found = floors.find(name);
  if (found == floors.end()) found = floors.find(stem_of(path_from_utf8(name)));
  return found == floors.end() ? outside : found->second;
}

/// Whether nothing that `from` says rules out `other` as its far end.
bool may_lead(const OpenEnd& from, const OpenEnd& other) {
  if (from.at.floor == other.at.floor) return false;
  if (from.to == unsaid) return true;
  const auto& arrives = from.mark->arrives;
  return from.to == other.at.floor &&
         (!arrives || distance({on_floor(from.to, *arrives)}, {other.at}) <= arrival_reach);
}

bool has_settings(const Way& way) {
  return way != Way{.id = way.id, .kind = WayKind::stair, .ends = way.ends};
}

class WayJoiner {
 public:
  WayJoiner(const std::vector<WayEnd>& marks, const FloorAliases& floors, DungeonDef& def)
      : def_(def) {
    for (const WayEnd& mark : marks)
      ends_.push_back({&mark, mark.way.ends[0], floor_called(mark.to, floors)});
    for (const Way& way : def.ways) own_ids_.insert(way.id);
  }

  void join() {
    for (int reach = 0; reach <= arrival_reach; ++reach) join_by_arrival(reach);
    join_by([](const OpenEnd& end) { return end.mark->way.id; },
            [](const OpenEnd& end) { return end.mark->way.id; }, std::string());
    // Those that lead to each other's floors, and then those that lead to an end that says nothing.
    const auto route = [](const OpenEnd& end) { return std::pair(end.at.floor, end.to); };
    const auto way_back = [](const OpenEnd& end) { return std::pair(end.to, end.at.floor); };
    const auto silent = [](const OpenEnd& end) { return std::pair(end.to, unsaid); };
    join_by(route, way_back, std::pair(unsaid, unsaid));
    join_by(route, silent, std::pair(unsaid, unsaid));
    for (OpenEnd& end : ends_) {
      if (end.joined || end.to < 0 || end.to == end.at.floor || !end.mark->arrives) continue;
      const Place landing = on_floor(end.to, *end.mark->arrives);
      if (!is_drawn(landing)) continue;
      Way way = end.mark->way;
      way.one_way = way.one_way || !end.mark->returns;
      add(std::move(way), landing);
      end.joined = true;
    }
  }

  void settle_the_rest(const LooseEndNote& note) {
    int notes = 0;
    for (const OpenEnd& end : ends_) {
      const WayEnd& mark = *end.mark;
      // An unnamed ladder that leads nowhere is scenery.
      if (end.joined || (mark.to.empty() && mark.way.id.empty())) continue;
      const bool enters = end.to == outside && !def_.entrance;
      if (enters) def_.entrance = end.at;
      if (++notes > most_notes) continue;
      note(end.at.floor, "the way at " + to_text(end.at.point()) + ' ' + why_loose(end) +
                             (enters ? ", so it is the entrance" : ", so it is left out") +
                             (notes == most_notes ? "; no more of these are told" : ""));
    }
  }

 private:
  template <class Key>
  using Index = std::multimap<Key, OpenEnd*>;

  template <class KeyOf>
  auto index_by(const KeyOf& key_of) {
    Index<decltype(key_of(ends_.front()))> index;
    for (OpenEnd& end : ends_) {
      if (!end.joined) index.emplace(key_of(end), &end);
    }
    return index;
  }

  /// Joins the end to the first that suits it among those with the key.
  template <class Key>
  void meet(OpenEnd& end, Index<Key>& index, const Key& key) {
    auto next = index.lower_bound(key);
    for (int tried = 0; !end.joined && tried < most_tried; ++tried) {
      while (next != index.end() && next->second->joined) next = index.erase(next);
      if (next == index.end() || next->first != key) return;
      OpenEnd& other = *(next++)->second;
      if (may_lead(end, other) && may_lead(other, end)) pair_up(end, other);
    }
  }

  /// `wanted` gives the key of an end's partner. One that gives `none` seeks no partner.
  template <class KeyOf, class Wanted, class Key>
  void join_by(const KeyOf& key_of, const Wanted& wanted, const Key& none) {
    auto index = index_by(key_of);
    for (OpenEnd& end : ends_) {
      if (const Key key = wanted(end); key != none) meet(end, index, key);
    }
  }

  void join_by_arrival(int reach) {
    auto index = index_by([](const OpenEnd& end) { return end.at; });
    for (OpenEnd& end : ends_) {
      if (end.joined || end.to < 0 || !end.mark->arrives) continue;
      const Point centre = *end.mark->arrives;
      for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
          if (std::max(std::abs(dx), std::abs(dy)) == reach)
            meet(end, index, Place{end.to, centre.x + dx, centre.y + dy});
        }
      }
    }
  }

  /// The way starts at the end that has settings, so that `one_way` leads away from it.
  void pair_up(OpenEnd& a, OpenEnd& b) {
    const Way& way_a = a.mark->way;
    const Way& way_b = b.mark->way;
    const bool from_b = way_a.one_way != way_b.one_way
                            ? way_b.one_way
                            : has_settings(way_b) && !has_settings(way_a);
    Way way = from_b ? way_b : way_a;
    const Way& far = from_b ? way_a : way_b;
    if (way.id.empty()) way.id = far.id;
    way.size = {std::min(way.size.w, far.size.w), std::min(way.size.h, far.size.h)};
    add(std::move(way), far.ends[0]);
    a.joined = b.joined = true;
  }

  void add(Way way, Place landing) {
    if (!way.id.empty() && own_ids_.contains(way.id)) return;
    if (!new_ids_.insert(way.id).second) way.id.clear();
    way.ends[1] = landing;
    def_.ways.push_back(std::move(way));
  }

  bool is_drawn(Place place) const {
    const std::vector<std::string>& rows = def_.floors[place.floor].rows;
    return place.y >= 0 && place.y < std::ssize(rows) && place.x >= 0 &&
           place.x < std::ssize(rows[place.y]);
  }

  static std::string why_loose(const OpenEnd& end) {
    const WayEnd& mark = *end.mark;
    if (end.to == unsaid) return "has no other end called " + in_quotes(mark.way.id);
    if (end.to == end.at.floor) return "stays on its floor";
    return "leads to " + in_quotes(mark.to) +
           (end.to == outside ? ", which is not among the floors" : ", where it finds no end");
  }

  DungeonDef& def_;
  std::vector<OpenEnd> ends_;
  std::set<std::string> own_ids_;
  std::set<std::string> new_ids_;
};

}  // namespace

void join_way_ends(const std::vector<WayEnd>& ends, const FloorAliases& floors, DungeonDef& def,
                   const LooseEndNote& note) {
  WayJoiner joiner(ends, floors, def);
  joiner.join();
  joiner.settle_the_rest(note);
}

}  // namespace denizen::io
