#include "detour.hpp"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/area.hpp"

namespace denizen::bench {
namespace {

constexpr float square_m = 2;
constexpr float radius_m = 0.4F;
constexpr float height_m = 1.8F;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void expect(bool worked) {
  if (!worked) must(Result<>(Error{ErrorCode::invalid, "Recast cannot mesh this level"}));
}

std::array<float, 3> centre_of(Point square) {
  return {(static_cast<float>(square.x) + 0.5F) * square_m, 1,
          (static_cast<float>(square.y) + 0.5F) * square_m};
}

std::array<float, 3> point_of(Position at) {
  return {static_cast<float>(at.x), 1, static_cast<float>(at.y)};
}

/// With so many cells along a square, and so many taken off every wall.
Owned<rcPolyMesh> polygons_of(Size size, const std::function<bool(Point)>& is_open, int cells,
                              int eroded) {
  rcContext context(false);
  const std::array<float, 3> low{};
  const std::array<float, 3> high{static_cast<float>(size.w) * square_m, 10,
                                  static_cast<float>(size.h) * square_m};
  const Owned<rcHeightfield> ground(rcAllocHeightfield(), rcFreeHeightField);
  expect(rcCreateHeightfield(&context, *ground, size.w * cells, size.h * cells, low.data(),
                             high.data(), square_m / static_cast<float>(cells), 1));
  for (const Point at : Squares({}, {size.w * cells, size.h * cells})) {
    if (is_open({at.x / cells, at.y / cells}))
      expect(rcAddSpan(&context, *ground, at.x, at.y, 0, 1, RC_WALKABLE_AREA, 1));
  }
  const Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
  expect(rcBuildCompactHeightfield(&context, 2, 1, *ground, *open) &&
         (eroded == 0 || rcErodeWalkableArea(&context, eroded, *open)) &&
         rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 1, 400) &&
         rcBuildContours(&context, *open, 0.8F, 0, *contours) &&
         rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *mesh));
  std::fill_n(mesh->flags, mesh->npolys, 1);
  return mesh;
}

void load(dtNavMesh& navmesh, const rcPolyMesh& mesh) {
  dtNavMeshCreateParams params{};
  params.verts = mesh.verts;
  params.vertCount = mesh.nverts;
  params.polys = mesh.polys;
  params.polyAreas = mesh.areas;
  params.polyFlags = mesh.flags;
  params.polyCount = mesh.npolys;
  params.nvp = mesh.nvp;
  params.walkableHeight = height_m;
  params.walkableRadius = radius_m;
  params.walkableClimb = 1;
  params.cs = mesh.cs;
  params.ch = mesh.ch;
  params.buildBvTree = true;
  rcVcopy(params.bmin, mesh.bmin);
  rcVcopy(params.bmax, mesh.bmax);
  unsigned char* data = nullptr;
  int bytes = 0;
  expect(dtCreateNavMeshData(&params, &data, &bytes) &&
         dtStatusSucceed(navmesh.init(data, bytes, DT_TILE_FREE_DATA)));
}

/// The ranges are those of Recast's own demo.
dtCrowdAgentParams agent_of(float radius, float speed_mps) {
  dtCrowdAgentParams params{};
  params.radius = radius;
  params.height = height_m;
  params.maxAcceleration = 8;
  params.maxSpeed = speed_mps;
  params.collisionQueryRange = 12 * radius;
  params.pathOptimizationRange = 30 * radius;
  params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                       DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
  return params;
}

/// Has some of its agents head for a point.
void send(dtCrowd& crowd, int first, int count, const std::array<float, 3>& point) {
  dtPolyRef polygon = 0;
  std::array<float, 3> target{};
  crowd.getNavMeshQuery()->findNearestPoly(point.data(), crowd.getQueryExtents(),
                                           crowd.getFilter(0), &polygon, target.data());
  expect(polygon != 0);
  for (int agent = first; agent < first + count; ++agent)
    crowd.requestMoveTarget(agent, polygon, target.data());
}

}  // namespace

struct DetourCrowd::State {
  dtNavMesh navmesh;
  dtCrowd crowd;
};

DetourCrowd::DetourCrowd(const Level& level, std::span<const Point> agents)
    : state_(std::make_unique<State>()) {
  // A cell a square, so that the mesh has the level's own outline.
  load(state_->navmesh, *polygons_of(
                            level.size(), [&](Point at) { return level.at(at) != '#'; }, 1, 0));
  expect(state_->crowd.init(static_cast<int>(agents.size()), square_m, &state_->navmesh));
  const dtCrowdAgentParams params = agent_of(radius_m, 3.3F);
  for (const Point at : agents) expect(state_->crowd.addAgent(centre_of(at).data(), &params) >= 0);
}

DetourCrowd::~DetourCrowd() = default;

void DetourCrowd::set_target(Point square) {
  send(state_->crowd, 0, state_->crowd.getAgentCount(), centre_of(square));
}

void DetourCrowd::update(double s) { state_->crowd.update(static_cast<float>(s), nullptr); }

DetourWalkers::DetourWalkers(const World& world, std::span<const Walker> walkers) {
  constexpr int cells = 10;
  const Size size = world.floor_size(0);
  std::vector<bool> open;
  for (const Point at : Squares({}, size))
    open.push_back(world.terrain(on_floor(0, at)).walkable &&
                   world.pick(on_floor(0, at)) == BodyId::none);
  const auto is_open = [&](Point at) -> bool { return open[(at.y * size.w) + at.x]; };
  for (const Walker& own : walkers) {
    const int index = static_cast<int>(crowds_.size());
    DetourCrowd::State& state = *crowds_.emplace_back(std::make_unique<DetourCrowd::State>());
    // Rounded down, or a body that nearly fills a passage would find it shut.
    const int eroded = static_cast<int>((own.radius_m + 0.001) * cells / square_m);
    load(state.navmesh, *polygons_of(size, is_open, cells, eroded));
    expect(state.crowd.init(static_cast<int>(walkers.size()), 3, &state.navmesh));
    for (const Walker& each : walkers) {
      dtCrowdAgentParams params =
          agent_of(static_cast<float>(each.radius_m), static_cast<float>(each.speed_mps));
      // A small one must still see a large one coming.
      params.collisionQueryRange = std::max(params.collisionQueryRange, 6.0F);
      const int agent = state.crowd.addAgent(point_of(own.from).data(), &params);
      expect(agent >= 0);
      if (agent != index) state.crowd.getEditableAgent(agent)->state = DT_CROWDAGENT_STATE_INVALID;
    }
    send(state.crowd, index, 1, point_of(own.to));
  }
}

DetourWalkers::~DetourWalkers() = default;

std::vector<Position> DetourWalkers::velocities(std::span<const Position> positions, double s) {
  const int count = static_cast<int>(crowds_.size());
  std::vector<Position> velocities;
  for (int own = 0; own < count; ++own) {
    dtCrowd& crowd = crowds_[own]->crowd;
    for (int other = 0; other < count; ++other) {
      dtCrowdAgent& agent = *crowd.getEditableAgent(other);
      const dtCrowdAgent& real = *crowds_[other]->crowd.getAgent(other);
      rcVcopy(agent.npos, point_of(positions[other]).data());
      rcVcopy(agent.vel, real.vel);
      rcVcopy(agent.dvel, real.dvel);
    }
    crowd.update(static_cast<float>(s), nullptr);
    velocities.push_back({crowd.getAgent(own)->vel[0], crowd.getAgent(own)->vel[2]});
  }
  return velocities;
}

}  // namespace denizen::bench
