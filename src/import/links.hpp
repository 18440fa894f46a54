// Where an object says that it leads.
#pragma once

#include <map>
#include <span>

#include "import/vocabulary.hpp"

namespace denizen::importing {

/// The objects and levels of one file, by the handles that its references use.
class Directory {
 public:
  struct Entry {
    const Level* level;
    Object* object;
  };

  /// The levels must stay where they are.
  explicit Directory(std::span<Level> levels);

  /// In that level, or else in another.
  std::optional<Entry> find(std::string_view handle, const Level& near) const;
  /// In that level.
  Object* called(const std::string& name, const Level& level) const;
  /// The level's id, if the text is its handle, and otherwise the text.
  std::string_view level_called(std::string_view text) const;

 private:
  std::map<std::pair<std::string_view, const Level*>, Object*> handles_;
  std::map<std::pair<std::string, const Level*>, Object*> names_;
  std::map<std::string_view, std::string_view> levels_;
};

/// As in WayEnd.
struct Link {
  std::string to{};
  std::optional<Point> arrives{};
  std::string to_name{};
  bool is_exact = false;  ///< It is a reference, which says the floor even where `to` is empty.
};

/// Marks the object that a reference leads to as used.
std::optional<Link> link_of(const Object& object, const Keys& keys, const Level& level,
                            const Directory& directory);

/// The name of a property that looks like a destination, on an object that has no link.
std::string_view likely_link_of(const Object& object, const Keys& keys);

}  // namespace denizen::importing
