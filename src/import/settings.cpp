#include "import/settings.hpp"

#include "import/wording.hpp"
#include "io/json/json_text.hpp"

namespace denizen::importing {

std::vector<std::string> readings_of(const Property& property) {
  const std::string& text = property.value;
  if (text.size() > limits::name_bytes) return {};
  std::string pair = io::folded(text);
  std::erase(pair, '_');
  if (const std::size_t cross = pair.find('x'); cross != std::string::npos) pair[cross] = ',';
  if (pair.find(',') == std::string::npos) pair += ',' + pair;
  std::vector<std::string> readings{text, '[' + text + ']', io::json_string(text)};
  if (text.find('-') == std::string::npos) readings.push_back('[' + pair + ']');
  if (is_among(io::folded(text), "true yes 1")) readings.emplace_back("true");
  if (is_among(io::folded(text), "false no 0")) readings.emplace_back("false");
  return readings;
}

}  // namespace denizen::importing
