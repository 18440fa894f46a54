#include "io/maps/open_end.hpp"

#include <set>

#include "core/area.hpp"
#include "io/json/json.hpp"
#include "io/maps/gazetteer.hpp"

namespace denizen::io {
namespace {

constexpr std::string_view destination_prefix = "to_";

class EndReader {
 public:
  EndReader(std::span<const FloorSource> sources, const DungeonDef& def, Footing& footing,
            Notebook& notebook)
      : sources_(sources), names_(sources, def), footing_(footing), notebook_(notebook) {}

  OpenEnd read(const WayEnd& mark) {
    OpenEnd end{&mark, mark.way.ends[0]};
    if (!mark.to.empty()) {
      end.to = names_.floor_called(mark.to, end.at.floor).value_or(OpenEnd::outside);
      // A `target` may as well be an object.
      if (end.to == OpenEnd::outside && !mark.arrives && mark.to_name.empty())
        land_on(names_.landmark_called(mark.to, end.at), end);
    } else if (mark.arrives || !mark.to_name.empty()) {
      end.to = end.at.floor + mark.descends;
      if (end.to < 0 || end.to >= std::ssize(sources_)) end.to = OpenEnd::outside;
    } else {
      read_silent(end);
    }
    if (end.to < 0 || end.lands) return end;
    if (mark.arrives) {
      land_at(*mark.arrives, end);
    } else if (!mark.to_name.empty()) {
      const auto found = names_.landmark_on(end.to, mark.to_name, end.at);
      land_on(found || !mark.to.empty() ? found : names_.landmark_called(mark.to_name, end.at),
              end);
    }
    end.is_astray = !end.lands && (mark.arrives || !mark.to_name.empty());
    return end;
  }

 private:
  void land_at(Point numbered, OpenEnd& end) {
    constexpr int farthest = 500'000'000;
    if (std::min(numbered.x, numbered.y) < -farthest || std::max(numbered.x, numbered.y) > farthest)
      return;
    end.lands = footing_.open_near(on_floor(end.to, numbered - sources_[end.to].findings().origin));
  }

  void land_on(std::optional<Gazetteer::Found> found, OpenEnd& end) {
    if (!found) return;
    end.to = found->floor;
    end.lands = footing_.open_near(on_floor(end.to, found->landmark->at));
    if (found->landmark->unused < 0 || !landed_on_.emplace(end.to, found->landmark).second) return;
    Unused used = sources_[end.to].findings().unused[found->landmark->unused];
    used.count = -1;
    notebook_.add(sources_[end.to], used);
  }

  std::optional<int> other_floor_called(const std::string& name, const OpenEnd& end) const {
    const auto floor = names_.floor_called(name, end.at.floor);
    return floor == end.at.floor ? std::nullopt : floor;
  }

  void read_silent(OpenEnd& end) const {
    const Way& way = end.mark->way;
    if (is_named_for_destination(way)) {
      end.to = other_floor_called(way.id.substr(destination_prefix.size()), end).value_or(end.to);
    }
    if (!end.is_silent() || way.user.empty()) return;
    const auto user = Document::parse({{}, way.user});
    if (!user || !user->root().is(JsonType::object)) return;
    for (const Json key : user->root()) {
      if (!key.value().is(JsonType::string)) continue;
      if (const auto floor = other_floor_called(key.value().string(), end)) {
        end.hint = key.string();
        end.hinted = *floor;
      }
    }
  }

  std::span<const FloorSource> sources_;
  Gazetteer names_;
  Footing& footing_;
  Notebook& notebook_;
  std::set<std::pair<int, const Landmark*>> landed_on_;
};

}  // namespace

Area OpenEnd::area() const {
  const Area mouth{at, mark->way.size};
  return mark->drawn ? hull(mouth, *mark->drawn) : mouth;
}

bool is_named_for_destination(const Way& way) {
  return folded(way.id).starts_with(destination_prefix);
}

std::vector<OpenEnd> look_up_ends(const std::vector<WayEnd>& marks,
                                  std::span<const FloorSource> sources, const DungeonDef& def,
                                  Footing& footing, Notebook& notebook) {
  EndReader reader(sources, def, footing, notebook);
  std::vector<OpenEnd> ends;
  ends.reserve(marks.size());
  for (const WayEnd& mark : marks) ends.push_back(reader.read(mark));
  return ends;
}

}  // namespace denizen::io
