#include "detour.hpp"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>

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

/// A cell a square, so that the mesh has the level's own outline.
Owned<rcPolyMesh> polygons_of(const Level& level) {
  rcContext context(false);
  const Size size = level.size();
  const std::array<float, 3> low{};
  const std::array<float, 3> high{static_cast<float>(size.w) * square_m, 10,
                                  static_cast<float>(size.h) * square_m};
  const Owned<rcHeightfield> ground(rcAllocHeightfield(), rcFreeHeightField);
  expect(
      rcCreateHeightfield(&context, *ground, size.w, size.h, low.data(), high.data(), square_m, 1));
  for (const Point at : Squares({}, size)) {
    if (level.at(at) != '#')
      expect(rcAddSpan(&context, *ground, at.x, at.y, 0, 1, RC_WALKABLE_AREA, 1));
  }
  const Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
  expect(rcBuildCompactHeightfield(&context, 2, 1, *ground, *open) &&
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

}  // namespace

struct DetourCrowd::State {
  dtNavMesh navmesh;
  dtCrowd crowd;
};

DetourCrowd::DetourCrowd(const Level& level, std::span<const Point> agents)
    : state_(std::make_unique<State>()) {
  load(state_->navmesh, *polygons_of(level));
  expect(state_->crowd.init(static_cast<int>(agents.size()), square_m, &state_->navmesh));
  // The ranges are those of Recast's own demo.
  dtCrowdAgentParams params{};
  params.radius = radius_m;
  params.height = height_m;
  params.maxAcceleration = 8;
  params.maxSpeed = 3.3F;
  params.collisionQueryRange = 12 * radius_m;
  params.pathOptimizationRange = 30 * radius_m;
  params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                       DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
  for (const Point at : agents) expect(state_->crowd.addAgent(centre_of(at).data(), &params) >= 0);
}

DetourCrowd::~DetourCrowd() = default;

void DetourCrowd::set_target(Point square) {
  dtCrowd& crowd = state_->crowd;
  dtPolyRef polygon = 0;
  std::array<float, 3> target{};
  crowd.getNavMeshQuery()->findNearestPoly(centre_of(square).data(), crowd.getQueryExtents(),
                                           crowd.getFilter(0), &polygon, target.data());
  expect(polygon != 0);
  for (int agent = 0; agent < crowd.getAgentCount(); ++agent)
    crowd.requestMoveTarget(agent, polygon, target.data());
}

void DetourCrowd::update(double s) { state_->crowd.update(static_cast<float>(s), nullptr); }

}  // namespace denizen::bench
