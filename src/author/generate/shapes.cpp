#include "author/generate/shapes.hpp"

namespace denizen::author {
namespace {

using Canvas = Plane<Glyph>;

/// In this file a rectangle of one of these letters is a piece of furniture.
struct Piece {
  Glyph letter;
  std::string_view name;
  bool tall = false;
};
constexpr std::array<Piece, 9> pieces{{{U'A', "altar"},
                                       {U'B', "bed"},
                                       {U'C', "crate"},
                                       {U'F', "forge"},
                                       {U'H', "throne"},
                                       {U'L', "shelf", true},
                                       {U'S', "sarcophagus"},
                                       {U'T', "table"},
                                       {U'U', "statue", true}}};

Drawing furnished(std::string_view name, Canvas canvas) {
  std::vector<FurnitureDef> furniture;
  for (const Point at : canvas.squares()) {
    for (const Piece& piece : pieces) {
      if (canvas[at] != piece.letter) continue;
      Size size;
      while (canvas.get({at.x + size.w, at.y}) == piece.letter) ++size.w;
      while (canvas.get({at.x, at.y + size.h}) == piece.letter) ++size.h;
      canvas.fill(rect(at, size), floor_glyph);
      furniture.push_back({std::string(piece.name), at, size, true, piece.tall});
    }
  }
  return {std::string(name), std::move(canvas), std::move(furniture)};
}

Drawing prefab(std::string_view name, std::initializer_list<std::string_view> rows) {
  Canvas canvas({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())});
  for (const Point at : canvas.squares())
    canvas[at] = static_cast<unsigned char>(rows.begin()[at.y][at.x]);
  return furnished(name, std::move(canvas));
}

/// Draws the same in all four corners; `test` is given the steps in from the nearest two walls.
template <class Test>
void mirrored(Canvas& canvas, Glyph glyph, const Test& test) {
  const Size size = canvas.size();
  for (const Point at : canvas.squares()) {
    if (test(std::min(at.x, size.w - 1 - at.x), std::min(at.y, size.h - 1 - at.y)))
      canvas[at] = glyph;
  }
}

void bare(Canvas& /*canvas*/) {}

void rounded(Canvas& canvas) {
  const int cut = std::min(canvas.size().w, canvas.size().h) / 3;
  mirrored(canvas, wall_glyph, [&](int x, int y) { return x + y < cut; });
}

void cross(Canvas& canvas) {
  const Size arm{canvas.size().w / 4, canvas.size().h / 4};
  mirrored(canvas, wall_glyph, [&](int x, int y) { return x < arm.w && y < arm.h; });
}

void elbow(Canvas& canvas) {
  canvas.fill(rect({}, {canvas.size().w / 2, canvas.size().h / 2}), wall_glyph);
}

void colonnade(Canvas& canvas) {
  const int aisle = canvas.size().h > 7 ? 2 : 1;
  mirrored(canvas, wall_glyph, [&](int x, int y) { return y == aisle && x >= 2 && x % 2 == 0; });
}

template <Glyph Middle>
void basin(Canvas& canvas) {
  mirrored(canvas, Middle, [](int x, int y) { return x >= 2 && y >= 2; });
  mirrored(canvas, wall_glyph, [](int x, int y) { return x + y == 0; });
}

void garden(Canvas& canvas) {
  mirrored(canvas, U'"', [](int x, int y) { return x + y < 2; });
  canvas[middle_of(rect({}, canvas.size()))] = U'~';
}

void refectory(Canvas& canvas) {
  mirrored(canvas, U'T', [](int x, int y) { return x >= 2 && y >= 2; });
}

template <Glyph Letter, int Depth>
void lined(Canvas& canvas) {
  for (int x = 0; x < canvas.size().w; x += 2) canvas.fill(rect({x, 0}, {1, Depth}), Letter);
}

void store(Canvas& canvas) {
  mirrored(canvas, U'C', [](int x, int y) { return x + y == 0; });
}

constexpr std::array<Shape, 13> shape_table{{
    {"chamber", {4, 4}, {10, 7}, false, 8, bare},
    {"rotunda", {6, 6}, {10, 9}, false, 3, rounded},
    {"crossing", {8, 6}, {12, 9}, false, 2, cross},
    {"gallery", {7, 6}, {11, 8}, false, 2, elbow},
    {"hall", {9, 7}, {15, 9}, true, 3, colonnade},
    {"cistern", {7, 6}, {10, 8}, false, 1, basin<U'~'>},
    {"pit", {7, 6}, {9, 7}, false, 1, basin<U'_'>},
    {"garden", {7, 5}, {9, 7}, true, 1, garden},
    {"refectory", {7, 5}, {10, 6}, false, 2, refectory},
    {"crypt", {5, 4}, {9, 6}, true, 1, lined<U'S', 2>},
    {"library", {5, 5}, {9, 7}, true, 1, lined<U'L', 3>},
    {"barracks", {5, 4}, {9, 5}, true, 1, lined<U'B', 1>},
    {"store", {4, 4}, {6, 5}, false, 2, store},
}};

}  // namespace

std::span<const Shape> shapes() { return shape_table; }

Drawing draw_shape(const Shape& shape, Size size) {
  Canvas canvas(size, floor_glyph);
  shape.decorate(canvas);
  return furnished(shape.name, std::move(canvas));
}

std::vector<Drawing> builtin_prefabs() {
  // clang-format off
  return {
      prefab("chapel", {"........###",
                        ".#.#.#....#",
                        "..........A",
                        "..........A",
                        ".#.#.#....#",
                        "........###"}),
      prefab("throne_room", {"U...........##",
                             "..#..#..#....#",
                             "..........~...",
                             "............H.",
                             "............H.",
                             "..........~...",
                             "..#..#..#....#",
                             "U...........##"}),
      prefab("prison", {"..#..#..#..",
                        "..#..#..#..",
                        "|+#|+#+|#+|",
                        "...........",
                        "..........."}),
      prefab("bridge", {"##______##",
                        "..______..",
                        "..........",
                        "..........",
                        "..______..",
                        "##______##"}),
      prefab("shrine", {"##.....##",
                        "#..~~~..#",
                        "..~~.~~..",
                        "..~.U.~..",
                        "..~~.~~..",
                        "#..~~~..#",
                        "##.....##"}),
      prefab("vault", {"...........",
                       "...........",
                       "..##|+|##..",
                       "..#C...C#..",
                       "..#######..",
                       "...........",
                       "..........."}),
      prefab("smithy", {"##FF##~~",
                        "........",
                        "........",
                        "..TT....",
                        "C......C"}),
  };
  // clang-format on
}

}  // namespace denizen::author
