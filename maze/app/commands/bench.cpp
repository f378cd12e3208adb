#include <nlohmann/json.hpp>

#include "engine/platform/process.hpp"
#include "maze/app/commands/commands.hpp"
#include "maze/app/commands/offscreen.hpp"
#include "maze/app/commands/terminal.hpp"
#include "maze/app/option_values.hpp"

namespace maze {
namespace {

std::vector<engine::Camera> readCameraPath(const std::filesystem::path& file, const CameraSpec& spec) {
  const std::string text = engine::readFile(file, 16 * engine::kMebibyte);
  std::vector<engine::Camera> cameras;
  std::size_t number = 1;
  try {
    engine::LineReader lines(text);
    bool headed = false;
    while (const auto line = lines.next()) {
      number = lines.number();
      std::string row = engine::lowerCase(*line);
      std::erase_if(row, [](char letter) { return letter == '"' || letter == ' '; });
      if (row.find_first_not_of(",;\t") == std::string::npos) continue;
      // Spreadsheets that write decimal commas separate by semicolons or tabs.
      if (row.find_first_of(";\t") != std::string::npos) {
        std::ranges::replace(row, ',', '.');
        std::ranges::replace_if(
            row, [](char letter) { return letter == ';' || letter == '\t'; }, ',');
      }
      if (headed) cameras.push_back({.pose = parsePose(row), .viewport = spec.resolution, .fov = spec.fov});
      headed = headed || row == "x,y,z,yaw,pitch";
    }
  } catch (const std::runtime_error& error) {
    throw engine::FileError(file, engine::FormatError(number, error.what()).what());
  }
  if (cameras.empty())
    throw engine::FileError(file, "expected the header x,y,z,yaw,pitch and at least one pose under it");
  return cameras;
}

/// The value that this share of the sorted `values` do not exceed.
double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  return (values[static_cast<std::size_t>(std::floor(place))] +
          values[static_cast<std::size_t>(std::ceil(place))]) /
         2;
}

/// The median time of each pass, from one more visit to the poses.
nlohmann::ordered_json timePasses(Renderer& renderer, const GpuScene& scene, FrameRequest request,
                                  const std::vector<engine::Camera>& cameras,
                                  const engine::RenderTarget& screen) {
  std::map<std::string_view, std::vector<double>> times;
  FrameStats stats;
  request.timePasses = true;
  for (const engine::Camera& camera : cameras) {
    request.camera = camera;
    stats = renderer.draw(scene, request, &screen);
    for (const engine::PassTime& pass : stats.passes)
      times[pass.name].push_back((pass.cpu + pass.gpu).count());
  }
  nlohmann::ordered_json medians;
  for (const engine::PassTime& pass : stats.passes)
    medians[std::string(pass.name)] = rounded(quantile(times[pass.name], 0.5), 3);
  return medians;
}

}  // namespace

void runBench(const Invocation& invocation) {
  constexpr int kTimedPasses = 5;
  const Settings& settings = invocation.settings;
  std::vector<engine::Camera> cameras;
  if (!invocation.cameraPath.empty()) cameras = readCameraPath(invocation.cameraPath, settings.camera);

  const engine::Stopwatch sinceStart;
  Offscreen offscreen(settings);
  const GpuScene scene = offscreen.scene();
  Renderer& renderer = offscreen.renderer();
  FrameRequest request = offscreen.request(renderer.defaultQuality());
  if (cameras.empty() && (settings.camera.pose || settings.camera.topSpan)) cameras = {request.camera};
  if (cameras.empty())
    cameras = Viewpoints(*scene.maze.maze, *scene.kit.kit, request.camera).spread(settings.camera.view);

  const engine::RenderTarget screen(request.camera.viewport, 1);
  std::optional<engine::Milliseconds> firstFrame;
  std::vector<double> times;
  std::vector<double> instances;
  std::vector<double> triangles;
  std::vector<double> drawCalls;
  for (int pass = 0; pass <= kTimedPasses; ++pass) {
    for (const engine::Camera& camera : cameras) {
      const engine::Stopwatch watch;
      request.camera = camera;
      const FrameStats stats = renderer.draw(scene, request, &screen);
      engine::finishDrawing();
      if (!firstFrame) firstFrame = sinceStart.elapsed();
      if (pass == 0) continue;
      times.push_back(watch.elapsed().count());
      instances.push_back(static_cast<double>(stats.instances));
      triangles.push_back(static_cast<double>(stats.counts.triangles));
      drawCalls.push_back(static_cast<double>(stats.counts.drawCalls));
    }
  }
  const auto medianCount = [](const std::vector<double>& counts) {
    return std::llround(quantile(counts, 0.5));
  };
  printReport({{"median_ms", rounded(quantile(times, 0.5), 4)},
               {"p95_ms", rounded(quantile(times, 0.95), 4)},
               {"frames", times.size()},
               {"generate_ms", rounded(offscreen.generationTime().count(), 4)},
               {"first_frame_ms", rounded(firstFrame->count(), 4)},
               {"peak_rss_mb", engine::peakMemory() / engine::kMebibyte},
               {"instances", medianCount(instances)},
               {"instances_total", scene.builder().total(takeCensus(*scene.maze.maze))},
               {"triangles", medianCount(triangles)},
               {"draw_calls", medianCount(drawCalls)},
               {"pass_ms", timePasses(renderer, scene, request, cameras, screen)},
               {"quality", nameOf(kQualities, request.look.quality)},
               {"renderer", renderer.device().name}},
              invocation.json);
}

}  // namespace maze
