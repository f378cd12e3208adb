#include "maze/app/option_values.hpp"

#include <random>

namespace maze {

std::vector<std::string_view> fieldsLike(std::string_view text, std::string_view form) {
  std::vector<std::string_view> fields = engine::split(text, ',');
  if (fields.size() != engine::split(form, ',').size()) throw UsageError(fmt::format("expected {}", form));
  return fields;
}

glm::ivec2 parseExtent(std::string_view text, Range<int> range) {
  const std::string lower = engine::lowerCase(text);
  const std::vector<std::string_view> sides = engine::split(lower, 'x');
  try {
    if (sides.size() <= 2) return {numberIn(sides.front(), range), numberIn(sides.back(), range)};
  } catch (const UsageError&) {  // said below, for the whole value
  }
  throw UsageError(fmt::format("expected WxH or N, with sides from {} to {}", range.least, range.most));
}

Cell parseCell(std::string_view text) {
  constexpr Range<int> kWithin{0, kMaxGridSide - 1};
  const auto fields = fieldsLike(text, "column,row");
  return {numberIn(fields[0], kWithin), numberIn(fields[1], kWithin)};
}

Doors parseDoors(std::string_view text) {
  const auto fields = engine::split(text, ',');
  if (fields.size() == 2)
    return {Doors::Rule::Sides, valueNamed(kSideNames, fields[0]), valueNamed(kSideNames, fields[1])};
  const auto* rule = std::ranges::find(kDoorRules, engine::lowerCase(text), &Named<Doors::Rule>::name);
  if (rule == kDoorRules.end())
    throw UsageError("expected random, none, corners, farthest, or two sides such as north,south");
  return {rule->value};
}

engine::Pose parsePose(std::string_view text) {
  constexpr Range<double> kAnywhere{-1e8, 1e8};
  const auto fields = fieldsLike(text, "x,y,z,yaw,pitch");
  return {{numberIn(fields[0], kAnywhere), numberIn(fields[1], kAnywhere), numberIn(fields[2], kAnywhere)},
          numberIn(fields[3], kAnywhere),
          numberIn(fields[4], Range<double>{-90, 90})};
}

bool parseFlag(std::string_view text) {
  constexpr auto kFlags = std::to_array<Named<bool>>({{true, "true"}, {false, "false"}});
  return valueNamed(kFlags, text);
}

std::string showDoors(const Doors& doors) {
  if (doors.rule != Doors::Rule::Sides) return nameOf(kDoorRules, doors.rule);
  return nameOf(kSideNames, doors.entrance) + "," + nameOf(kSideNames, doors.exit);
}

std::string showPose(const engine::Pose& pose) {
  return fmt::format("{:.9g},{:.9g},{:.9g},{:.7g},{:.7g}", pose.position.x, pose.position.y, pose.position.z,
                     pose.yaw, pose.pitch);
}

Seed randomSeed() { return static_cast<Seed>(std::random_device{}() >> 1U); }

}  // namespace maze
