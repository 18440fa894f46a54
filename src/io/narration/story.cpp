// A simulation for people: a short timed story.
#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "io/narration/reporter.hpp"
#include "io/narration/sketch.hpp"

namespace denizen::io {
namespace {

constexpr std::size_t clock_width = 8;
constexpr std::string_view indent = "            ";
constexpr std::size_t most_names = 6;
constexpr std::size_t most_rows = 26;  // One for each letter.

std::string listed(std::vector<std::string> names) {
  if (const std::size_t count = names.size(); count > most_names) {
    names.resize(most_names - 1);
    names.push_back(std::to_string(count - names.size()) + " others");
  }
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i)
    text += (i == 0 ? "" : i + 1 == names.size() ? " and " : ", ") + names[i];
  return text;
}

std::string reason(const Event& event, const std::string& way) {
  const std::string metres = " by " + to_text(event.excess) + " m";
  switch (event.refusal) {
    case Refusal::too_wide:
      return "too wide for " + way + metres;
    case Refusal::too_tall:
      return "too tall for " + way + metres;
    case Refusal::too_large:
      return "too large for the mouth of " + way;
    case Refusal::no_landing:
      return "no room to stand at an end of " + way;
    case Refusal::flyer:
      return way + " takes no flyers";
    case Refusal::party_only:
      return way + " takes only the party";
    case Refusal::one_way:
      return way + " leads only the other way";
    case Refusal::closed:
      return way + " is closed";
    case Refusal::too_late:
      if (event.excess <= 0) return "too late for " + way;
      return "too late for " + way + " by " + to_text(std::ceil(event.excess * 10) / 10) + " s";
    case Refusal::unreachable:
      return "cannot get to " + way;
    case Refusal::leashed:
      return "a leash allows no way";
    default:
      return "there is no trail to follow";
  }
}

/// What monsters do: the verb for one and for several, and the rest of the sentence.
struct Deed {
  std::string_view one{};
  std::string_view many{};
  std::string rest{};
  bool operator==(const Deed&) const = default;
};

class Story : public Reporter {
 public:
  Story(const Cast& cast, std::string& out) : cast_(cast), world_(cast.world()), out_(out) {}

  void start() override {
    const std::string& name = world_.dungeon().def().name;
    if (!name.empty()) out_ += printable(name) + "\n\n";
    if (const auto member = party()) say("The party is at " + place(member->at) + '.');
  }

  void step(const Step& step, std::span<const BodyId> bodies) override {
    const std::string sentence = bodies.empty() ? announce(step) : announce(step, bodies);
    if (!sentence.empty()) say(sentence + '.');
  }

  /// Monsters that do the same at the same instant share a sentence.
  void events(std::span<const Event> events) override {
    for (std::size_t next = 0; next < events.size();) {
      const Event& first = events[next++];
      const Deed deed = deed_of(first);
      if (deed.one.empty()) {
        if (const std::string sentence = news(first); !sentence.empty())
          say(sentence + '.', first.time);
        continue;
      }
      std::vector<BodyId> doers{first.who};
      while (next < events.size() && events[next].time == first.time &&
             deed_of(events[next]) == deed)
        doers.push_back(events[next++].who);
      say(told(doers, deed) + '.', first.time);
    }
  }

  void moved(BodyId who, const Move& move) override {
    if (move.path.places.empty()) return;
    std::string sentence = name(who) + " moves to " + to_text(move.path.places.back().point());
    if (move.path.status == PathStatus::partial) sentence += ", as near as it can get";
    if (move.path.status == PathStatus::out_of_range) sentence += ", as far as its range allows";
    if (move.blocker != BodyId::none) sentence += "; " + name(move.blocker) + " is in the way";
    for (const BodyId ally : move.swapped) sentence += "; " + name(ally) + " makes way";
    if (move.seen_by != BodyId::none) sentence += "; " + name(move.seen_by) + " sees it";
    say(sentence + '.');
  }

  void adapted(std::span<const Change> changes) override {
    for (const Change& change : changes) say("For the update, " + change.text + '.');
  }

  void picked(Place at, BodyId who) override {
    say("At " + place(at) + " there is " + (who == BodyId::none ? "nobody" : name(who)) + '.');
  }

  void why(BodyId who, const Explanation& explanation) override {
    say(name(who) + ": " + printable(explanation.text) + '.');
  }

  void look() override {
    const auto member = party();
    if (!member) return;
    say("The party (@) looks round from " + place(member->at) + ".\n");
    const int floor = member->at.floor;
    Sketch sketch(world_.floor_size(floor), std::array{member->at.point()}, [&](Point at) {
      return world_.terrain({floor, at.x, at.y}).glyph;
    });
    for (const Body& body : world_.bodies_on(floor)) {
      if (body.role == Role::furniture) sketch.put(body.at.point(), body.size, furniture_mark);
    }
    const std::string table = roll_call(floor, sketch);
    sketch.put(member->at.point(), member->size, U'@');
    out_ += sketch.text(indent) + table + '\n';
  }

