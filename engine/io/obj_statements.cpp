#include "engine/io/obj_statements.hpp"

namespace engine {
namespace {

/// A '#' inside a word, or before a digit, belongs to a name: "Material #25" is 3ds Max's default.
std::string_view withoutComment(std::string_view arguments, bool holdsNames) {
  for (std::size_t at = arguments.find('#'); at != std::string_view::npos; at = arguments.find('#', at + 1)) {
    const bool standsAlone =
        at > 0 && isBlank(arguments[at - 1]) &&
        (at + 1 == arguments.size() || isBlank(arguments[at + 1]) || arguments[at + 1] > '9');
    if (!holdsNames || standsAlone) return trimmedEnd(arguments.substr(0, at));
  }
  return arguments;
}

}  // namespace

std::optional<Statement> StatementReader::next() {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  while (const auto read = lines_.next()) {
    std::string_view line = trimmed(*read);
    if (line.empty() || line.front() == '#') continue;
    if (line.ends_with('\\') || line.find(kNoBreakSpace) != std::string_view::npos) {
      joined_ = line;
      while (joined_.ends_with('\\') &&
             joined_.find('#', joined_.size() - line.size()) == std::string::npos) {
        joined_.back() = ' ';
        line = trimmed(lines_.next().value_or(""));
        joined_ += line;
      }
      for (auto at = joined_.find(kNoBreakSpace); at != std::string::npos;
           at = joined_.find(kNoBreakSpace, at)) {
        joined_.replace(at, kNoBreakSpace.size(), "  ");
      }
      line = joined_;
    }
    Statement statement{lowerCase(takeWord(line)), {}};
    statement.arguments = withoutComment(line, statement.keyword.size() > 2);
    return statement;
  }
  return std::nullopt;
}

std::string withDecimalPoints(std::string_view numbers) {
  std::string mended(numbers);
  for (auto at = mended.find(','); at != std::string::npos; at = mended.find(',', at)) {
    mended[at] = at + 1 == mended.size() || isBlank(mended[at + 1]) ? ' ' : '.';
  }
  return mended;
}

std::string_view unquoted(std::string_view name) {
  const bool inQuotes =
      name.size() >= 2 && name.front() == name.back() && (name.front() == '"' || name.front() == '\'');
  return inQuotes ? name.substr(1, name.size() - 2) : name;
}

}  // namespace engine
