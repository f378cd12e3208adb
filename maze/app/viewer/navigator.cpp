#include "maze/app/viewer/navigator.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>

#include "maze/app/building.hpp"
#include "maze/app/viewer/flying.hpp"
#include "maze/scene/collision.hpp"

namespace maze {
namespace {

constexpr double kGlideSeconds = 0.9;
constexpr double kWalkCellsPerSecond = 1.5;

}  // namespace

Navigator::Navigator(std::shared_ptr<const Maze> maze, std::shared_ptr<const Kit> kit, const CameraSpec& spec,
                     double coveredOnLeft)
    : maze_(std::move(maze)),
      kit_(std::move(kit)),
      target_(cameraFor(spec, *maze_, *kit_)),
      coveredOnLeft_(coveredOnLeft) {
  if (target_.orthographicDistance) mode_ = Mode::Top;
  topIsFitted_ = !spec.topSpan;
  if (mode_ == Mode::Fly && !spec.pose && spec.view == View::Overview)
    target_ = viewpoints().framed(target_.pose.yaw, coveredOnLeft_);
}

void Navigator::setWorld(std::shared_ptr<const Maze> maze, std::shared_ptr<const Kit> kit, bool newMaze) {
  const bool resized = maze->grid.size() != maze_->grid.size();
  const double scale = kit->metrics.cellSize / kit_->metrics.cellSize;
  const bool movedStart = maze->start != maze_->start;
  maze_ = std::move(maze);
  kit_ = std::move(kit);
  if (newMaze) trail_.clear();
  // Over the same cells as before, whatever their size.
  target_.pose.position *= glm::dvec3(scale, target_.pose.position.y > kit_->profile.top ? scale : 1, scale);
  if (target_.orthographicDistance) *target_.orthographicDistance *= scale;

  if (mode_ == Mode::Walk && (newMaze || movedStart)) {
    setMode(Mode::Walk);
    if (newMaze) glideLeft_ = 0;  // the old place may now be inside a wall
  } else if (mode_ == Mode::Walk) {
    target_.pose.position.y = viewpoints().eyeHeight();
    target_.pose.position = Collider(maze_->grid, *kit_).freed(target_.pose.position);
  } else if (resized && mode_ != Mode::Tour) {
    frame();
  }
}

void Navigator::setLens(glm::ivec2 viewport, double fov, double coveredOnLeft) {
  coveredOnLeft_ = coveredOnLeft;
  target_.viewport = viewport;
  target_.fov = fov;
  if (mode_ == Mode::Top && topIsFitted_) target_ = viewpoints().top(coveredOnLeft_);
}

void Navigator::setPath(const std::shared_ptr<const Path>& path) {
  if (std::exchange(path_, path) != path && mode_ == Mode::Tour) setMode(Mode::Tour);
}

void Navigator::glideTo(const engine::Camera& camera) {
  glideFrom_ = this->camera().pose;
  glideLeft_ = kGlideSeconds;
  target_ = camera;
}

void Navigator::setMode(Mode mode) {
  const Mode before = std::exchange(mode_, mode);
  tour_.reset();
  engine::Camera next = target_;
  next.orthographicDistance.reset();
  if (mode == Mode::Fly && before != Mode::Top) return;
  if (mode == Mode::Fly) {
    const glm::dvec3 below = focusOf(next, *kit_);
    next.pose.pitch = -50;
    next.pose.position = below - target_.pose.position.y * next.pose.forward();
  }
  if (mode == Mode::Walk) {
    next = viewpoints().entrance();
    walkSeconds_.reset();
    arrived_ = false;
    trail_.clear();
  }
  if (mode == Mode::Top) {
    next = viewpoints().top(coveredOnLeft_);
    topIsFitted_ = true;
  }
  if (mode == Mode::Tour && path_) {
    tour_.emplace(path_);
    trail_.clear();
    next = touring();
  }
  glideTo(next);
}

void Navigator::frame() {
  if (mode_ == Mode::Top) return setMode(Mode::Top);
  setMode(Mode::Fly);
  glideTo(viewpoints().framed(target_.pose.yaw, coveredOnLeft_));
}

engine::Camera Navigator::camera() const {
  if (glideLeft_ <= 0) return target_;
  const double share = glm::smoothstep(0.0, 1.0, 1 - glideLeft_ / kGlideSeconds);
  engine::Camera camera = target_;
  camera.orthographicDistance.reset();
  camera.pose = engine::mix(glideFrom_, target_.pose, share);

  // Height changes by a steady factor, and the ground covered follows it, so that neither end is a jolt.
  const double lift = kit_->metrics.cellSize;
  const double from = std::max(glideFrom_.position.y, 0.0) + lift;
  const double to = std::max(target_.pose.position.y, 0.0) + lift;
  const double covered =
      std::abs(to / from - 1) < 1e-3 ? share : (std::pow(to / from, share) - 1) / (to / from - 1);
  camera.pose.position = glm::mix(glideFrom_.position, target_.pose.position, covered);
  // Between two low places, the way goes over the walls.
  const glm::dvec3 whole = target_.pose.position - glideFrom_.position;
  const double arch = std::min(std::hypot(whole.x, whole.z), 0.3 * glm::length(whole) + kit_->profile.top) -
                      0.5 * std::abs(whole.y);
  camera.pose.position.y += std::max(arch, 0.0) * std::sin(glm::pi<double>() * covered);
  return camera;
}

engine::Camera Navigator::touring() const {
  engine::Camera camera{.pose = tour_->pose(kit_->metrics), .viewport = target_.viewport, .fov = target_.fov};
  camera.pose.position.y = viewpoints().eyeHeight();
  camera.pose.pitch = -8;
  return camera;
}

std::optional<double> Navigator::walk(const engine::Input& input, double seconds) {
  constexpr double kTurnDegreesPerSecond = 130;
  engine::Input keys = input;
  const auto turning = static_cast<double>(keys.held.erase(engine::Key::Right)) -
                       static_cast<double>(keys.held.erase(engine::Key::Left));
  lookAround(target_, input.motion);
  engine::Pose& pose = target_.pose;
  pose.yaw += turning * kTurnDegreesPerSecond * seconds;

  const glm::dvec3 wish = wishedMotion(keys) * (kWalkCellsPerSecond * kit_->metrics.cellSize * seconds);
  const glm::dvec3 motion = wish.x * pose.right() + wish.z * engine::Pose{{}, pose.yaw, 0}.forward();
  if (motion != glm::dvec3(0) || walkSeconds_) walkSeconds_ = walkSeconds_.value_or(0) + seconds;
  pose.position = Collider(maze_->grid, *kit_).slide(pose.position, motion);
  if (arrived_ || !walkSeconds_ || std::ranges::count(maze_->goals, kit_->metrics.cellAt(pose.position)) == 0)
    return std::nullopt;
  arrived_ = true;
  return walkSeconds_;
}

void Navigator::extendTrail() {
  constexpr std::size_t kLongestTrail = 2000;
  const Cell cell = kit_->metrics.cellAt(target_.pose.position);
  const bool among = mode_ == Mode::Walk || tour_ || target_.pose.position.y < kit_->profile.top;
  if (!among || (!trail_.empty() && trail_.back() == cell)) return;
  trail_.push_back(cell);
  if (trail_.size() > kLongestTrail) trail_.pop_front();
}

std::optional<double> Navigator::update(const engine::Input& input, double seconds) {
  glideLeft_ -= std::min(glideLeft_, seconds);
  std::optional<double> finish;
  const bool steered =
      wishedMotion(input) != glm::dvec3(0) || input.motion != glm::dvec2(0) || input.wheel != 0;
  if (mode_ == Mode::Tour && steered) setMode(Mode::Fly);
  if (mode_ == Mode::Fly) fly(target_, flySpeed_, input, seconds, *kit_);
  if (mode_ == Mode::Walk) finish = walk(input, seconds);
  if (mode_ == Mode::Top) steerTopView(target_, input, seconds, *kit_);
  if (tour_ && glideLeft_ <= 0) {
    tour_->advance(0.8 * kWalkCellsPerSecond * seconds);
    target_ = touring();
  }
  topIsFitted_ = topIsFitted_ && !steered;
  extendTrail();
  return finish;
}

}  // namespace maze
