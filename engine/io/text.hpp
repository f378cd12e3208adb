#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Bad content. The message gives the cause and, where known, the line; the caller adds the file.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  FormatError(std::size_t line, std::string_view cause);
};

/// Gives the lines of UTF-8 text, whatever their ends, without a byte order mark.
class LineReader {
 public:
  /// Throws `FormatError` if the bytes are not such text.
  explicit LineReader(std::string_view text);

  std::optional<std::string_view> next();
  /// Of the line given last, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] double shareRead() const {
    return 1 - static_cast<double>(rest_.size()) / static_cast<double>(size_ + 1);
  }

 private:
  std::string_view rest_;
  std::size_t size_;
  std::size_t number_ = 0;
  std::size_t toLineFeed_ = 0;
};

constexpr bool isBlank(char letter) {
  return letter == ' ' || letter == '\t' || letter == '\f' || letter == '\v';
}
std::string_view trimmedEnd(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Removes the first word, and the blanks round it, from `text` and returns it.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lowerCase(std::string_view text);
/// It starts with an object, after any comments.
bool looksLikeJson(std::string_view bytes);
/// The start of `text` in quotes, safe to show in a message.
std::string excerpt(std::string_view text);

/// The whole of `text` as a finite number of this type.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace engine
