#pragma once

#include "maze/app/exporter.hpp"
#include "maze/app/scene_file.hpp"
#include "maze/app/viewer/actions.hpp"
#include "maze/app/viewer/carving_show.hpp"
#include "maze/app/viewer/history.hpp"
#include "maze/app/viewer/navigator.hpp"
#include "maze/app/viewer/solving.hpp"
#include "maze/app/viewer/stage.hpp"
#include "maze/view/renderer.hpp"

namespace maze {

/// The switches for looking into the renderer. They are not settings: they change no saved picture.
struct Inspection {
  Techniques techniques;
  std::optional<engine::Camera> frozenCamera;
  bool timePasses = false;
};

/// All that the viewer does, apart from its window and overlay. Needs a current context.
class Session {
 public:
  /// Which end the next click places.
  enum class Picking : std::uint8_t { Nothing, Start, Goal };

  explicit Session(const Settings& settings);

  /// Takes in finished work, and moves the camera. Returns true if a new frame is needed.
  bool update(const engine::Input& input, double seconds, glm::ivec2 viewport);
  /// Draws into `target`, or the window. Before the first maze is ready, only clears it.
  FrameStats draw(const engine::RenderTarget* target);

  [[nodiscard]] const Settings& settings() const { return stage_.settings(); }
  void apply(const Settings& settings) { stage_.apply(settings); }
  /// Closes an undo step.
  void endEdit() { history_.record(settings()); }
  /// Ignores the actions that belong to the overlay or the window.
  void perform(Action action);
  /// Meshes become the walls; a maze or scene opens.
  void open(const std::vector<std::filesystem::path>& files);
  void save(const ExportRequest& request);
  void cancelWork();

  /// The settings, with the camera as it is now.
  [[nodiscard]] Settings currentView() const;
  [[nodiscard]] Look look() const { return settings().look(renderer_.defaultQuality()); }
  /// Only once `ready`.
  [[nodiscard]] GpuScene scene() const;
  [[nodiscard]] bool ready() const { return navigator_.has_value(); }
  /// If not, a frame without the far field would freeze the window for minutes, so it stays on.
  [[nodiscard]] bool canInstanceAll() const {
    return stage_.maze().maze->grid.size().count() <= Size{512, 512}.count();
  }
  /// Work is under way on other threads.
  [[nodiscard]] bool busy() const {
    return stage_.busy() || solving_.busy() || opening_.busy() || saving_.busy();
  }
  [[nodiscard]] std::optional<Activity> activity() const;

  /// The scene last opened or saved in the window, if any.
  [[nodiscard]] const std::filesystem::path& sceneFile() const { return sceneFile_; }
  [[nodiscard]] Stage& stage() { return stage_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Solving& solving() const { return solving_; }
  [[nodiscard]] const Navigator& navigator() const { return *navigator_; }
  [[nodiscard]] const engine::Device& device() const { return renderer_.device(); }

  Notices notices;
  Inspection inspection;
  Picking picking = Picking::Nothing;
  /// The share of the window's width that the overlay hides, and that framing leaves free.
  double coveredOnLeft = 0.25;
  std::optional<CarvingShow> carving;

 private:
  /// Shows what `work` throws as a notice.
  template <class Work>
  bool attempt(Work&& work);
  bool pollFiles();
  void followStage();
  void steer(const engine::Input& input, double seconds);
  void pick(glm::dvec2 cursor);
  void saveScreenshot();
  [[nodiscard]] FrameRequest request() const;

  Stage stage_;
  Renderer renderer_;
  History history_;
  Solving solving_;
  std::optional<Navigator> navigator_;
  /// A scene's camera, which waits for its maze and kit.
  std::optional<CameraSpec> awaitedCamera_;
  std::filesystem::path sceneFile_;
  std::size_t generation_ = 0;
  glm::ivec2 viewport_{1};
  engine::BackgroundJob<Opened> opening_;
  engine::BackgroundJob<std::vector<Notice>> saving_;
};

}  // namespace maze
