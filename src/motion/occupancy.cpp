#include "motion/occupancy.hpp"

namespace denizen::motion {

template <class Visit>
inline void Occupancy::each_head(const Area& area, const Area& except, const Visit& visit) {
  const int floor = area.at.floor;
  if (static_cast<std::size_t>(floor) >= floors_.size() || floors_[floor].first.empty())
    open_floor(floor);
  Heads& heads = floors_[floor];
  const int left = std::max(area.at.x, 0);
  const int right = std::min(area.at.x + area.size.w, heads.size.w);
  const int bottom = std::min(area.at.y + area.size.h, heads.size.h);
  const auto among = [](int value, int first, int count) {
    return static_cast<unsigned>(value - first) < static_cast<unsigned>(count);
  };
  for (int y = std::max(area.at.y, 0); y < bottom; ++y) {
    std::uint32_t* row = &heads.first[static_cast<std::size_t>(y) * heads.size.w];
    const int excepted = among(y, except.at.y, except.size.h) ? except.size.w : 0;
    for (int x = left; x < right; ++x) {
      if (!among(x, except.at.x, excepted)) visit(row[x]);
    }
  }
}

void Occupancy::open_floor(int floor) {
  const map::Grid& grid = map_->grid(floor);
  if (static_cast<std::size_t>(floor) >= floors_.size()) floors_.resize(floor + 1);
  floors_[floor] = {grid.size(), std::vector<std::uint32_t>(grid.square_count())};
}

void Occupancy::claim(Mover& mover, const Area& area, const Area& except, Claim kind) {
  each_head(area, except, [&](std::uint32_t& head) {
    if (spare_ == 0) {
      spare_ = static_cast<std::uint32_t>(links_.size());
      links_.emplace_back();
    }
    const std::uint32_t link = spare_;
    spare_ = links_[link].next;
    links_[link] = {&mover, head, kind};
    head = link;
  });
}

void Occupancy::release(const Mover& mover, const Area& area, const Area& except, Claim kind) {
  each_head(area, except, [&](std::uint32_t& head) {
    std::uint32_t* from = &head;
    while (links_[*from].mover != &mover || links_[*from].kind != kind) from = &links_[*from].next;
    const std::uint32_t link = *from;
    *from = links_[link].next;
    links_[link] = {nullptr, spare_};
    spare_ = link;
  });
}

}  // namespace denizen::motion
