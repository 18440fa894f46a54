// What a level's names mean: the user's legend first, and then the usual words.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "import/level.hpp"

namespace denizen::importing {

/// A legend entry for a level editor's file.
struct Sense {
  std::string text{};
  std::string mark{};
  bool is_property = false;  ///< The mark is the name of a property.
  Casting casting{};         ///< For objects.
  std::optional<Ink> ink{};  ///< For tiles, if it is a terrain.
  std::string key{};         ///< The key that the property stands for, as `plain` gives it.
  bool is_met = false;
};

/// An object's properties by the keys that they stand for.
class Keys {
 public:
  /// Null if it has none, or one that is empty or null.
  const Property* operator[](std::string_view key) const;
  std::string_view text(std::string_view key) const;
  /// The property's own name.
  std::string_view name(std::string_view key) const;
  /// Whether the legend gives the property of that name a meaning.
  bool is_told(std::string_view name) const { return told_.contains(name); }

 private:
  friend class Vocabulary;
  std::map<std::string, std::pair<std::string_view, const Property*>, std::less<>> found_;
  std::set<std::string_view> told_;
};

class Vocabulary {
 public:
  Result<> learn(std::span<const std::string> legend);

  std::span<Sense> senses() { return senses_; }
  std::span<const Sense> senses() const { return senses_; }
  /// Whether the user has said what it means.
  bool explains(std::string_view name) const;

  /// Gives each object its role: by the last legend entry that names it, or else by the first of
  /// its own names, its layer's and its groups' that is a usual word.
  Result<> cast(Level& level, Budget& budget);

  Keys keys_of(const Object& object);

 private:
  const Sense* sense_of(const Object& object, std::span<const std::string_view> names);
  const Casting& usual_casting(std::string_view name);
  Casting usual_casting(const Object& object, std::span<const std::string_view> layers);
  const std::string& usual_key(std::string_view name);
  void add_key(std::string_view spelling, std::string_view name, const Property& property,
               Keys& keys);

  std::vector<Sense> senses_;
  std::map<std::string, Casting, std::less<>> castings_;
  std::map<std::string, std::string, std::less<>> keys_;
};

/// Whether the text has the name of a map file in it.
bool names_a_map_file(std::string_view text);

}  // namespace denizen::importing
