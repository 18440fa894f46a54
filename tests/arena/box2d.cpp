#include <box2d/box2d.h>

#include <algorithm>
#include <map>
#include <vector>

#include "engine.hpp"

namespace denizen::arena {
namespace {

b2Vec2 vector_of(Position at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }

class Box2d final : public Engine, private b2ContactListener {
 public:
  explicit Box2d(int frames_a_second) : frame_s_(1.0F / static_cast<float>(frames_a_second)) {
    world_.SetContactListener(this);
    const b2BodyDef origin;
    ground_ = world_.CreateBody(&origin);
  }

  int add_box(const Box& box) override {
    const b2Vec2 half = 0.5F * (vector_of(box.high) - vector_of(box.low));
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y, vector_of(box.low) + half, 0);
    boxes_.push_back(ground_->CreateFixture(&shape, 0));
    return static_cast<int>(boxes_.size()) - 1;
  }
  void remove_box(int box) override { ground_->DestroyFixture(boxes_[box]); }

  void add_disc(BodyId id, Position centre, double radius) override {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = vector_of(centre);
    def.fixedRotation = true;
    def.userData.pointer = static_cast<std::uintptr_t>(id);
    b2CircleShape shape;
    shape.m_radius = static_cast<float>(radius);
    discs_[id] = world_.CreateBody(&def);
    discs_[id]->CreateFixture(&shape, 1);
  }
  void remove_disc(BodyId id) override { world_.DestroyBody(discs_.extract(id).mapped()); }

  void step(std::span<const BodyId> discs, std::span<Position> velocities,
            std::span<const Passing> passing) override {
    passing_ = passing;
    for (std::size_t i = 0; i < discs.size(); ++i)
      discs_.at(discs[i])->SetLinearVelocity(vector_of(velocities[i]));
    world_.Step(frame_s_, 8, 3);
    for (std::size_t i = 0; i < discs.size(); ++i) {
      const b2Vec2 at = discs_.at(discs[i])->GetPosition();
      velocities[i] = {at.x, at.y};
    }
  }

 private:
  void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
    const auto id_of = [](b2Fixture* fixture) {
      return static_cast<BodyId>(fixture->GetBody()->GetUserData().pointer);
    };
    const BodyId a = id_of(contact->GetFixtureA());
    const BodyId b = id_of(contact->GetFixtureB());
    contact->SetEnabled(std::none_of(passing_.begin(), passing_.end(), [&](Passing pair) {
      return pair.who == a && pair.other == b;
    }));
  }

  b2World world_{{0, 0}};
  float frame_s_;
  b2Body* ground_ = nullptr;  // Box2D visits each body in each step, so the boxes are one.
  std::vector<b2Fixture*> boxes_;
  std::map<BodyId, b2Body*> discs_;
  std::span<const Passing> passing_;
};

}  // namespace

std::unique_ptr<Engine> box2d(int frames_a_second) {
  return std::make_unique<Box2d>(frames_a_second);
}

}  // namespace denizen::arena
