// A simulation for programs: one JSON object a line.
#include "io/json/json_text.hpp"
#include "io/narration/change_json.hpp"
#include "io/narration/event_fields.hpp"
#include "io/narration/reporter.hpp"

namespace denizen::io {
namespace {

std::string place_in(const World& world, Place at) {
  return json_place(world.floor_id(at.floor), at.point());
}

JsonObject json_member(const Cast& cast, const Body& body) {
  return JsonObject()
      .string("id", body.name)
      .string("kind", cast.kind(body))
      .raw("at", place_in(cast.world(), body.at));
}

class EventLine : public EventFields {
 public:
  explicit EventLine(const Cast& cast) : cast_(cast) {}

  void name(std::string_view key, std::string_view value) override {
    json.raw(key, value.empty() ? "null" : json_string(value));
  }
  void number(std::string_view key, double value) override { json.number(key, value); }
  void place(std::string_view key, Place at) override {
    json.raw(key, place_in(cast_.world(), at));
  }
  void members(std::string_view key, std::span<const Body> bodies) override {
    json.raw(key,
             json_list(bodies, [&](const Body& body) { return json_member(cast_, body).text(); }));
  }

  JsonObject json;

 private:
  const Cast& cast_;
};

class EventLines : public Reporter {
 public:
  EventLines(const Cast& cast, std::string& out) : cast_(cast), world_(cast.world()), out_(out) {}

  void events(std::span<const Event> events) override {
    for (const Event& event : events) {
      if (!is_simulated(cast_, event)) continue;
      EventLine line(cast_);
      describe(cast_, event, line);
      write(line.json);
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

  std::string place(Place at) const { return place_in(world_, at); }
  std::string way(int index) const { return index < 0 ? "null" : json_string(cast_.way(index)); }

  bool is_monster(BodyId who) const { return who != BodyId::none && !cast_.is_party(who); }

  std::string snapshot(const Body& body) const {
    JsonObject json = json_member(cast_, body);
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
