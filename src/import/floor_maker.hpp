// From the levels of one file to its floors, whichever editor made them.
#pragma once

#include <denizen/io.hpp>

#include "import/blocked.hpp"
#include "import/conventions.hpp"
#include "import/vocabulary.hpp"

namespace denizen::importing {

/// Errors do not name the file.
class FloorMaker {
 public:
  FloorMaker(const MapFile& file, Budget& budget) : file_(&file), budget_(&budget) {}

  /// Reads the user's rules and legend.
  Result<> start();
  std::span<const BlockedRule> told_rules() const { return rules_; }

  /// Draws the level's terrain, and keeps it. Without rules from the user, the walls are those of
  /// `usual`, or else are looked for.
  Result<> add(Level level, const std::optional<RuleTexts>& usual = {});

  /// They may be sorted and renamed until `finish`.
  std::vector<Level>& levels() { return levels_; }

  /// Places the objects. The levels' canvases stay.
  Result<MapContents> finish();

 private:
  Result<std::vector<BlockedRule>> rules_for(Level& level, const std::optional<RuleTexts>& usual);
  void note(Level& level, std::string line) const;
  std::vector<io::IdleRule> idle_entries() const;

  const MapFile* file_;
  Budget* budget_;
  Budget spare_;  ///< For counting what is not used, which may be given up.
  std::vector<BlockedRule> rules_;
  Vocabulary vocabulary_;
  std::vector<Level> levels_;
  std::vector<io::IdleRule> idle_;  ///< In every level so far.
  std::set<std::string> names_;     ///< Some that a legend could use.
};

}  // namespace denizen::importing