 private:
  void say(const std::string& sentence) { say(sentence, world_.now()); }
  void say(const std::string& sentence, GameTime time) {
    out_ += story_line(time, sentence) + '\n';
  }

  std::optional<Body> party() const {
    const std::vector<BodyId> members = world_.party();
    return members.empty() ? std::nullopt : std::optional(*world_.body(members.front()));
  }
  std::string name(BodyId who) const {
    return cast_.is_party(who) ? "the party" : printable(cast_.name(who));
  }
  std::string way(int index) const { return index < 0 ? "" : "the " + printable(cast_.way(index)); }
  std::string floor(Place at) const { return printable(world_.floor_id(at.floor)); }
  std::string place(Place at) const { return floor(at) + ':' + to_text(at.point()); }

  std::string direction(const Event& event) const {
    const Dungeon& dungeon = world_.dungeon();
    const double rise = dungeon.elevation_m(event.at.floor) - dungeon.elevation_m(event.from.floor);
    if (event.way >= 0 && world_.ways()[event.way].kind == WayKind::portal)
      return "through " + way(event.way);
    return (rise > 0 ? "up " : rise < 0 ? "down " : "through ") + way(event.way);
  }

  std::string told(std::span<const BodyId> doers, const Deed& deed) const {
    std::vector<std::string> names;
    for (const BodyId who : doers) names.push_back(name(who));
    return listed(std::move(names)) + ' ' + std::string(doers.size() == 1 ? deed.one : deed.many) +
           deed.rest;
  }

  /// A line for each monster, those on this floor first, with its letter in the sketch.
  std::string roll_call(int shown_floor, Sketch& sketch) const {
    std::vector<Body> monsters = cast_.monsters();
    const auto here = [&](const Body& body) { return body.at.floor == shown_floor && !body.climb; };
    std::stable_partition(monsters.begin(), monsters.end(), here);
    std::string table;
    for (std::size_t i = 0; i < std::min(monsters.size(), most_rows); ++i) {
      const Body& body = monsters[i];
      const char letter = here(body) ? static_cast<char>('a' + i) : ' ';
      if (here(body)) sketch.put(body.at.point(), body.size, static_cast<Glyph>(letter));
      const auto explanation = world_.explain(body.id);
      table += std::string(indent) + letter + ' ' + name(body.id) + " at " + place(body.at) + ", " +
               printable(explanation ? explanation->text : "") + '\n';
    }
    if (monsters.size() <= most_rows) return table;
    return table.append(indent) + "  and " + std::to_string(monsters.size() - most_rows) +
           " more\n";
  }

  std::string announce(const Step& step) const {
    switch (step.verb) {
      case Verb::walk:
        return "The party sets off for " + to_text(step.to);
      case Verb::take:
        return "The party makes for " + way(step.way);
      case Verb::teleport:
        return "The party teleports to " + place(*step.at);
      case Verb::wait:
        return "The party waits " + to_text(step.amount) + " s";
      case Verb::rest:
        return "The party rests for " + to_text(step.amount) +
               (step.amount == 1 ? " hour" : " hours");
      case Verb::clock:
        return step.on ? "The clock runs" : "The clock stops";
      case Verb::set:
        return (step.side ? "The " + std::string(name_of(*step.side)) + " side of " : "") +
               place(*step.at) + " becomes " + in_quotes(to_utf8(step.glyph));
      case Verb::save:
        return "The game is saved as " + in_quotes(step.file);
      case Verb::load:
        return "The game is loaded from " + in_quotes(step.file);
      case Verb::noise:
        return "There is a noise, which nobody heeds";
      case Verb::light:
        return step.amount > 0 ? "The party's light reaches " + to_text(step.amount) + " m"
                               : "The party puts out its light";
      case Verb::dark:
        return step.on ? "The floor goes dark" : "The floor is lit";
      case Verb::layer:
        return "Layer " + in_quotes(step.layer) + " becomes " + to_text(step.amount) +
               (step.size == Size{} ? " at " : " over " + to_text(step.size) + " from ") +
               place(*step.at);
      case Verb::remove_floor:
        return "Floor " + printable(step.json.find("floor")->string()) + " is removed";
      case Verb::remove_way:
        return "The " + printable(step.json.find("way")->string()) + " is removed";
      case Verb::close:
      case Verb::open:
        return "The " + printable(cast_.way(step.way)) +
               (step.verb == Verb::open ? " opens" : " closes");
      default:
        return {};
    }
  }

