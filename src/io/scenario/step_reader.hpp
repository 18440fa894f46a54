// Reads the steps of a script in order, and refuses each mistake that can be seen without playing.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "io/scenario/script.hpp"
#include "map/map.hpp"

namespace denizen::io {

class StepReader {
 public:
  /// `saved` is the World to start from, if that comes from a save and so may have grown.
  StepReader(const Dungeon& dungeon, const World* saved);

  /// On the map.
  Result<Place> place(Json json) const;
  void start_on(int floor) { floor_ = floor; }
  Result<Step> step(Json json);

 private:
  Result<> field(std::string_view key, Json value, Step& step) const;
  Result<> who(Json value, Step& step) const;
  Result<> check_inside(Place place) const;
  /// Notes a layer that the step sets, and checks those that it names.
  Result<> note_layers(const Step& step);
  /// Notes what the step does to the party's floor and to the cast.
  Result<> follow(const Step& step);

  const Dungeon& dungeon_;
  map::Names floor_names_{"floor"};
  map::Names way_names_{"way"};
  std::vector<std::pair<std::string, Size>> floors_;
  std::span<const Way> ways_;
  std::set<std::string_view> bodies_;
  std::optional<int> floor_;  ///< The party's, while it is known.
  map::LayerNames layers_;
  bool has_loaded_ = false;  ///< There may be layers that neither the dungeon nor a step names.
  bool wanderers_ = false;
  bool strangers_ = false;  ///< There may be bodies that the dungeon does not name.
};

}  // namespace denizen::io
