#pragma once

#include <fmt/compile.h>

#include <ostream>

namespace engine {

/// Gathers many small writes into few large ones. Without a stream, it only counts.
class BufferedWriter {
 public:
  explicit BufferedWriter(std::ostream* out) : out_(out) {}
  BufferedWriter(const BufferedWriter&) = delete;
  BufferedWriter& operator=(const BufferedWriter&) = delete;
  ~BufferedWriter() { flush(); }

  /// `format` comes from `FMT_COMPILE`.
  template <class Format, class... Arguments>
  void print(const Format& format, const Arguments&... arguments) {
    fmt::format_to(fmt::appender(buffer_), format, arguments...);
    if (buffer_.size() > kBlock) flush();
  }
  void write(std::string_view text) {
    buffer_.append(text.data(), text.data() + text.size());
    if (buffer_.size() > kBlock) flush();
  }
  template <class Value>
  void writeBytesOf(const Value& value) {
    write({reinterpret_cast<const char*>(&value), sizeof value});
  }

  [[nodiscard]] std::size_t size() const { return flushed_ + buffer_.size(); }

 private:
  static constexpr std::size_t kBlock = 1U << 18U;

  void flush() {
    if (out_ != nullptr) out_->write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    flushed_ += buffer_.size();
    buffer_.clear();
  }

  std::ostream* out_;
  fmt::memory_buffer buffer_;
  std::size_t flushed_ = 0;
};

}  // namespace engine
