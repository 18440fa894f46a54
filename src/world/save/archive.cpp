#include "world/save/archive.hpp"

#include <cstring>

#include "core/area.hpp"
#include "core/text.hpp"
#include "map/validate.hpp"

namespace denizen::world {
namespace {

/// Any four times can be added without overflow.
constexpr auto latest = static_cast<std::int64_t>(2 * limits::game_time_s * 1e6);
/// Version 1 of every section ends its records with no list of extras.
constexpr std::uint32_t first_with_extras = 2;

}  // namespace

void Archive::fail(Error error) {
  if (ok()) outcome_ = std::move(error);
}

void Archive::fail_as_newer(std::string_view field) {
  fail({ErrorCode::mismatch, "the save has a field " + in_quotes(field) +
                                 ", which is newer than this version of Denizen reads"});
}

bool Archive::expect(bool sound, std::string_view fault) {
  if (!sound && reading() && ok()) fail(damaged(fault));
  return ok();
}

void Archive::bits(std::uint64_t& value) {
  constexpr unsigned more = 0x80;
  if (revising()) return;
  if (!reading()) {
    std::uint64_t rest = value;
    for (; rest >= more; rest >>= 7U) output_.push_back(static_cast<std::uint8_t>(rest | more));
    output_.push_back(static_cast<std::uint8_t>(rest));
    return;
  }
  std::uint64_t read = 0;
  for (unsigned shift = 0; expect(shift < 64 && !input_.empty(), "a number runs on"); shift += 7) {
    const std::uint64_t byte = input_.front();
    input_ = input_.subspan(1);
    read |= (byte & (more - 1)) << shift;
    if (byte < more) {
      value = read;
      return;
    }
  }
}

void Archive::integer(std::int64_t& value, std::int64_t low, std::int64_t high) {
  // The sign goes in the lowest bit, so that small negative numbers are short too.
  const auto plain = static_cast<std::uint64_t>(value);
  std::uint64_t folded = value < 0 ? ~(plain << 1U) : plain << 1U;
  bits(folded);
  const auto read = static_cast<std::int64_t>((folded & 1U) != 0 ? ~(folded >> 1U) : folded >> 1U);
  if (reading() && expect(read >= low && read <= high, "a number is out of range")) value = read;
}

void Archive::real(double& value) {
  std::uint64_t pattern = 0;
  std::memcpy(&pattern, &value, sizeof value);
  bits(pattern);
  if (reading()) std::memcpy(&value, &pattern, sizeof value);
}

std::size_t Archive::count(std::size_t value, std::size_t most) {
  number(value, 0, static_cast<std::int64_t>(most));
  return expect(value <= input_.size(), "a list runs past its section") ? value : 0;
}

void Archive::text(std::string& value) {
  const std::size_t length = count(value.size());
  if (!reading()) {
    output_.insert(output_.end(), value.begin(), value.end());
  } else if (ok()) {
    value.assign(reinterpret_cast<const char*>(input_.data()), length);
    input_ = input_.subspan(length);
  }
}

void Archive::name(std::string& value) {
  text(value);
  if (reading()) expect(static_cast<bool>(map::check_name(value)), "a name is unsound");
}

void Archive::user(std::string& value) {
  if (!hashing()) text(value);
}

void Archive::time(GameTime& value) {
  std::int64_t micros = value.count();
  integer(micros, 0, latest);
  if (reading()) value = GameTime{micros};
}

void Archive::time_or_never(GameTime& value) {
  std::int64_t micros = value == never ? -1 : value.count();
  integer(micros, -1, latest);
  if (reading()) value = micros < 0 ? never : GameTime{micros};
}

void Archive::point(Point& value) {
  number(value.x, 0, limits::floor_side - 1);
  number(value.y, 0, limits::floor_side - 1);
}

void Archive::offset(Point& value) {
  for (int* part : {&value.x, &value.y}) number(*part, INT32_MIN, INT32_MAX);
}

void Archive::size(Size& value, int longest_side) {
  number(value.w, 1, longest_side);
  number(value.h, 1, longest_side);
}

bool Archive::extra(std::string_view name, bool differs_from_default) {
  if (reading()) {
    if (extra_ != name) return false;
    extra_.clear();
    return true;
  }
  if (!differs_from_default) return false;
  std::string written(name);
  text(written);
  return true;
}

bool Archive::next_extra() {
  if (!extra_.empty()) fail_as_newer(extra_);
  if (!ok() || !since(first_with_extras)) return false;
  text(extra_);
  return ok() && !extra_.empty();
}

void Archive::renumber(int& value, const std::vector<int>& numbers, const std::vector<int>& gaps,
                       int lowest) {
  int saved = value;
  number(saved, lowest, static_cast<std::int64_t>(numbers.size()) - 1);
  if (!(reading() || revising()) || !ok()) return;
  value = saved < 0 ? saved : std::max(numbers[saved], lowest);
  if (saved < 0 || numbers[saved] >= 0) return;
  if (!std::binary_search(gaps.begin(), gaps.end(), saved)) return losses_.note({&value, saved});
  // A place that means nothing is on floor 0, whether that is there or not.
  expect(saved == lowest, "it names a floor or way that was removed");
}

Point Archive::shift(int floor) const {
  const auto found = numbering.shifts.find(floor);
  return found == numbering.shifts.end() ? Point{} : found->second;
}

void Archive::floor(int& value) { renumber(value, numbering.floors, numbering.floor_gaps, 0); }

void Archive::way_or_none(int& value) { renumber(value, numbering.ways, numbering.way_gaps, -1); }

void Archive::kind(int& value) {
  int saved = value;
  number(saved, 0, static_cast<std::int64_t>(numbering.kinds.size()) - 1);
  if (!reading() || !ok()) return;
  if (update != nullptr && !numbering.kinds[saved]) {
    value = -1;
    losses_.note({&value, saved});
  } else if (accept(numbering.kinds[saved])) {
    value = *numbering.kinds[saved];
  }
}

void Archive::mouth(map::Mouth& value) {
  way_or_none(value.way);
  number(value.end, 0, 1);
}

void Archive::place(Place& value) {
  Point square = value.point();
  floor(value.floor);
  point(square);
  if (revising() && losses_.floor_of(value) != nullptr) value = {};
  if (!reading()) return;
  square = square + shift(value.floor);
  value = on_floor(value.floor, square);
  const map::Grid& grid = numbering.map->grid(value.floor);
  if (grid.contains(square) || !expect(update != nullptr, "a place is off its floor")) return;
  const Size size = grid.size();
  value = {value.floor, std::clamp(square.x, 0, size.w - 1), std::clamp(square.y, 0, size.h - 1)};
  losses_.note({.value = &value.x, .square = square});
}

void Archive::area(Area& value) {
  place(value.at);
  size(value.size, limits::floor_side);
}

}  // namespace denizen::world
