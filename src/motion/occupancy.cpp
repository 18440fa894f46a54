#include "motion/occupancy.hpp"

#include <atomic>
#include <utility>

namespace denizen::motion {

inline bool Occupancy::Claims::owns_heads() const {
  const bool alone = heads.use_count() == 1;
  // The last copy to let go of them may have read them on another thread.
  std::atomic_thread_fence(std::memory_order_acquire);
  return alone;
}

void Occupancy::Claims::become(const Claims& other) {
  if (size == other.size && owns_heads()) {
    for (const Link& link : links) first[link.square] = 0;
    for (const Link& link : other.links) first[link.square] = other.first[link.square];
    links = other.links;
    spare = other.spare;
  } else {
    *this = other;
  }
}

Occupancy& Occupancy::operator=(const Occupancy& other) {
  if (this == &other) return *this;
  floors_.resize(other.floors_.size());
  for (std::size_t floor = 0; floor < floors_.size(); ++floor)
    floors_[floor].become(other.floors_[floor]);
  return *this;
}

inline Occupancy::Claims& Occupancy::claims_to_change(int floor) {
  if (static_cast<std::size_t>(floor) >= floors_.size() || !floors_[floor].owns_heads())
    own_heads(floor);
  return floors_[floor];
}

void Occupancy::own_heads(int floor) {
  using Heads = std::vector<std::uint32_t>;
  const map::Grid& grid = map_->grid(floor);
  if (static_cast<std::size_t>(floor) >= floors_.size()) floors_.resize(floor + 1);
  Claims& claims = floors_[floor];
  claims.size = grid.size();
  claims.heads = std::make_shared<Heads>(claims.heads ? *claims.heads : Heads(grid.square_count()));
  claims.first = claims.heads->data();
}

inline void Occupancy::Claims::add(Mover& mover, Point at, Claim kind) {
  if (!contains(at)) return;
  if (spare == 0) {
    spare = static_cast<std::uint32_t>(links.size());
    links.emplace_back();
  }
  const std::uint32_t link = std::exchange(spare, links[spare].next);
  const auto square = static_cast<std::uint32_t>((at.y * size.w) + at.x);
  std::uint32_t* from = &first[square];
  while (kind == Claim::corpse && *from != 0 && links[*from].kind != Claim::corpse)
    from = &links[*from].next;
  links[link] = {&mover, *from, square, kind};
  *from = link;
}

inline void Occupancy::Claims::remove(const Mover& mover, Point at, Claim kind) {
  if (!contains(at)) return;
  std::uint32_t* from = &first[(at.y * size.w) + at.x];
  while (links[*from].mover != &mover || links[*from].kind != kind) from = &links[*from].next;
  const std::uint32_t link = *from;
  *from = links[link].next;
  links[link] = {nullptr, std::exchange(spare, link)};
}

void Occupancy::claim(Mover& mover, const Area& area, Claim kind) {
  Claims& claims = claims_to_change(area.at.floor);
  for (const Point square : Squares(area)) claims.add(mover, square, kind);
}

void Occupancy::release(const Mover& mover, const Area& area, Claim kind) {
  Claims& claims = claims_to_change(area.at.floor);
  for (const Point square : Squares(area)) claims.remove(mover, square, kind);
}

void Occupancy::claim_swept(Mover& mover, Point from, Point to) {
  Claims& claims = claims_to_change(mover.at.floor);
  each_swept(mover.physique.size, from, to, [&](Point at) { claims.add(mover, at, Claim::body); });
}

void Occupancy::release_swept(const Mover& mover, Point from, Point to) {
  Claims& claims = claims_to_change(mover.at.floor);
  each_swept(mover.physique.size, from, to,
             [&](Point at) { claims.remove(mover, at, Claim::body); });
}

}  // namespace denizen::motion
