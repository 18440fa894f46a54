// A simulation for programs: one JSON object a line.
#include "io/json/json_text.hpp"
#include "io/narration/change_json.hpp"
#include "io/narration/reporter.hpp"

namespace denizen::io {
namespace {

class EventLines : public Reporter {
 public:
  EventLines(const Cast& cast, std::string& out) : cast_(cast), world_(cast.world()), out_(out) {}

  void events(std::span<const Event> events) override {
    for (const Event& event : events) {
      JsonObject line = begin(name_of(event.type), event.time);
      if (describe(event, line)) write(line);
    }
  }

  void moved(BodyId who, const Move& move) override {
    const auto body = world_.body(who);
    if (!body) return;
    write(begin("moved", world_.now())
              .string("who", body->name)
              .raw("at", place(body->at))
              .string("status", name_of(move.path.status)));
  }

  void adapted(std::span<const Change> changes) override {
    const auto describe_change = [&](const Change& change) {
      return with_change({}, world_, change).text();
    };
    write(begin("adapted", world_.now()).raw("changes", json_list(changes, describe_change)));
  }

  void picked(Place /*at*/, BodyId who) override {
    write(begin("picked", world_.now())
              .raw("who", who == BodyId::none ? "null" : json_string(cast_.name(who))));
  }

  void why(BodyId who, const Explanation& explanation) override {
    write(begin("why", world_.now())
              .string("who", cast_.name(who))
              .string("activity", name_of(explanation.activity))
              .raw("way", way(explanation.way))
              .string("refusal", name_of(explanation.refusal))
              .number("excess", explanation.excess)
              .string("unnoticed", name_of(explanation.unnoticed))
              .string("text", explanation.text));
  }

  void look() override {
    const std::vector<BodyId> party = world_.party();
    write(begin("snapshot", world_.now())
              .string("hash", hash_text(world_.hash()))
              .raw("party", party.empty() ? "null" : place(world_.body(party.front())->at))
              .raw("bodies",
                   json_list(cast_.monsters(), [&](const Body& body) { return snapshot(body); })));
  }

 private:
  static JsonObject begin(std::string_view event, GameTime time) {
    return JsonObject().number("t", to_seconds(time)).string("event", event);
  }

  void write(const JsonObject& line) { out_.append(line.text()) += '\n'; }

  std::string place(Place at) const { return json_place(world_.floor_id(at.floor), at.point()); }
  std::string way(int index) const { return index < 0 ? "null" : json_string(cast_.way(index)); }

  bool is_monster(BodyId who) const { return who != BodyId::none && !cast_.is_party(who); }

  JsonObject member(const Body& body) const {
    return JsonObject()
        .string("id", body.name)
        .string("kind", cast_.kind(body))
        .raw("at", place(body.at));
  }

  std::string snapshot(const Body& body) const {
    JsonObject json = member(body);
    json.raw("size", json_size(body.size));
    json.raw("pack", body.pack == PackId::none ? "null" : json_string(cast_.name(body.pack)));
    json.string("state", name_of(body.state));
    if (body.climb) json.number("progress", body.climb->progress);
    if (body.faction != "monsters") json.string("faction", body.faction);
    if (is_monster(body.quarry)) json.string("quarry", cast_.name(body.quarry));
    for (const auto& [key, who] : {std::pair("leader", body.leader), {"threat", body.threat}}) {
      if (who != BodyId::none) json.string(key, is_monster(who) ? cast_.name(who) : "party");
    }
    if (body.asleep) json.raw("asleep", "true");
    if (body.suspicion > 0 && body.suspicion < 1) json.number("suspicion", body.suspicion);
    return json.text();
  }

  void add_crossing(const Event& event, JsonObject& line) const {
    line.raw("way", way(event.way));
    line.string("from", world_.floor_id(event.from.floor));
    line.string("to", world_.floor_id(event.at.floor));
  }

  /// False for an event that has no line.
  bool describe(const Event& event, JsonObject& line) const {
    switch (event.type) {
      case EventType::party_crossed:
        add_crossing(event, line);
        return true;
      case EventType::pack_spawned:
        line.string("pack", cast_.name(event.pack));
        line.string("floor", world_.floor_id(event.at.floor));
        line.raw("members", json_list(cast_.members(event.pack),
                                      [&](const Body& body) { return member(body).text(); }));
        return true;
      case EventType::pack_arrived:
      case EventType::pack_cleared:
        line.string("pack", cast_.name(event.pack));
        return true;
      default:
        return !cast_.is_party(event.who) &&
               describe_deed(event, line.string("who", cast_.name(event.who)));
    }
  }

  bool describe_deed(const Event& event, JsonObject& line) const {
    switch (event.type) {
      case EventType::noticed:
      case EventType::suspicious:
        if (is_monster(event.other)) line.string("quarry", cast_.name(event.other));
        return true;
      case EventType::fleeing:
      case EventType::cornered:
        if (is_monster(event.other)) line.string("threat", cast_.name(event.other));
        line.raw("at", place(event.at));
        return true;
      case EventType::calmed:
      case EventType::gave_up:
      case EventType::home:
        return true;
      case EventType::climb_start:
      case EventType::climb_end:
        add_crossing(event, line);
        return true;
      case EventType::step:
      case EventType::door_opened:
        line.raw("at", place(event.at));
        return true;
      case EventType::edge_opened:
        line.raw("from", place(event.from)).raw("at", place(event.at));
        return true;
      case EventType::arrived:
        line.raw("at", place(event.at)).string("status", name_of(event.status));
        return true;
      case EventType::stayed_behind:
        line.raw("way", way(event.way)).string("refusal", name_of(event.refusal));
        line.number("excess", event.excess);
        return true;
      default:
        return false;
    }
  }

  const Cast& cast_;
  const World& world_;
  std::string& out_;
};

}  // namespace

std::unique_ptr<Reporter> event_lines(const Cast& cast, std::string& out) {
  return std::make_unique<EventLines>(cast, out);
}

std::string hash_text(std::uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(hash >> shift) & 15U];
  return text;
}

}  // namespace denizen::io
