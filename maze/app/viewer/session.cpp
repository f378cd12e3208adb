#include "maze/app/viewer/session.hpp"

#include "engine/io/image_file.hpp"
#include "engine/io/output_file.hpp"
#include "maze/app/option_values.hpp"
#include "maze/app/viewer/flying.hpp"

namespace maze {

Session::Session(const Settings& settings)
    : stage_(settings, notices), history_(settings), awaitedCamera_(settings.camera) {}

template <class Work>
bool Session::attempt(Work&& work) {
  try {
    work();
    return true;
  } catch (const std::exception&) {
    notices.post(Notice::Level::Error, describeCurrentError());
    return false;
  }
}

GpuScene Session::scene() const {
  if (carving) return carving->scene(stage_.kit());
  GpuScene scene{stage_.maze(), stage_.kit()};
  solving_.addTo(scene);
  if (!settings().solution) scene.path = nullptr;  // a tour needs the path, but need not show it
  return scene;
}

FrameRequest Session::request() const {
  Techniques techniques = settings().bruteForce ? Techniques::bruteForce() : inspection.techniques;
  techniques.farField = techniques.farField || !canInstanceAll();
  techniques.colour = inspection.techniques.colour;
  return {navigator_->camera(), look(), techniques, inspection.frozenCamera, inspection.timePasses};
}

Settings Session::currentView() const {
  Settings view = settings();
  view.quality = look().quality;
  if (navigator_) view.camera = specOf(navigator_->camera());
  return view;
}

FrameStats Session::draw(const engine::RenderTarget* target) {
  if (ready()) return renderer_.draw(scene(), request(), target);
  Renderer::drawBlank(target);
  return {};
}

bool Session::pollFiles() {
  const bool waiting = opening_.busy() || saving_.busy();
  attempt([&] {
    if (const std::optional<Opened> opened = opening_.poll(patienceFor(opening_))) {
      if (opened->scene) awaitedCamera_ = opened->scene->camera;
      sceneFile_ = opened->scene ? opened->file : "";
      apply(opened->over(settings()));
    }
  });
  attempt([&] {
    for (Notice& notice : saving_.poll(patienceFor(saving_)).value_or(std::vector<Notice>()))
      notices.post(notice.level, std::move(notice.text));
  });
  return waiting && !opening_.busy() && !saving_.busy();
}

void Session::followStage() {
  const bool newMaze = std::exchange(generation_, stage_.generation()) != stage_.generation();
  if (navigator_) navigator_->setWorld(stage_.maze().maze, stage_.kit().kit, newMaze);
  if (awaitedCamera_ && !stage_.busy()) {
    awaitedCamera_->resolution = viewport_;
    navigator_.emplace(stage_.maze().maze, stage_.kit().kit, *std::exchange(awaitedCamera_, std::nullopt),
                       coveredOnLeft);
  }
  if (carving && newMaze && carving->spec() != settings().maze) {
    carving.reset();
    const Size size = settings().maze.recipe.size;
    if (!settings().maze.imported && std::max(size.width, size.height) <= Playback::kMaxSide)
      perform(Action::PlayCarving);
  }
}

void Session::pick(glm::dvec2 cursor) {
  // From above, most of a cell is hidden; what one points at is about half way up its walls.
  const Kit& kit = *stage_.kit().kit;
  const engine::Ray ray = navigator_->camera().rayThrough(cursor);
  const auto point = ray.atHeight(ray.origin.y > kit.profile.height ? kit.profile.height / 2 : 0);
  if (!point || !stage_.maze().maze->grid.size().contains(kit.metrics.cellAt(*point))) return;
  Settings next = settings();
  (picking == Picking::Start ? next.ends.start : next.ends.goal) = kit.metrics.cellAt(*point);
  next.solution = true;
  apply(next);
  picking = Picking::Nothing;
}

void Session::steer(const engine::Input& input, double seconds) {
  navigator_->setLens(viewport_, settings().camera.fov, coveredOnLeft);
  navigator_->setPath(solving_.path());
  if (input.clicked && picking != Picking::Nothing) pick(input.cursor);
  if (const std::optional<double> walked = navigator_->update(input, seconds)) {
    notices.post(Notice::Level::News, fmt::format("You reached the exit in {:.0f}:{:04.1f}.",
                                                  std::floor(*walked / 60), std::fmod(*walked, 60)));
  }
  if (navigator_->mode() == Mode::Tour && solving_.foundNoPath()) {
    notices.post(Notice::Level::News,
                 fmt::format("There is nothing to tour: {}.", whyNoPath(*stage_.maze().maze)));
    navigator_->setMode(Mode::Fly);
  }
}

bool Session::update(const engine::Input& input, double seconds, glm::ivec2 viewport) {
  viewport_ = viewport;
  if (!input.dropped.empty()) open(input.dropped);
  const bool wasBusy = busy();
  bool changed = pollFiles();
  changed = stage_.update() || changed;
  changed = notices.update() || changed;
  if (stage_.ready()) followStage();
  if (!ready()) return changed;

  const bool wantsPath = settings().solution || navigator_->mode() == Mode::Tour;
  attempt([&] { changed = solving_.update({stage_.maze().maze, wantsPath, settings().heatMap}) || changed; });
  const bool animated =
      navigator_->moving() || wishedMotion(input) != glm::dvec3(0) || (carving && carving->playing);
  steer(input, seconds);
  if (carving) carving->advance(seconds);
  return changed || animated || wasBusy != busy();
}

void Session::perform(Action action) {
  if (!ready()) return;
  Settings next = settings();
  switch (action) {
    case Action::Frame: return navigator_->frame();
    case Action::Fly: return navigator_->setMode(Mode::Fly);
    case Action::Walk:
      carving.reset();  // its walls are not the ones that stop the walker
      return navigator_->setMode(Mode::Walk);
    case Action::Top: return navigator_->setMode(Mode::Top);
    case Action::Tour: carving.reset(); return navigator_->setMode(Mode::Tour);
    case Action::Screenshot: attempt([this] { saveScreenshot(); }); return;
    case Action::Dismiss: picking = Picking::Nothing; return notices.dismissAll();
    case Action::PlayCarving:
      if (carving) return carving->togglePlaying();
      if (next.maze.imported)
        return notices.post(Notice::Level::News, "A maze from a file has no carving to watch.");
      attempt([&] { carving.emplace(next.maze); });
      return;
    case Action::NewSeed:
      next.maze.recipe.seed = randomSeed();
      next.maze.forgetImport();
      break;
    case Action::Solution: next.solution = !next.solution; break;
    case Action::Night: next.night = !next.night; break;
    case Action::Undo: next = history_.undo(); break;
    case Action::Redo: next = history_.redo(); break;
    default: return;
  }
  apply(next);
}

void Session::open(const std::vector<std::filesystem::path>& files) {
  std::vector<std::filesystem::path> meshes;
  std::ranges::copy_if(files, std::back_inserter(meshes), engine::hasModelExtension);
  if (meshes.empty())
    return opening_.start([file = files.front()](const Progress&) { return openFile(file); });
  if (meshes.size() > kMaxWallVariants) {
    return notices.post(Notice::Level::Error, fmt::format("At most {} walls can be variants; these are {}.",
                                                          kMaxWallVariants, meshes.size()));
  }
  Settings next = settings();
  next.kit.walls = meshes;
  next.kit.weights.clear();
  apply(next);
}

void Session::save(const ExportRequest& request) {
  if (saving_.busy() || stage_.busy())
    return notices.post(Notice::Level::Error,
                        "Nothing was saved: wait for the work in progress, then try again.");
  if (request.format == Format::Scene) sceneFile_ = request.file;
  saving_.start([request, view = currentView(), maze = stage_.maze().maze,
                 kit = stage_.kit().kit](const Progress& progress) {
    const bool drawnAsBuilt = !kit->flatFloor || !entryOf(kFormats, request.format).needsKit;
    const std::shared_ptr<const Kit> whole = drawnAsBuilt ? kit : KitBuilder().build(view.kit, progress);
    std::vector<Notice> results;
    for (std::string& warning : exportMaze(request, view, *maze, whole.get(), progress))
      results.push_back({Notice::Level::Warning, std::move(warning)});
    results.push_back({Notice::Level::News, "Saved " + request.file.string()});
    return results;
  });
}

void Session::saveScreenshot() {
  std::filesystem::path file;
  for (int number = 1; file.empty() || std::filesystem::exists(std::filesystem::symlink_status(file));
       ++number) {
    file = std::filesystem::absolute(fmt::format("mazeview-{:03}.png", number));
  }
  engine::writeFile(file, engine::encodePng(renderer_.capture(scene(), request())));
  notices.post(Notice::Level::News, "Saved " + file.string());
}

void Session::cancelWork() {
  if (solving_.busy()) {
    Settings next = settings();
    next.solution = next.heatMap = false;
    apply(next);
    if (navigator_->mode() == Mode::Tour) navigator_->setMode(Mode::Fly);
  }
  stage_.cancel();
  opening_.cancel();
  saving_.cancel();
}

std::optional<Activity> Session::activity() const {
  for (const auto& activity : {activityOf(opening_, "Opening"), stage_.activity(), solving_.activity(),
                               activityOf(saving_, "Saving")}) {
    if (activity) return activity;
  }
  return std::nullopt;
}

}  // namespace maze
