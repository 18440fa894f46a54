// The names of bodies and packs. An event may be about one that has left the World since.
#pragma once

#include <denizen/world.hpp>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace denizen::io {

class Cast {
 public:
  explicit Cast(const World& world) : world_(world) {}

  const World& world() const { return world_; }
  std::string_view name(BodyId who) const;
  std::string_view name(PackId pack) const;
  std::string_view kind(const Body& monster) const { return world_.kinds()[monster.kind].id; }
  std::string_view way(int index) const { return world_.ways()[index].id; }
  bool is_party(BodyId who) const;
  std::vector<Body> monsters() const;
  std::vector<Body> members(PackId pack) const;

  /// For a World that is new or has been loaded.
  void reset();
  /// For a World that has been made the same as the other's.
  void copy_names(const Cast& other) {
    bodies_ = other.bodies_;
    packs_ = other.packs_;
  }
  /// Before the host removes it.
  void keep(BodyId who);
  void keep_floor(int floor);
  /// Before these are reported.
  void meet(std::span<const Event> events);
  /// After they have been, so that memory stays flat.
  void forget(std::span<const Event> events);

 private:
  void keep(const Pack& pack);

  const World& world_;
  std::map<BodyId, std::string> bodies_;
  std::map<PackId, std::string> packs_;
};

}  // namespace denizen::io
