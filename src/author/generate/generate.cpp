#include <utility>

#include "author/generate/digger.hpp"
#include "author/generate/packs.hpp"
#include "author/generate/pools.hpp"
#include "author/generate/ways.hpp"
#include "author/spawn_points.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "core/try.hpp"

namespace denizen::author {
namespace {

constexpr int shortest_floor_side = 10;

Result<> check_options(const GenerateOptions& options) {
  const auto refuse = [](bool too_much, const std::string& message) {
    return Error{too_much ? ErrorCode::limit : ErrorCode::invalid, message};
  };
  if (options.floors < 1 || options.floors > limits::floors) {
    return refuse(options.floors > 0, "floors is " + std::to_string(options.floors) +
                                          ", but must be from 1 to " +
                                          std::to_string(limits::floors));
  }
  const auto [shorter, longer] = std::minmax(options.size.w, options.size.h);
  const std::string size_is = "size is " + to_text(options.size);
  if (shorter < shortest_floor_side || longer > limits::floor_side) {
    return refuse(longer > limits::floor_side, size_is + ", but each side must be from " +
                                                   std::to_string(shortest_floor_side) + " to " +
                                                   std::to_string(limits::floor_side));
  }
  const std::int64_t squares = std::int64_t{shorter} * longer;
  if (squares > limits::floor_squares) {
    return refuse(true, size_is + ", past the limit of " + std::to_string(limits::floor_squares) +
                            " squares a floor");
  }
  if (squares * options.floors > limits::dungeon_squares) {
    return refuse(true, "the floors together are past the limit of " +
                            std::to_string(limits::dungeon_squares) + " squares");
  }
  return {};
}

/// Turns finished plans into floors.
class FloorWriter {
 public:
  FloorWriter(DungeonDef& def, const GenerateOptions& options)
      : def_(&def), options_(&options), share_(limits::bodies / 4 / options.floors) {}

  void add(Plan plan) {
    const auto index = static_cast<int>(def_->floors.size());
    if (options_->portals) {
      if (auto portal = add_portal(plan, index, Random(def_->seed, "portal", index)))
        def_->ways.push_back(std::move(*portal));
    }
    const auto eels =
        options_->pools ? add_pool(plan, Random(def_->seed, "pool", index)) : std::nullopt;
    FloorDef& floor = def_->floors.emplace_back();
    floor.id = "floor_" + std::to_string(index + 1);
    floor.rows.resize(plan.glyphs.size().h);
    for (const Point square : plan.glyphs.squares())
      floor.rows[square.y] += to_utf8(plan.glyphs[square]);
    for (const Chamber& chamber : plan.chambers) add_room(chamber, floor);
    thin_out(floor.furniture, Random(def_->seed, "furniture", index));
    const Depth depth{.top = index == 0, .bottom = index == options_->floors - 1};
    auto packs = place_packs(plan, depth, share_, Random(def_->seed, "packs", index));
    if (eels) packs.push_back(*eels);
    for (const PlacedPack& pack : packs) {
      const std::string name = numbered(pack.kind + "_pack", packs_);
      for (const Point at : pack.members)
        floor.monsters.push_back({numbered(pack.kind, bodies_), pack.kind, at, name});
    }
  }

 private:
  static std::string numbered(std::string_view stem, std::uint64_t& count) {
    return unused_name(stem, ++count, [](std::string_view) { return false; });
  }

  void add_room(const Chamber& chamber, FloorDef& floor) {
    const Drawing& drawing = chamber.stamp->drawing;
    floor.rooms.push_back({numbered(chamber.nook ? "nook" : drawing.name, rooms_),
                           chamber.area.at.point(), chamber.area.size, drawing.user});
    for (FurnitureDef piece : drawing.furniture) {
      piece.id = numbered(piece.id, bodies_);
      piece.at = piece.at + chamber.area.at.point();
      floor.furniture.push_back(std::move(piece));
    }
  }

  void thin_out(std::vector<FurnitureDef>& furniture, Random random) const {
    if (static_cast<int>(furniture.size()) <= share_) return;
    random.shuffle(furniture);
    furniture.resize(share_);
  }

  DungeonDef* def_;
  const GenerateOptions* options_;
  /// The most monsters, and the most furniture, on a floor: half the limit is left for the game.
  int share_;
  std::uint64_t rooms_ = 0;
  std::uint64_t bodies_ = 0;
  std::uint64_t packs_ = 0;
};

Result<> list_spawn_points(DungeonDef& def) {
  const auto dungeon = Dungeon::create(def);
  DENIZEN_TRY(dungeon);
  for (int floor = 0; floor < static_cast<int>(def.floors.size()); ++floor)
    def.floors[floor].spawn_points =
        spawn_points_of(view_of(*dungeon, floor), def.floors[floor].rooms);
  return {};
}

void add_floors(DungeonDef& def, const GenerateOptions& options, Catalogue& catalogue) {
  const auto dig = [&](int floor, std::optional<Area> landing) {
    return dig_floor(options.size, landing, catalogue, Random(options.seed, "floor", floor));
  };
  FloorWriter writer(def, options);
  Plan upper = dig(0, {});
  def.entrance = on_floor(0, add_entrance(upper, {options.seed, "entrance"}));
  for (int floor = 1; floor < options.floors; ++floor) {
    const Place stair =
        on_floor(floor - 1, site_stair(upper, Random(options.seed, "stair", floor)));
    Plan lower = dig(floor, Area{stair, mouth_size(WayKind::stair)});
    for (Way& way : add_ways(upper, lower, stair, options.seed)) def.ways.push_back(std::move(way));
    if (options.pits) {
      if (auto pit = add_pit(upper, lower, floor - 1, Random(options.seed, "pit", floor)))
        def.ways.push_back(std::move(*pit));
    }
    writer.add(std::exchange(upper, std::move(lower)));
  }
  writer.add(std::move(upper));
}

}  // namespace
}  // namespace denizen::author

namespace denizen {

Result<Dungeon> generate(const GenerateOptions& options) {
  DENIZEN_TRY(author::check_options(options));
  auto catalogue = author::Catalogue::create(options);
  DENIZEN_TRY(catalogue);
  DungeonDef def{.name = "Generated dungeon " + std::to_string(options.seed),
                 .seed = options.seed,
                 .wandering = wandering::mid,
                 .kinds = author::generated_kinds(),
                 .legend = options.legend};
  if (options.pools) def.kinds.push_back(author::eel());
  author::add_floors(def, options, *catalogue);
  DENIZEN_TRY(author::list_spawn_points(def));
  return Dungeon::create(std::move(def));
}

}  // namespace denizen
