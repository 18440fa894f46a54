#include "motion/occupancy.hpp"

namespace denizen::motion {

template <class Visit>
void Occupancy::each_head(const Area& area, const Area& except, const Visit& visit) {
  const int floor = area.at.floor;
  const map::Grid& grid = map_->grid(floor);
  if (static_cast<std::size_t>(floor) >= floors_.size()) floors_.resize(floor + 1);
  Heads& heads = floors_[floor];
  if (heads.first.empty()) heads = {grid.size(), std::vector<std::uint32_t>(grid.square_count())};
  for (const Point square : Squares(area)) {
    if (grid.contains(square) && !overlap(except, {on_floor(floor, square)}))
      visit(heads.first[grid.index(square)]);
  }
}

void Occupancy::claim(Mover& mover, const Area& area, const Area& except) {
  each_head(area, except, [&](std::uint32_t& head) {
    if (spare_ == 0) {
      spare_ = static_cast<std::uint32_t>(links_.size());
      links_.emplace_back();
    }
    const std::uint32_t link = spare_;
    spare_ = links_[link].next;
    links_[link] = {&mover, head};
    head = link;
  });
}

void Occupancy::release(const Mover& mover, const Area& area, const Area& except) {
  each_head(area, except, [&](std::uint32_t& head) {
    std::uint32_t* from = &head;
    while (links_[*from].mover != &mover) from = &links_[*from].next;
    const std::uint32_t link = *from;
    *from = links_[link].next;
    links_[link] = {nullptr, spare_};
    spare_ = link;
  });
}

}  // namespace denizen::motion
