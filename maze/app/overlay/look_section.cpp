#include "maze/app/overlay/sections.hpp"
#include "maze/app/overlay/widgets.hpp"

namespace maze {

void drawLookSection(const Panel& panel) {
  Settings& draft = panel.draft;
  Quality quality = panel.session.look().quality;
  choice("Quality", kQualities, quality, "High wants a GPU");
  if (quality != panel.session.look().quality) draft.quality = quality;
  slider("View angle", draft.camera.fov, {30, 110}, kFovRange, "%.0f\u00B0",
         "From the top of the window to the bottom, in degrees");
  const DisabledIf plain(quality == Quality::Plain);
  slider("Sun", draft.sun.azimuth, {0, 360}, {-360, 360}, "%.0f\u00B0",
         "Its compass direction in degrees: 0 is north, 90 east");
  slider("Elevation", draft.sun.elevation, kSunElevationRange, kSunElevationRange, "%.0f\u00B0",
         "Of the sun above the horizon, in degrees");
  row("");
  checkbox("Night, with a headlamp", draft.night, "L");
}

}  // namespace maze
