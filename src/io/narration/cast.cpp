#include "io/narration/cast.hpp"

namespace denizen::io {

std::string_view Cast::name(BodyId who) const {
  if (const auto kept = bodies_.find(who); kept != bodies_.end()) return kept->second;
  const auto body = world_.body(who);
  return body ? body->name : "";
}

std::string_view Cast::name(PackId pack) const {
  const auto kept = packs_.find(pack);
  return kept != packs_.end() ? std::string_view(kept->second) : "";
}

bool Cast::is_party(BodyId who) const {
  const auto body = world_.body(who);
  return body && body->role == Role::party;
}

std::vector<Body> Cast::monsters() const {
  std::vector<Body> all = world_.bodies();
  std::erase_if(all, [](const Body& body) { return body.role != Role::monster; });
  return all;
}

std::vector<Body> Cast::members(PackId pack) const {
  std::vector<Body> all;
  const auto found = world_.pack(pack);
  if (!found) return all;
  for (const BodyId member : found->members) {
    if (const auto body = world_.body(member)) all.push_back(*body);
  }
  return all;
}

void Cast::reset() {
  bodies_.clear();
  packs_.clear();
  for (const Pack& pack : world_.packs()) keep(pack);
}

void Cast::keep(BodyId who) {
  if (const auto body = world_.body(who)) bodies_.emplace(who, body->name);
}

void Cast::keep_floor(int floor) {
  for (const Body& body : world_.bodies_on(floor)) bodies_.emplace(body.id, body.name);
}

void Cast::keep(const Pack& pack) {
  packs_.emplace(pack.id, pack.name);
  if (!pack.wanderer) return;
  for (const BodyId member : pack.members) keep(member);
}

void Cast::meet(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.type != EventType::pack_spawned) continue;
    if (const auto pack = world_.pack(event.pack)) keep(*pack);
  }
}

void Cast::forget(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.type == EventType::removed) bodies_.erase(event.who);
    if (event.type == EventType::pack_cleared) packs_.erase(event.pack);
  }
}

}  // namespace denizen::io
