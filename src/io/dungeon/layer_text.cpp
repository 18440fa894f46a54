#include "io/dungeon/layer_text.hpp"

#include <algorithm>
#include <cmath>
#include <denizen/io.hpp>

#include "core/text.hpp"
#include "io/dungeon/settings_reader.hpp"
#include "io/json/json_text.hpp"
#include "map/rows.hpp"

namespace denizen::io {
namespace {

constexpr std::tuple patch_keys{Key("at", &Patch::at, needed), Key("value", &Patch::value),
                                Key("size", &Patch::size)};

/// So that a copy of the floor's own rows can be marked up.
constexpr std::string_view glyphs_for_zero = ". #";

Result<> read_digits(Json row, std::vector<double>& values) {
  const std::string text = row.string();
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    const bool is_digit = rest.front() >= '0' && rest.front() <= '9';
    if (!is_digit && glyphs_for_zero.find(rest.front()) == std::string_view::npos) {
      return row.blame("a row of a layer has digits, and for 0 also a dot, a space or #, but not " +
                       in_quotes(to_utf8(take_code_point(rest).value_or(U'?'))));
    }
    values.push_back(is_digit ? rest.front() - '0' : 0);
  }
  return {};
}

Result<> read_row(Json row, std::vector<double>& values) {
  if (row.is(JsonType::string)) return read_digits(row, values);
  if (!row.is(JsonType::list)) return row.mismatch(R"(a row, or a patch such as {"at": [1, 2]})");
  for (const Json value : row) {
    // A mask is a layer of ones.
    if (value.is(JsonType::boolean)) {
      values.push_back(value.raw() == "true" ? 1 : 0);
    } else {
      DENIZEN_TRY(read(value, values.emplace_back()));
    }
  }
  return {};
}

Result<> read_layer(Json json, const FloorDef& floor, Size size, LayerDef& layer) {
  DENIZEN_TRY(read_length(json, limits::json_values));
  const auto misshapen = [&](Json part, const std::string& has) {
    return part.blame("layer " + in_quotes(layer.name) + " has " + has + ", but floor " +
                      in_quotes(floor.id) + " is " + to_text(size));
  };
  int rows = 0;
  for (const Json item : json) {
    if (item.is(JsonType::object)) {
      DENIZEN_TRY(read_patch(item, layer.patches.emplace_back()));
      continue;
    }
    if (!layer.patches.empty()) return item.blame("the rows of a layer come before its patches");
    DENIZEN_TRY(read_row(item, layer.values));
    if (const auto width = std::ssize(layer.values) - (std::int64_t{size.w} * rows++);
        width != size.w)
      return misshapen(item, "a row of " + std::to_string(width));
  }
  if (rows == 0 || rows == size.h) return {};
  return misshapen(json, std::to_string(rows) + (rows == 1 ? " row" : " rows"));
}

bool is_a_digit(double value) { return value <= 9 && value == std::floor(value); }

}  // namespace

Result<> read_patch(Json json, Patch& patch) {
  DENIZEN_TRY(check_keys(json, names_of(patch_keys)));
  return read_keys(json, patch_keys, patch);
}

Result<> read_layers(Json json, FloorDef& floor) {
  const auto layers = json.find("layers");
  if (!layers) return {};
  if (!layers->is(JsonType::object)) return layers->mismatch(R"(an object, such as {"fire": []})");
  if (layers->size() > limits::layer_names) {
    return layers->blame({ErrorCode::limit, "more than the limit of " +
                                                std::to_string(limits::layer_names) + " layers"});
  }
  const auto size = map::size_of_rows(floor.rows);
  // The fault of such a floor is reported with its rows.
  if (!size) return {};
  for (const Json name : *layers) {
    floor.layers.push_back({name.string()});
    DENIZEN_TRY(read_layer(name.value(), floor, *size, floor.layers.back()));
  }
  return {};
}

std::vector<std::string> layer_items(const LayerDef& layer, Size floor) {
  std::vector<std::string> items;
  const bool as_digits = std::all_of(layer.values.begin(), layer.values.end(), is_a_digit);
  for (std::span<const double> rest = layer.values; !rest.empty(); rest = rest.subspan(floor.w)) {
    const std::span<const double> row = rest.first(floor.w);
    std::string digits;
    for (std::size_t x = 0; as_digits && x < row.size(); ++x)
      digits += row[x] == 0 ? '.' : static_cast<char>('0' + static_cast<int>(row[x]));
    items.push_back(as_digits ? json_string(digits) : json_list(row, json_number));
  }
  for (const Patch& patch : layer.patches) {
    JsonObject json;
    json.raw("at", json_point(patch.at));
    if (patch.size != Size{}) json.raw("size", json_size(patch.size));
    if (patch.value != Patch{}.value) json.number("value", patch.value);
    items.push_back(json.text());
  }
  return items;
}

}  // namespace denizen::io
