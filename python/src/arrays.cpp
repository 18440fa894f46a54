#include "arrays.hpp"

#include <nanobind/ndarray.h>

#include <cstring>
#include <memory>

#include "arguments.hpp"
#include "blank_pages.hpp"

namespace denizen::python {
namespace {

/// The array takes over the owner of its memory, which is not copied.
template <class Scalar, class Owner>
nb::object array_at(void* first, Owner owner, std::size_t rows, std::size_t columns) {
  auto owned = std::make_unique<Owner>(std::move(owner));
  const nb::capsule capsule(owned.get(),
                            [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
  static_cast<void>(owned.release());  // NOLINT(bugprone-unused-return-value): the capsule has it.
  return nb::ndarray<nb::numpy, Scalar>(first, {rows, columns}, capsule).cast();
}

template <class Scalar, class T>
nb::object array_of(std::vector<T> values, std::size_t rows, std::size_t columns) {
  T* first = values.data();
  return array_at<Scalar>(first, std::move(values), rows, columns);
}

nb::object in_order(const nb::object& by_row, nb::handle axes) {
  constexpr std::array<std::string_view, 2> orders{"yx", "xy"};
  return index_of(axes, "order of axes", orders) == 0 ? by_row : by_row.attr("T");
}

std::size_t offset_of(Point at, Size size) {
  return (static_cast<std::size_t>(at.y) * size.w) + at.x;
}

Point square_of(Point at) { return at; }
Point square_of(const Reachable& place) { return place.at; }
std::uint8_t value_at(Point /*at*/) { return 1; }
double value_at(const Reachable& place) { return place.cost; }

/// Whether so few of a large array's pages get a value that it is quicker not to fill the others.
template <class Item>
bool is_sparse(std::size_t bytes, Size size, std::span<const Item> items) {
  // To copy a page as it is first written takes about as long as to fill 32.
  constexpr std::size_t page = 4096, least_bytes = 1024 * page, fills_a_copy = 32;
  if (bytes < least_bytes) return false;
  std::vector<bool> is_written((bytes / page) + 1);
  const std::size_t each = bytes / offset_of({0, size.h}, size);
  std::size_t written = 0;
  for (const Item& item : items) {
    auto flag = is_written[offset_of(square_of(item), size) * each / page];
    written += flag ? 0 : 1;
    flag = true;
  }
  return written * fills_a_copy * page < bytes;
}

/// A floor's array that is `Blank` but for the items.
template <class Scalar, class T, const T& Blank, class Item>
nb::object scattered(Size size, std::span<const Item> items) {
  static BlankPages blanks(std::as_bytes(std::span(&Blank, 1)));
  const std::size_t count = offset_of({0, size.h}, size);
  const auto written = [&](T* values) {
    for (const Item& item : items) values[offset_of(square_of(item), size)] = value_at(item);
    return values;
  };
  if (Pages pages =
          is_sparse(count * sizeof(T), size, items) ? blanks.view(count * sizeof(T)) : Pages()) {
    T* first = written(static_cast<T*>(pages.get()));
    return array_at<Scalar>(first, std::move(pages), size.h, size.w);
  }
  std::vector<T> values(count, Blank);
  written(values.data());
  return array_of<Scalar>(std::move(values), size.h, size.w);
}

constexpr std::uint8_t unmarked = 0;

/// The memory of an array that NumPy has just made.
template <class T>
T* elements_of(const nb::object& array) {
  Py_buffer view;
  if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_WRITABLE) != 0) throw nb::python_error();
  auto* first = static_cast<T*>(view.buf);
  PyBuffer_Release(&view);
  return first;
}

using Word = std::array<char32_t, 9>;

template <class Enum>
const Word& spelt(Enum value) {
  static const std::vector<Word> words = [] {
    std::vector<Word> all;
    for (const std::string_view word : words_of<Enum>())
      std::copy_n(word.begin(), std::min(word.size(), Word().size()), all.emplace_back().begin());
    return all;
  }();
  return words[static_cast<std::size_t>(value)];
}

/// As `BODY_ROW` in _arrays.py.
struct BodyRow {
  Position position;
  BodyId id;
  std::int32_t kind;
  Point at;
  Size size;
  Point facing;
  BodyId quarry;
  bool in_reach;
  Word role, state, pose;
};

}  // namespace

std::vector<Point> marked_in(nb::handle array, nb::handle axes, Size size) {
  const auto bytes = nb::cast<nb::bytes>(plumbing("marked", array, axes, size.w, size.h));
  std::vector<Point> points(bytes.size() / sizeof(Point));
  std::copy_n(bytes.c_str(), bytes.size(), reinterpret_cast<char*>(points.data()));
  return points;
}

std::vector<double> values_of(nb::handle array, nb::handle axes, Size size) {
  const auto bytes = nb::cast<nb::bytes>(plumbing("numbers", array, axes, size.w, size.h));
  std::vector<double> values(bytes.size() / sizeof(double));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

Mask mask_array(Size size, std::vector<std::uint8_t> flags, nb::handle axes) {
  return in_order(array_of<bool>(std::move(flags), size.h, size.w), axes);
}

Mask mask_array(Size size, std::span<const Point> marked, nb::handle axes) {
  return in_order(scattered<bool, std::uint8_t, unmarked>(size, marked), axes);
}

Costs cost_array(Field field, nb::handle axes) {
  return in_order(array_of<double>(std::move(field.costs), field.size.h, field.size.w), axes);
}

Costs cost_array(Size size, std::span<const Reachable> places, nb::handle axes) {
  return in_order(scattered<double, double, unlimited>(size, places), axes);
}

Glyphs glyph_array(const map::Map& map, int floor, nb::handle axes) {
  const map::Grid& grid = map.grid(floor);
  std::vector<Glyph> glyphs;
  for (int id = 0; id < map.terrains().size(); ++id)
    glyphs.push_back(map.terrains().def(static_cast<map::TerrainId>(id)).glyph);
  const nb::object array = plumbing("glyph_rows", grid.size().w, grid.size().h);
  std::ranges::transform(grid.cells(), elements_of<Glyph>(array),
                         [&](map::Cell cell) { return glyphs[cell.terrain]; });
  return in_order(array, axes);
}

BodyArray body_array(std::span<const Body> bodies) {
  // For a few bodies, to go through a function of Python's would be a large part of the time.
  static nb::handle empty, row;
  if (!row) {
    empty = plumbing_function("empty").release();
    row = plumbing_function("BODY_ROW").release();
  }
  const nb::object array = call_python(empty, bodies.size(), row);
  std::ranges::transform(bodies, elements_of<BodyRow>(array), [](const Body& it) {
    return BodyRow{it.position,    it.id,           it.kind,       it.at.point(),
                   it.size,        it.facing,       it.quarry,     it.in_reach,
                   spelt(it.role), spelt(it.state), spelt(it.pose)};
  });
  return array;
}

PointArray point_array(std::span<const Place> places) {
  // One spare, so that an empty path has an address too.
  std::vector<std::int32_t> numbers((places.size() * 2) + 1);
  auto next = numbers.begin();
  for (const Place& place : places) {
    *next++ = place.x;
    *next++ = place.y;
  }
  return array_of<std::int32_t>(std::move(numbers), places.size(), 2);
}

std::vector<Position> positions_of(nb::handle array) {
  const auto bytes = nb::cast<nb::bytes>(plumbing("positions", array));
  std::vector<Position> positions(bytes.size() / sizeof(Position));
  std::copy_n(static_cast<const char*>(bytes.data()), bytes.size(),
              reinterpret_cast<char*>(positions.data()));
  return positions;
}

nb::object position_array(std::span<const Position> positions) {
  std::vector<double> numbers;
  numbers.reserve((positions.size() * 2) + 1);
  for (const Position& each : positions) numbers.insert(numbers.end(), {each.x, each.y});
  return array_of<double>(std::move(numbers), positions.size(), 2);
}

nb::object passing_array(std::span<const Passing> passing) {
  std::vector<BodyId> ids;
  ids.reserve((passing.size() * 2) + 1);
  for (const Passing& each : passing) ids.insert(ids.end(), {each.who, each.other});
  return array_of<std::uint32_t>(std::move(ids), passing.size(), 2);
}

}  // namespace denizen::python
