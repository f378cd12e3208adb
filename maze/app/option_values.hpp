#pragma once

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "maze/app/names.hpp"

namespace maze {

/// The user asked for something that makes no sense, as opposed to something that failed.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Says whose value a reader refused with `cause`.
inline UsageError invalidValue(std::string_view option, std::string_view text, const UsageError& cause) {
  return UsageError{fmt::format("{} is not valid for {}: {}", engine::excerpt(text), option, cause.what())};
}

// The readers of option values throw `UsageError`, saying what was expected.

template <class Number>
Number numberIn(std::string_view text, Range<Number> range,
                std::string_view what = std::is_integral_v<Number> ? "a whole number" : "a number") {
  const auto number = engine::parseNumber<Number>(engine::trimmed(text));
  if (number && *number >= range.least && *number <= range.most) return *number;
  throw UsageError(fmt::format("expected {} from {} to {}", what, range.least, range.most));
}

template <class Table>
auto valueNamed(const Table& table, std::string_view text) {
  const auto entry =
      std::ranges::find(table, engine::lowerCase(engine::trimmed(text)), &Table::value_type::name);
  if (entry == table.end()) throw UsageError("expected " + listOfNames(table));
  return entry->value;
}

/// The fields of `text`, of which there must be as many as `form` has.
std::vector<std::string_view> fieldsLike(std::string_view text, std::string_view form);

/// "WxH", or "N" for both.
glm::ivec2 parseExtent(std::string_view text, Range<int> range);
Cell parseCell(std::string_view text);
Doors parseDoors(std::string_view text);
engine::Pose parsePose(std::string_view text);
bool parseFlag(std::string_view text);

std::string showDoors(const Doors& doors);
std::string showPose(const engine::Pose& pose);

Seed randomSeed();

}  // namespace maze
