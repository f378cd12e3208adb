#include "maze/app/viewer/viewer.hpp"
void maze::runViewer(const Settings&) {}
