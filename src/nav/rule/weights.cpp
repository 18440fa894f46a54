#include "nav/rule/weights.hpp"

#include <algorithm>

#include "core/try.hpp"
#include "map/sight.hpp"

namespace denizen::nav {
namespace {

using map::LayerNames;
using map::LayerValue;

constexpr LayerValue one_enemy = 1000;

void lay_over(const map::Map& map, std::span<const LayerWeight> weights,
              std::vector<Weights::Term>& terms) {
  for (const LayerWeight& entry : weights) {
    const auto layer = map.layer_names().find(entry.layer);
    if (!layer) continue;
    std::erase_if(terms, [&](const Weights::Term& term) { return term.layer == *layer; });
    const auto weight =
        entry.weight ? static_cast<std::int32_t>(thousandths(*entry.weight)) : Weights::Term::never;
    if (weight != 0) terms.push_back({*layer, weight});
  }
}

/// Weight times value, both in thousandths.
Cost cost_of_millionths(std::int64_t squares) { return squares * straight_length / 1000; }

}  // namespace

void Weights::add(const map::Map& map, std::span<const LayerWeight> avoided,
                  std::span<const LayerWeight> sought) {
  lay_over(map, avoided, avoids);
  lay_over(map, sought, seeks);
}

Result<> Weights::add_asked(const map::Map& map, std::span<const LayerWeight> avoided,
                            std::span<const LayerWeight> sought) {
  if (avoided.empty() && sought.empty()) return {};
  DENIZEN_TRY(map::check_weights(avoided, sought));
  for (const std::span<const LayerWeight> weights : {avoided, sought}) {
    for (const LayerWeight& entry : weights) {
      DENIZEN_TRY(map.layer_names().get(entry.layer));
    }
  }
  add(map, avoided, sought);
  return {};
}

bool Weights::counts_enemies() const {
  const auto is_built_in = [](const Term& term) { return term.layer < LayerNames::built_in; };
  return std::any_of(avoids.begin(), avoids.end(), is_built_in) ||
         std::any_of(seeks.begin(), seeks.end(), is_built_in);
}

bool Weights::forbids() const {
  return std::any_of(avoids.begin(), avoids.end(),
                     [](const Term& term) { return term.weight == Term::never; });
}

LayerValue Weights::greatest(const map::Map& map, int floor, int layer) const {
  if (layer >= LayerNames::built_in) {
    const map::Layer* values = map.floor(floor).layers.find(layer);
    return values != nullptr ? values->greatest() : 0;
  }
  const auto count = std::count_if(enemies.begin(), enemies.end(),
                                   [&](const Area& enemy) { return enemy.at.floor == floor; });
  return static_cast<LayerValue>(std::min<std::int64_t>(count * one_enemy, map::most_layer_value));
}

bool Weights::bears_on(const map::Map& map, int floor) const {
  const auto is_used = [&](const Term& term) { return greatest(map, floor, term.layer) > 0; };
  return std::any_of(avoids.begin(), avoids.end(), is_used) ||
         std::any_of(seeks.begin(), seeks.end(), is_used);
}

LayerValue Weights::value(const map::Map& map, int layer, const Area& body) const {
  if (layer >= LayerNames::built_in) {
    const map::Layer* values = map.floor(body.at.floor).layers.find(layer);
    return values != nullptr ? values->under(body.at.point(), body.size) : 0;
  }
  const auto counts = [&](const Area& enemy) {
    if (enemy.at.floor != body.at.floor) return false;
    if (layer == LayerNames::exposed) return map::line_of_fire(map, enemy, body);
    const Point apart = gap(enemy, body);
    return apart == Point{} || (std::max(apart.x, apart.y) == 1 && map::next_to(map, enemy, body));
  };
  const auto count = std::count_if(enemies.begin(), enemies.end(), counts);
  return static_cast<LayerValue>(std::min<std::int64_t>(count * one_enemy, map::most_layer_value));
}

Cost Weights::toll(const map::Map& map, const Area& body) const {
  Cost toll = 0;
  for (const Term& term : avoids) {
    const std::int64_t here = value(map, term.layer, body);
    if (here == 0) continue;
    if (term.weight == Term::never) return forbidden;
    // A hair more, so that of two routes that weigh the same it takes the one that it minds less.
    toll += cost_of_millionths(term.weight * here) + (term.weight * here / 1'000'000);
  }
  return toll;
}

Cost Weights::gain(const map::Map& map, const Area& body) const {
  Cost gain = 0;
  for (const Term& term : seeks)
    gain += cost_of_millionths(std::int64_t{term.weight} * value(map, term.layer, body));
  return gain;
}

Cost Weights::most_gain(const map::Map& map, int floor) const {
  Cost gain = 0;
  for (const Term& term : seeks)
    gain += cost_of_millionths(std::int64_t{term.weight} * greatest(map, floor, term.layer));
  return gain;
}

bool Weights::any_toll(const map::Map& map, int floor, Size size,
                       std::span<const Point> places) const {
  const auto touches = [&](const Term& term) {
    if (term.layer < LayerNames::built_in) {
      return std::any_of(places.begin(), places.end(), [&](Point at) {
        return value(map, term.layer, {on_floor(floor, at), size}) > 0;
      });
    }
    const map::Layer* values = map.floor(floor).layers.find_used(term.layer);
    if (values == nullptr) return false;
    // Most routes touch nothing, so this has to cost little beside the search itself.
    const BitGrid& bits = values->above_zero();
    std::uint64_t met = 0;
    for (int row = 0; row < size.h; ++row) {
      for (const Point at : places) met |= bits.from(bits.index({at.x, at.y + row}));
    }
    return (met & ((1U << static_cast<unsigned>(size.w)) - 1)) != 0;
  };
  return std::any_of(avoids.begin(), avoids.end(), touches);
}

}  // namespace denizen::nav
