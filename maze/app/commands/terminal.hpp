#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

#include "engine/core/stopwatch.hpp"
#include "maze/app/settings.hpp"
#include "maze/core/progress.hpp"

namespace maze {

void warn(std::string_view warning);

/// Shows how far a job is, once it has taken a while and if standard error is a terminal.
class TerminalProgress {
 public:
  explicit TerminalProgress(std::string_view label) : label_(label) {}
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  ~TerminalProgress();

  /// It also cancels the job when the user interrupts it.
  Progress reporter();

 private:
  std::string_view label_;
  engine::Stopwatch sinceShown_;
  bool shown_ = false;
};

// These show their progress and print their warnings.
std::shared_ptr<const Maze> mazeFor(const Settings& settings);
std::shared_ptr<const Kit> kitFor(const KitSpec& spec);
DrawableKit drawableKitFor(const KitSpec& spec);

/// To that many significant digits, for a report.
double rounded(double value, int digits);

/// As JSON, or as a line for each member.
void printReport(const nlohmann::ordered_json& report, bool json);

}  // namespace maze
