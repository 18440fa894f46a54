// The floors and the objects that a link can name.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/maps/map_reader.hpp"

namespace denizen::io {

class Gazetteer {
 public:
  struct Found {
    int floor;
    const Landmark* landmark;
  };

  Gazetteer(std::span<const FloorSource> sources, const DungeonDef& def);

  /// By its id, the name of its level, or the end of its file's path, in any case. Of several, the
  /// one in the file or the folder of `from`.
  std::optional<int> floor_called(const std::string& name, int from) const;

  /// On that floor, and not at `seeker`.
  std::optional<Found> landmark_on(int floor, const std::string& name, Place seeker) const;
  /// On the seeker's floor, or else the only other one of that name.
  std::optional<Found> landmark_called(const std::string& name, Place seeker) const;

 private:
  std::optional<int> nearest_of(const std::string& alias, int from) const;

  std::span<const FloorSource> sources_;
  std::map<std::string, int> ids_;
  std::map<std::string, std::vector<int>> aliases_;
  std::set<std::string> folders_;
  std::map<std::string_view, std::vector<Found>> landmarks_;  ///< The first few of each name.
};

}  // namespace denizen::io