  std::string announce(const Step& step, std::span<const BodyId> bodies) const {
    switch (step.verb) {
      case Verb::kill:
        return told(bodies, {"dies", "die"});
      case Verb::loot:
        return told(bodies, {"is", "are", " looted"});
      case Verb::remove:
        return told(bodies, {"is", "are", " removed"});
      case Verb::stun:
        return told(bodies, {"is", "are", " stunned for " + to_text(step.amount) + " s"});
      case Verb::hold:
        return told(bodies, {"is", "are", step.on ? " held fast" : " let go"});
      case Verb::sleep:
        return step.on ? told(bodies, {"falls", "fall", " asleep"})
                       : told(bodies, {"wakes", "wake"});
      case Verb::lead:
        if (step.leader.empty()) return told(bodies, {"follows", "follow", " nobody now"});
        return told(bodies, {"joins", "join",
                             step.leader == "party" ? " the party" : ' ' + printable(step.leader)});
      case Verb::order:
      case Verb::goal:
        if (!step.at && step.layer.empty())
          return told(bodies, {"has", "have", " no set goal now"});
        return told(bodies,
                    {"is", "are",
                     " sent to " + (step.at ? place(*step.at) : "layer " + in_quotes(step.layer))});
      case Verb::noise:
        return told(bodies, {"hears", "hear", " a noise"});
      default:
        return {};
    }
  }

  Deed deed_of(const Event& event) const {
    if (cast_.is_party(event.who)) return {};
    switch (event.type) {
      case EventType::noticed:
        if (event.other == BodyId::none) return {"comes", "come", " to look"};
        return {"goes", "go", " after " + name(event.other)};
      case EventType::suspicious:
        return {"turns", "turn", " to look at " + name(event.other)};
      case EventType::fleeing:
        return {"flees", "flee", " from " + name(event.other)};
      case EventType::cornered:
        return {"is", "are", " cornered at " + place(event.at)};
      case EventType::calmed:
        return {"calms", "calm", " down"};
      case EventType::gave_up:
        return {"gives", "give", " up"};
      case EventType::home:
        return {"is", "are", " home again"};
      case EventType::arrived:
        if (event.status == PathStatus::reached)
          return {"arrives", "arrive", " at " + place(event.at)};
        return {"gets", "get", " no nearer than " + place(event.at)};
      case EventType::climb_start:
        return {"starts", "start", ' ' + direction(event)};
      case EventType::climb_end:
        return {"comes", "come", " out at " + place(event.at)};
      case EventType::stayed_behind:
        return {"stays", "stay", " behind: " + reason(event, way(event.way))};
      case EventType::step:
        return {"steps", "step", " to " + place(event.at)};
      case EventType::door_opened:
        return {"opens", "open", " the door at " + place(event.at)};
      case EventType::edge_opened:
        return {"opens", "open",
                " the door between " + place(event.from) + " and " + to_text(event.at.point())};
      default:
        return {};
    }
  }

  std::string news(const Event& event) {
    const auto pack = [&] { return printable(cast_.name(event.pack)); };
    switch (event.type) {
      case EventType::party_crossed:
        if (event.way < 0) return "The party has left " + floor(event.from) + " by no way";
        return "The party has come " + direction(event) + " to " + floor(event.at);
      case EventType::arrived:
        if (event.status == PathStatus::reached || !cast_.is_party(event.who)) return {};
        return "The party can get no nearer";
      case EventType::pack_spawned: {
        std::vector<std::string> names;
        for (const Body& member : cast_.members(event.pack)) names.push_back(name(member.id));
        return listed(names) + (names.size() == 1 ? " wanders" : " wander") + " in at " +
               place(event.at) + ", as " + pack();
      }
      case EventType::pack_arrived:
        // Packs walk for ever, and the first walk shows it.
        if (!walked_.insert(event.pack).second) return {};
        return pack() + " has roamed to " + place(event.at);
      case EventType::pack_cleared:
        walked_.erase(event.pack);
        return pack() + " is cleared away";
      default:
        return {};
    }
  }

  const Cast& cast_;
  const World& world_;
  std::string& out_;
  std::set<PackId> walked_;
};

}  // namespace

std::string clock_text(GameTime time) {
  const std::int64_t tenths = (time.count() + 50'000) / 100'000;
  return std::to_string(tenths / 600) + ':' + std::to_string(100 + (tenths % 600 / 10)).substr(1) +
         '.' + std::to_string(tenths % 10);
}

std::string story_line(GameTime time, const std::string& sentence) {
  const std::string clock = clock_text(time);
  return std::string(clock_width - std::min(clock_width, clock.size()), ' ') + clock + "  " +
         sentence;
}

std::unique_ptr<Reporter> story(const Cast& cast, std::string& out) {
  return std::make_unique<Story>(cast, out);
}

}  // namespace denizen::io
