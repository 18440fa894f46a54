#include "io/maps/notebook.hpp"

#include "core/text.hpp"
#include "io/file/file.hpp"

namespace denizen::io {
namespace {

constexpr std::size_t most_lines = 12;
/// Past this many rows, those that were not used and have no advice share a line.
constexpr std::size_t short_table = 24;
constexpr std::size_t longest_table = 60;

std::string padded(std::string text, std::size_t width) {
  const auto letters = static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
  return text.append(2 + width - std::min(letters, width), ' ');
}

std::string floor_of(const FloorSource& source) {
  return printable(source.map->contents.floors.size() > 1 ? source.drawn().id
                                                          : stem_of(source.path())) +
         ':';
}

}  // namespace

void Notebook::add_line(std::string subject, const std::string& text) {
  const auto [known, is_new] = line_index_.emplace(text, lines_.size());
  if (is_new) {
    lines_.push_back({std::move(subject), text});
  } else if (lines_[known->second].subject != subject) {
    ++lines_[known->second].others;
  }
}

void Notebook::add(const std::filesystem::path& file, const std::string& line) {
  add_line(shown(file), line);
}

void Notebook::add(const FloorSource& source, const std::string& line) {
  const bool is_shared =
      source.map->contents.floors.size() > 1 && source.path() == source.map->path;
  add_line(shown(source.path()) + (is_shared ? ": level " + in_quotes(source.drawn().id) : ""),
           line);
}

void Notebook::add_findings(const FloorSource& source) {
  const LevelFindings& findings = source.findings();
  if (!findings.rows.empty()) files_.insert(source.map->path);
  has_start = has_start || findings.start;
  squares += std::int64_t{findings.size.w} * findings.size.h;
  for (const std::string& line : findings.notes) add(source, line);
  for (Guess guess : findings.rows) {
    if (!guess.place.empty()) guess.place.insert(0, floor_of(source));
    add(guess);
  }
}

Guess& Notebook::add(const Guess& guess) {
  const auto [known, is_new] = row_index_.emplace(
      std::tuple(guess.mark, guess.meaning, guess.unit, guess.remark), rows_.size());
  if (is_new) return rows_.emplace_back(guess);
  Guess& row = rows_[known->second];
  row.count += guess.count;
  if (row.offer.empty()) {
    row.offer = guess.offer;
    row.is_trial = guess.is_trial;
  }
  return row;
}

Guess& Notebook::recast(Guess row, std::string meaning, std::string remark) {
  row.count = -1;
  add(row);
  return add({row.mark, std::move(meaning), row.unit, 1, "", std::move(remark)});
}

void Notebook::drop(const Guess& row, std::string cause, const FloorSource& source, Point at) {
  std::string& place = recast(row, "", std::move(cause)).place;
  if (place.empty()) place = floor_of(source) + to_text(at);
}

std::string remark_on(const Guess& row) {
  if (row.place.empty()) return row.remark;
  return row.remark + (row.count == 1 ? ", at " : ", as at ") + row.place;
}

std::string Notebook::comment_on(const Guess& row) const {
  std::string text = remark_on(row);
  if (row.advice.empty()) return text;
  text += text.empty() ? "try" : "; try";
  for (const std::string& entry : row.advice)
    text += (is_dungeon_file_ ? R"( "legend": ")" : R"( --legend ")") + entry + '"';
  return text;
}

void Notebook::tell_table(const Note& note, Guesses* table) const {
  const auto is_dull = [](const Guess* row) {
    return row->meaning.empty() && row->remark.empty() && row->advice.empty();
  };
  std::vector<const Guess*> rows;
  for (const Guess& row : rows_) {
    if (row.count > 0) rows.push_back(&row);
  }
  if (rows.empty()) return;
  const auto rank = [&](const Guess* row) {
    return std::tuple(is_dull(row), row->advice.empty(), row->meaning.empty(),
                      row->meaning != "wall", row->unit, row->meaning, -row->count);
  };
  std::stable_sort(rows.begin(), rows.end(),
                   [&](const Guess* a, const Guess* b) { return rank(a) < rank(b); });
  const auto lively =
      static_cast<std::size_t>(std::find_if(rows.begin(), rows.end(), is_dull) - rows.begin());
  const std::size_t told = std::min(rows.size(), std::clamp(lively, short_table, longest_table));
  std::vector<std::array<std::string, 4>> cells{{"mark", "became", "count", ""}};
  for (const Guess* row : std::span(rows).first(told)) {
    if (table != nullptr) table->push_back(*row);
    cells.push_back({printable(row->mark),
                     row->meaning.empty() ? "not used" : printable(row->meaning),
                     std::to_string(row->count) + ' ' + row->unit + (row->count == 1 ? "" : "s"),
                     comment_on(*row)});
  }
  constexpr std::size_t widest = 32;
  std::array<std::size_t, 4> widths{};
  for (const auto& line : cells) {
    for (std::size_t i = 0; i < 3; ++i) widths[i] = std::clamp(line[i].size(), widths[i], widest);
  }
  note(shown(*files_.begin()) + (files_.size() > 1 ? " and the other maps" : "") +
       ": what each mark became (change it with " + (is_dungeon_file_ ? "a legend" : "--legend") +
       "):");
  for (const auto& line : cells) {
    std::string text = "  ";
    for (std::size_t i = 0; i < line.size(); ++i) text += padded(line[i], widths[i]);
    note(without_trailing_space(text));
  }
  std::string rest;
  for (std::size_t i = told; i < std::min(rows.size(), told + longest_table); ++i)
    rest += (i == told ? ": " : ", ") + printable(rows[i]->mark);
  if (rest.empty()) return;
  note("  " + std::to_string(rows.size() - told) + (lively > told ? " more" : " more, not used") +
       rest);
}

void Notebook::tell(const Note& note, Guesses* table) const {
  if (!note) return;
  // What holds for the most maps is told first, and so is never cut off.
  std::vector<Line> lines = lines_;
  std::stable_sort(lines.begin(), lines.end(),
                   [](const Line& a, const Line& b) { return a.others > b.others; });
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (i >= most_lines && !line.text.starts_with(warning_mark)) continue;
    note(line.subject + (line.others > 0 ? " and " + std::to_string(line.others) + " more" : "") +
         ": " + line.text +
         (i + 1 == most_lines && lines.size() > most_lines ? "; more notes are not told" : ""));
  }
  if (!files_.empty()) tell_table(note, table);
}

}  // namespace denizen::io
