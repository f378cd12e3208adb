// Prints the milliseconds from each of the overlay's actions to the frame that shows it, and those of the
// longest wait between two frames meanwhile. Takes mazeview's options.
#include <fmt/format.h>

#include <thread>

#include "engine/platform/headless_context.hpp"
#include "maze/app/command_line.hpp"
#include "maze/app/viewer/session.hpp"

namespace {

using maze::Action;
using maze::Settings;

class TimedSession {
 public:
  explicit TimedSession(const Settings& settings)
      : session_(settings), screen_(settings.camera.resolution, 1) {
    time("", [] {});
  }

  void perform(std::string_view name, Action action) {
    time(name, [&] { session_.perform(action); });
  }
  void change(std::string_view name, void (*edit)(Settings&)) {
    Settings next = session_.settings();
    edit(next);
    time(name, [&] { session_.apply(next); });
  }

 private:
  void time(std::string_view name, const std::function<void()>& act) {
    const engine::Stopwatch whole;
    engine::Stopwatch step;
    engine::Milliseconds longest{};
    act();
    for (bool busy = true; busy; longest = std::max(longest, step.lap())) {
      session_.update({}, 0, session_.settings().camera.resolution);
      busy = session_.busy();
      if (busy) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      } else {
        session_.draw(&screen_);
        engine::finishDrawing();
      }
    }
    session_.endEdit();
    if (!name.empty()) fmt::print("{}\t{:.0f} ({:.0f})\n", name, whole.elapsed().count(), longest.count());
  }

  maze::Session session_;
  engine::RenderTarget screen_;
};

}  // namespace

int main(int argc, char** argv) {
  const engine::Stopwatch sinceStart;
  const engine::HeadlessContext context;
  TimedSession session(maze::parseCommandLine({argv, static_cast<std::size_t>(argc)}).value().settings);
  fmt::print("Start-up\t{:.0f}\n", sinceStart.elapsed().count());
  session.perform("New seed", Action::NewSeed);
  session.perform("Undo", Action::Undo);
  session.change("Wall height", [](Settings& settings) { settings.kit.metrics.wallHeight = 2.2; });
  session.change("Theme", [](Settings& settings) { settings.kit.theme = maze::Theme::Brick; });
  session.change("Sun", [](Settings& settings) { settings.sun.azimuth = 160; });
  session.perform("Shortest path", Action::Solution);
  session.change("Heat map", [](Settings& settings) { settings.heatMap = true; });
  session.change("Pick goal", [](Settings& settings) { settings.ends.goal = {5, 5}; });
  session.perform("Night", Action::Night);
  session.perform("Walk", Action::Walk);
}
