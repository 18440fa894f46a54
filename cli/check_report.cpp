#include "cli/check_report.hpp"

#include <map>

#include "author/check/problems.hpp"
#include "core/text.hpp"
#include "io/json/json_text.hpp"

namespace denizen::cli {
namespace {

constexpr std::size_t most_stops_shown = 6;  // For each kind.
constexpr std::size_t most_names_shown = 4;  // For each stop.

std::string subject_of(const CheckReport& report, const ReachNote& note) {
  if (!note.room.empty()) return "room " + in_quotes(note.room);
  if (!note.way.empty()) return "way " + in_quotes(note.way);
  return "floor " + in_quotes(report.floors[note.floor].id);
}

/// The notes of one kind, a line for each square that stops it.
void print_stops(const Dungeon& dungeon, const CheckReport& report,
                 std::span<const ReachNote> notes, std::ostream& out) {
  std::vector<std::vector<const ReachNote*>> stops;
  std::map<std::optional<Place>, std::size_t> index;
  for (const ReachNote& note : notes) {
    const auto [entry, is_new] = index.try_emplace(note.at, stops.size());
    if (is_new) stops.emplace_back();
    stops[entry->second].push_back(&note);
  }
  out << "  " << (notes[0].kind.empty() ? "the party" : printable(notes[0].kind)) << '\n';
  for (std::size_t i = 0; i < std::min(stops.size(), most_stops_shown); ++i) {
    const ReachNote& first = *stops[i][0];
    out << "    " << (first.at ? author::place_text(map_of(dungeon), *first.at) + ": " : "")
        << first.cause << " (";
    for (std::size_t n = 0; n < std::min(stops[i].size(), most_names_shown); ++n)
      out << (n > 0 ? ", " : "") << subject_of(report, *stops[i][n]);
    if (stops[i].size() > most_names_shown)
      out << " and " << stops[i].size() - most_names_shown << " more";
    out << ")\n";
  }
  if (stops.size() > most_stops_shown)
    out << "    and " << counted(stops.size() - most_stops_shown, "more square")
        << ", which --json lists\n";
}

void print_reach(const Dungeon& dungeon, const CheckReport& report, std::ostream& out) {
  if (!report.reach.empty()) out << "\nOut of reach (these are notes, not problems):\n";
  for (std::span rest = report.reach; !rest.empty();) {
    std::size_t count = 1;
    while (count < rest.size() && rest[count].kind == rest[0].kind) ++count;
    print_stops(dungeon, report, rest.first(count), out);
    rest = rest.subspan(count);
  }
  if (report.kinds_left_out > 0) {
    out << "\nThe dungeon is too large to work out the reach of its last "
        << counted(report.kinds_left_out, "kind") << ".\n";
  }
}

void add_unless_empty(io::JsonObject& object, std::string_view key, const std::string& id) {
  if (!id.empty()) object.string(key, id);
}

std::string json_place(const CheckReport& report, Place place) {
  return io::json_place(report.floors[place.floor].id, place.point());
}

std::string json_of(const CheckReport& report, const Problem& problem) {
  io::JsonObject object;
  object.string("type", name_of(problem.type))
      .string("message", problem.message)
      .raw("at", json_place(report, problem.at));
  add_unless_empty(object, "body", problem.body);
  add_unless_empty(object, "kind", problem.kind);
  add_unless_empty(object, "way", problem.way);
  return object.text();
}

std::string json_of(const CheckReport& report, const ReachNote& note) {
  io::JsonObject object;
  object.raw("kind", note.kind.empty() ? "null" : io::json_string(note.kind))
      .string("floor", report.floors[note.floor].id);
  add_unless_empty(object, "room", note.room);
  add_unless_empty(object, "way", note.way);
  return object.raw("at", note.at ? json_place(report, *note.at) : "null")
      .string("cause", note.cause)
      .text();
}

std::string json_of(const CheckReport& /*report*/, const FloorSummary& floor) {
  return io::JsonObject()
      .string("id", floor.id)
      .raw("width", std::to_string(floor.size.w))
      .raw("height", std::to_string(floor.size.h))
      .raw("open_squares", std::to_string(floor.open_squares))
      .text();
}

}  // namespace

std::string counted(std::size_t count, const std::string& thing) {
  return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

void print_text(const Dungeon& dungeon, const CheckReport& report, std::ostream& out) {
  for (const FloorSummary& floor : report.floors) {
    out << printable(floor.id) << ": " << to_text(floor.size) << ", "
        << counted(floor.open_squares, "open square") << '\n';
  }
  print_reach(dungeon, report, out);
  if (report.problems.empty()) {
    out << "\nNo problems.\n";
    return;
  }
  out << '\n' << counted(report.problems.size() + report.problems_left_out, "problem") << ":\n";
  for (const Problem& problem : report.problems) out << "  " << problem.message << '\n';
  if (report.problems_left_out > 0) out << "  and " << report.problems_left_out << " more\n";
}

void print_json(const CheckReport& report, std::ostream& out) {
  const auto write = [&](const auto& item) { return json_of(report, item); };
  out << io::JsonObject()
             .raw("floors", io::json_list(report.floors, write))
             .raw("problems", io::json_list(report.problems, write))
             .raw("reach", io::json_list(report.reach, write))
             .raw("problems_left_out", std::to_string(report.problems_left_out))
             .raw("kinds_left_out", std::to_string(report.kinds_left_out))
             .text()
      << '\n';
}

}  // namespace denizen::cli
