// Vectors off the grid. They use no function whose rounding differs between platforms.
#pragma once

#include <algorithm>
#include <cmath>
#include <denizen/geometry.hpp>

namespace denizen::motion {

struct Vec {
  double x = 0;
  double y = 0;
  bool operator==(const Vec&) const = default;

  static Vec of(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
  }
  /// In millimetres.
  static Vec of(Position position) { return {position.x * 1000, position.y * 1000}; }
  Point rounded() const {
    const auto whole = [](double part) {
      return static_cast<int>(std::clamp(part + (part < 0 ? -0.5 : 0.5), -2e9, 2e9));
    };
    return {whole(x), whole(y)};
  }

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
  friend double dot(Vec a, Vec b) { return (a.x * b.x) + (a.y * b.y); }

  double length() const { return std::sqrt(dot(*this, *this)); }
  /// 0,0 stays.
  Vec unit() const { return *this == Vec{} ? Vec{} : *this * (1 / length()); }
  Vec at_most(double most) const { return length() > most ? unit() * most : *this; }
  /// A quarter turn to the right, as y grows down.
  Vec right() const { return {-y, x}; }
  /// By the angle that has this cosine and sine.
  Vec turned(double cosine, double sine) const { return (*this * cosine) + (right() * sine); }
};

}  // namespace denizen::motion
