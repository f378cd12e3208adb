#include "engine/io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace engine {

FormatError::FormatError(std::size_t line, std::string_view cause)
    : std::runtime_error(fmt::format("line {}: {}", line, cause)) {}

LineReader::LineReader(std::string_view text) : rest_(text), size_(text.size()) {
  if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  if (rest_.substr(0, 1024).find('\0') != std::string_view::npos) {
    throw FormatError("the file is binary or UTF-16; save it as UTF-8 text");
  }
}

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  // Remembering where the next line feed is keeps a file with only carriage returns linear.
  if (toLineFeed_ == 0) toLineFeed_ = std::min(rest_.find('\n'), rest_.size());
  std::string_view line = rest_.substr(0, toLineFeed_);
  line = line.substr(0, line.find('\r'));
  const std::size_t taken =
      std::min(line.size() + (rest_.substr(line.size(), 2) == "\r\n" ? 2 : 1), rest_.size());
  rest_.remove_prefix(taken);
  toLineFeed_ -= std::min(taken, toLineFeed_);
  ++number_;
  return line;
}

std::string_view trimmedEnd(std::string_view text) {
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  return trimmedEnd(text);
}

std::string_view takeWord(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word(text.begin(), std::ranges::find_if(text, isBlank));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t end = 0; end != std::string_view::npos;
       text.remove_prefix(std::min(end + 1, text.size()))) {
    end = text.find(separator);
    fields.push_back(trimmed(text.substr(0, end)));
  }
  return fields;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

bool looksLikeJson(std::string_view bytes) {
  const auto skipPast = [&](std::string_view end) {
    const std::size_t at = bytes.find(end);
    bytes.remove_prefix(at == std::string_view::npos ? bytes.size() : at + end.size());
  };
  while (true) {
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), bytes.size()));
    if (!bytes.starts_with("//") && !bytes.starts_with("/*")) return bytes.starts_with('{');
    skipPast(bytes.starts_with("//") ? "\n" : "*/");
  }
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 120;
  std::string shown(text.substr(0, kLongest));
  std::ranges::replace_if(
      shown, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
  return fmt::format("'{}{}'", shown, text.size() > kLongest ? "..." : "");
}

}  // namespace engine
