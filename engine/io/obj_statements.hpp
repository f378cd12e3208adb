#pragma once

#include "engine/io/text.hpp"

namespace engine {

/// One statement of an OBJ or MTL file. The views last until the next one is read.
struct Statement {
  /// In lower case.
  std::string keyword;
  /// Without a comment, and without blanks at the ends.
  std::string_view arguments;
};

/// Reads statements as exporters write them: wrapped with backslashes, commented, and oddly spaced.
class StatementReader {
 public:
  explicit StatementReader(std::string_view text) : lines_(text) {}

  std::optional<Statement> next();
  [[nodiscard]] const LineReader& lines() const { return lines_; }

 private:
  LineReader lines_;
  std::string joined_;
};

/// Turns decimal commas into points, and commas between numbers into blanks.
std::string withDecimalPoints(std::string_view numbers);

/// A name without the quotes round it.
std::string_view unquoted(std::string_view name);

}  // namespace engine
