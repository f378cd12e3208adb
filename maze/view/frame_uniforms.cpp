#include "maze/view/frame_uniforms.hpp"

#include <algorithm>

#include "maze/view/frame.hpp"

namespace maze {
namespace {

void setCamera(FrameUniforms& uniforms, const Frame& frame) {
  const engine::Camera& camera = frame.camera;
  const Metrics& metrics = frame.kit().metrics;
  const Cell origin = metrics.cellAt(frame.eye());
  uniforms.viewProjection = camera.viewProjection();
  uniforms.viewForward = camera.pose.forward();
  uniforms.orthographicDistance = static_cast<float>(camera.orthographicDistance.value_or(0));
  uniforms.pixelAngle = static_cast<float>(1 / camera.focalLength());
  uniforms.originCell = {origin.column, origin.row};
  uniforms.eyeInCell = metrics.toCells(frame.eye() - metrics.cornerOf(origin));
  uniforms.eyeHeight = static_cast<float>(frame.eye().y);
  uniforms.cellsPerMetre = static_cast<float>(1 / metrics.cellSize);

  // The ground's pattern repeats after 512 tiles.
  const double tile = 3 * metrics.cellSize;
  uniforms.groundPerMetre = static_cast<float>(1 / tile);
  uniforms.groundOffset = glm::mod(glm::dvec2(frame.eye().x, frame.eye().z) / tile, 512.0);

  const auto finite = [](Fade fade) {
    return std::pair<float, float>(std::min(fade.start, 1e30), std::min(fade.end, 2e30));
  };
  std::tie(uniforms.walkStart, uniforms.walkEnd) = finite(frame.handover.toWalk);
  std::tie(uniforms.meanFloorStart, uniforms.meanFloorEnd) = finite(frame.handover.toMeanFloor);
  std::tie(uniforms.filterStart, uniforms.filterEnd) = finite(frame.handover.toFiltered);
}

void setWalls(FrameUniforms& uniforms, const Frame& frame) {
  constexpr float kWidestHalf = 0.35F;  // the shaders take a line's walls to be apart from the next line's
  const Kit& kit = frame.kit();
  const WallProfile& profile = kit.profile;
  const WallLook& look = frame.scene.kit.wallLook;
  const bool tiled = frame.maze().layout == Layout::Tiles;
  uniforms.gridSize = {frame.maze().grid.size().width, frame.maze().grid.size().height};
  const Size tiles = frame.scene.maze.textures.tiles();
  uniforms.tilesInRow = tiles.width;
  uniforms.solidsStart = static_cast<int>(tiles.count());
  uniforms.tiled = tiled ? 1 : 0;
  uniforms.wallHeight = profile.height;
  uniforms.facadeTop = profile.top;
  uniforms.postHeight = std::max(profile.postHeight, profile.height);
  uniforms.halfWall = std::clamp(profile.thickness / 2 * uniforms.cellsPerMetre, 0.002F, kWidestHalf);
  uniforms.halfPost =
      std::clamp(profile.postWidth / 2 * uniforms.cellsPerMetre, uniforms.halfWall, kWidestHalf);
  uniforms.halfFace = std::min(look.faceOffset * uniforms.cellsPerMetre, uniforms.halfWall);
  uniforms.wallCover = profile.shaped && !tiled ? profile.cover : 1;
  uniforms.obliqueGain = look.obliqueGain;

  const InstanceBuilder builder = frame.scene.builder();
  uniforms.variantSalts = glm::uvec2(builder.variantSalt(Axis::Z), builder.variantSalt(Axis::X));
  for (int variant = 0; variant < static_cast<int>(kMaxWallVariants); ++variant) {
    (variant < 4 ? uniforms.variantSharesLow : uniforms.variantSharesHigh)[variant % 4] =
        variant < std::ssize(kit.variantShares) ? kit.variantShares[static_cast<std::size_t>(variant)] : 1;
  }
  uniforms.wallTopColour = profile.topColour;
  uniforms.wallRim = {glm::vec3(profile.rim), profile.openTop ? 0 : profile.rim.a};
  uniforms.postCover = look.postCover;
  uniforms.postTopColour = look.postTopColour;
  uniforms.postSideColour = look.postSideColour;
  uniforms.floorLayer = static_cast<float>(kit.walls().size());
  uniforms.floorSalt = static_cast<int>(builder.floorSalt());
  uniforms.floorTurns = int{kit.turnsFloors};
  uniforms.floorColour = kit.pieces[kit.floor].shape->impostor.topColour;
  uniforms.blockColour = kit.pieces[kit.block].shape->impostor.topColour;
  // In a tile maze, a block shows through the wall's holes.
  const float backed = tiled ? 1 - profile.cover : 0;
  uniforms.wallSideColour = glm::mix(look.sideColour, uniforms.blockColour, backed);
  uniforms.wallUpperColour = glm::mix(look.upperColour, uniforms.blockColour, backed);
}

void setLight(FrameUniforms& uniforms, const Frame& frame) {
  const Look& look = frame.look;
  const glm::vec3 sun =
      look.quality == Quality::Plain ? glm::normalize(glm::dvec3(-0.5, 0.8, 0.3)) : directionTo(look.sun);
  const glm::vec2 step = glm::vec2(sun.x, sun.z) / sun.y * uniforms.cellsPerMetre;
  uniforms.sunDirection = sun;
  uniforms.sunStep = glm::mix(step, glm::vec2(1e-4F), glm::lessThan(glm::abs(step), glm::vec2(1e-4F)));
  // The haze thins as the camera rises, so that it never hides the maze.
  uniforms.hazePerMetre =
      static_cast<float>(1 / (450 * frame.kit().metrics.cellSize + 45 * std::abs(frame.eye().y)));

  const float day = glm::smoothstep(5.0F, 40.0F, static_cast<float>(look.sun.elevation));
  const auto byDay = [day](glm::vec3 evening, glm::vec3 noon) { return glm::mix(evening, noon, day); };
  uniforms.sunColour =
      look.night ? glm::vec3(0.09F, 0.13F, 0.24F) : byDay({2.6F, 1.3F, 0.55F}, {1.75F, 1.55F, 1.25F});
  uniforms.skyLight =
      look.night ? glm::vec3(0.03F, 0.045F, 0.095F) : byDay({0.32F, 0.34F, 0.5F}, {0.42F, 0.53F, 0.74F});
  uniforms.bounceLight =
      look.night ? glm::vec3(0.015F, 0.02F, 0.035F) : byDay({0.3F, 0.21F, 0.17F}, {0.52F, 0.44F, 0.34F});
  uniforms.horizonColour =
      look.night ? glm::vec3(0.016F, 0.024F, 0.05F) : byDay({1.0F, 0.62F, 0.42F}, {0.66F, 0.8F, 1.0F});
  uniforms.zenithColour =
      look.night ? glm::vec3(0.002F, 0.004F, 0.014F) : byDay({0.11F, 0.17F, 0.42F}, {0.1F, 0.25F, 0.72F});
}

}  // namespace

FrameUniforms FrameUniforms::of(const Frame& frame) {
  FrameUniforms uniforms{};
  setCamera(uniforms, frame);
  setWalls(uniforms, frame);
  setLight(uniforms, frame);
  return uniforms;
}

}  // namespace maze
