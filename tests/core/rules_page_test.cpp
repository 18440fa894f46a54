#include <denizen/rules.hpp>

#include "core/text.hpp"
#include "support/files.hpp"

namespace denizen {
namespace {

TEST(Rules, TheManualGivesEveryRuleWithItsDefaultUnitAndMeaning) {
  const std::string page = contents_of(source_file("docs/rules.md"));
  for (const RuleInfo& rule : rule_table()) {
    const double value = must(get_rule({}, rule.name));
    std::string shown = to_text(value);
    if (rule.type == RuleType::toggle) shown = value != 0 ? "true" : "false";
    if (rule.type == RuleType::choice) shown = rule.choices[static_cast<std::size_t>(value)];
    std::ostringstream row;
    row << "| `" << rule.name << "` | " << shown << " | " << rule.unit
        << (rule.unit.empty() ? "| " : " | ") << rule.summary << " |";
    EXPECT_NE(page.find(row.str()), std::string::npos) << row.str();
  }
}

}  // namespace
}  // namespace denizen
