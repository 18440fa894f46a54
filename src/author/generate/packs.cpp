#include "author/generate/packs.hpp"

#include <numeric>

namespace denizen::author {
namespace {

constexpr Size large{2, 2};

struct Breed {
  std::string_view id;
  Size size;
  double width_m;
  double height_m;
  double speed_mps;
  int most_in_a_pack;
  bool flies = false;
  bool boss = false;
};

constexpr std::array<Breed, 8> breeds{{
    {"rat", {}, 0.4, 0.3, 4, 4},
    {"goblin", {}, 0.6, 1.1, 3.5, 3},
    {"skeleton", {}, 0.8, 1.8, 3, 3},
    {"ghoul", {}, 1.1, 1.8, 3.3, 2},
    {"bat", {}, 0.4, 0.3, 5, 3, true},
    {"giant_spider", large, 3.2, 1.4, 3.6, 2},
    {"ogre", large, 3.2, 3, 2.8, 1},
    {"dragon", large, 3.2, 3.5, 3, 1, false, true},
}};
// Ranges of that table.
constexpr std::pair small_walkers{0, 3};
constexpr std::pair small_breeds{0, 4};
constexpr std::pair large_breeds{5, 6};
constexpr std::pair bosses{7, 7};

Kind kind_of(const Breed& breed) {
  return {.id = std::string(breed.id),
          .size = breed.size,
          .width_m = breed.width_m,
          .height_m = breed.height_m,
          .speed_mps = breed.speed_mps,
          .flies = breed.flies,
          .boss = breed.boss};
}

class Packer {
 public:
  Packer(Plan& plan, int most_monsters, Random random)
      : plan_(&plan), left_(most_monsters), random_(random) {}

  std::vector<PlacedPack> place(Depth depth) && {
    std::vector<int> rooms(plan_->chambers.size());
    std::iota(rooms.begin(), rooms.end(), 0);
    if (depth.top) rooms.erase(rooms.begin());
    random_.shuffle(rooms);
    // Nobody steps off a ladder into a pack while other rooms stand empty.
    std::stable_partition(rooms.begin(), rooms.end(),
                          [&](int room) { return !plan_->chambers[room].has_mouth; });
    place_once(large_breeds, rooms);
    place_once(small_walkers, rooms);
    if (depth.bottom) place_once(bosses, rooms);
    for (const int room : rooms) {
      const Chamber& chamber = plan_->chambers[room];
      // Furnished rooms get no spawn points anyway, so bare ones are mostly left empty.
      const double chance = chamber.stamp->drawing.furniture.empty() ? 0.15 : 0.6;
      if (chamber.has_mouth || !random_.chance(chance)) continue;
      if (!random_.chance(0.3) || !place_in(room, large_breeds)) place_in(room, small_breeds);
    }
    return std::move(packs_);
  }

 private:
  void place_once(std::pair<int, int> range, std::vector<int>& rooms) {
    for (auto room = rooms.begin(); room != rooms.end(); ++room) {
      if (!place_in(*room, range)) continue;
      rooms.erase(room);
      return;
    }
  }

  bool place_in(int room, std::pair<int, int> range) {
    const Breed& breed = breeds[random_.between(range.first, range.second)];
    const Chamber& chamber = plan_->chambers[room];
    if (breed.size == large && !(chamber.wide && chamber.has_wide_door)) return false;
    const int wanted = random_.between((breed.most_in_a_pack + 1) / 2, breed.most_in_a_pack);
    PlacedPack pack{std::string(breed.id), {}};
    for (const Point at : squares_from_middle(chamber.area)) {
      if (left_ == 0 || static_cast<int>(pack.members.size()) == wanted) break;
      const Area body = rect(at, breed.size);
      if (!plan_->is_site(at, breed.size.w)) continue;
      plan_->uses.fill(body, Plan::taken);
      pack.members.push_back(at);
      --left_;
    }
    if (pack.members.empty()) return false;
    packs_.push_back(std::move(pack));
    return true;
  }

  /// Loosely, so that a pack stands about rather than in a block.
  std::vector<Point> squares_from_middle(const Area& area) {
    std::vector<std::pair<std::int64_t, Point>> ranked;
    for (const Point at : Squares(area))
      ranked.emplace_back(squared_length(at - middle_of(area)) + random_.between(0, 12), at);
    std::sort(ranked.begin(), ranked.end());
    std::vector<Point> squares;
    squares.reserve(ranked.size());
    for (const auto& entry : ranked) squares.push_back(entry.second);
    return squares;
  }

  Plan* plan_;
  int left_;
  Random random_;
  std::vector<PlacedPack> packs_;
};

}  // namespace

std::vector<Kind> generated_kinds() {
  std::vector<Kind> kinds;
  kinds.reserve(breeds.size());
  for (const Breed& breed : breeds) kinds.push_back(kind_of(breed));
  return kinds;
}

Kind largest_walker() { return kind_of(breeds.back()); }

std::vector<PlacedPack> place_packs(Plan& plan, Depth depth, int most_monsters, Random random) {
  return Packer(plan, most_monsters, random).place(depth);
}

}  // namespace denizen::author
