#include "maze/app/viewer/stage.hpp"

#include "maze/core/algorithms.hpp"

namespace maze {

Stage::Stage(Settings settings, Notices& notices) : settings_(std::move(settings)), notices_(notices) {
  startMaze();
  startKit();
}

void Stage::apply(const Settings& settings) {
  const Settings before = std::exchange(settings_, settings);
  if (settings_.maze != before.maze) startMaze();
  if (settings_.kitToDraw() != before.kitToDraw()) startKit();
  if (maze_ && settings_.maze == maze_->spec && settings_.ends != before.ends) placeEnds();
}

void Stage::startMaze() {
  arriving_.reset();
  mazeJob_.start([spec = settings_.maze](const Progress& progress) {
    BuiltMaze result = buildMaze(spec, progress);
    const Census census = takeCensus(*result.maze);
    return Built{spec, std::move(result), census};
  });
}

void Stage::startKit() {
  kitJob_.start([this, spec = settings_.kitToDraw()](const Progress& progress) {
    return BuiltKit{kitBuilder_.buildDrawable(spec, progress), spec};
  });
}

void Stage::abandonMaze() {
  mazeJob_.cancel();
  arriving_.reset();
  settings_.maze = maze_ ? maze_->spec : MazeSpec{};
  maze_ ? placeEnds() : startMaze();
}

void Stage::abandonKit() {
  kitJob_.cancel();
  settings_.kit = kitSpec_;
  settings_.kit.flatFloor = false;
  if (!kit_) startKit();
}

void Stage::cancel() {
  if (mazeJob_.busy() || arriving_) abandonMaze();
  if (kitJob_.busy()) abandonKit();
}

void Stage::placeEnds() {
  // Ends that were picked in a larger maze fall away.
  for (std::optional<Cell>* end : {&settings_.ends.start, &settings_.ends.goal}) {
    if (*end && !maze_->result.maze->grid.size().contains(**end)) end->reset();
  }
  maze_->gpu.maze = withEnds(maze_->result.maze, settings_.ends);
}

bool Stage::updateMaze() {
  try {
    if (std::optional<Built> built = mazeJob_.poll(patienceFor(mazeJob_))) {
      if (!maze_)
        withEnds(built->result.maze, settings_.ends);  // from the command line, a wrong end is an error
      GpuMaze gpu(built->result.maze, built->spec.recipe.seed);
      arriving_ = Shown{std::move(*built), std::move(gpu)};
    }
    if (!arriving_) return false;
    uploaded_ = arriving_->gpu.textures.upload(kUploadBudget);
    if (!arriving_->gpu.textures.complete()) return false;
  } catch (const std::exception&) {
    if (!maze_) throw;
    notices_.post(Notice::Level::Error, describeCurrentError());
    if (!mazeJob_.busy()) abandonMaze();
    return false;
  }
  maze_ = std::exchange(arriving_, std::nullopt);
  ++generation_;
  placeEnds();
  for (const std::string& warning : maze_->result.warnings) notices_.post(Notice::Level::Warning, warning);
  return true;
}

bool Stage::updateKit() {
  if (!kitJob_.busy() && sinceWatched_.elapsed() >= engine::FileWatcher::kInterval) {
    sinceWatched_.lap();
    filesChanged_ = watcher_.poll();
    if (filesChanged_) startKit();
  }
  try {
    const std::optional<BuiltKit> built = kitJob_.poll(patienceFor(kitJob_));
    if (!built) return false;
    std::vector<std::string> fresh = built->kit->warnings();
    if (kit_)
      std::erase_if(fresh, [old = kit_->kit->warnings()](const std::string& warning) {
        return std::ranges::count(old, warning) > 0;
      });
    watcher_.watch(built->kit->files);
    // In a reload, a new fault means a file that is broken or half written.
    if (kit_ && built->spec == kitSpec_ && !fresh.empty())
      throw std::runtime_error(fresh.front() + "; the earlier version stays");
    kit_ = GpuKit(*built);
    kitSpec_ = built->spec;
    notices_.withdraw(std::exchange(kitFault_, {}));
    if (std::exchange(filesChanged_, false)) notices_.post(Notice::Level::News, "Reloaded the pieces.");
    for (const std::string& warning : fresh) notices_.post(Notice::Level::Warning, warning);
    return true;
  } catch (const std::exception&) {
    if (!kit_) throw;
    notices_.withdraw(std::exchange(kitFault_, describeCurrentError()));
    notices_.post(Notice::Level::Error, kitFault_);
    if (!kitJob_.busy()) abandonKit();
    return false;
  }
}

bool Stage::update() {
  const bool mazeChanged = updateMaze();
  return updateKit() || mazeChanged;
}

std::optional<Activity> Stage::activity() const {
  if (arriving_) return Activity{"Uploading the maze", uploaded_};
  const bool slow = infoOf(settings_.maze.recipe.algorithm).randomWalk;
  const auto carving = activityOf(mazeJob_, slow ? "Carving by random walk, which is slow" : "Carving");
  return carving ? carving : activityOf(kitJob_, "Loading pieces");
}

}  // namespace maze
