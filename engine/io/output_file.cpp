#include "engine/io/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <iostream>
#include <random>

namespace engine {

OutputFile::OutputFile(const std::filesystem::path& target) : target_(target) {
  namespace fs = std::filesystem;
  if (target == kStandardStream) return;
  const bool exists = fs::exists(target);
  if (!exists || fs::is_regular_file(target)) {
    if (exists) target_ = fs::canonical(target);                   // a link stays a link
    if (exists && !std::ofstream(target_, std::ios::app)) fail();  // a read-only file stays as it is
    temporary_ = target_.parent_path() / fmt::format(".mazeview-{:08x}.part", std::random_device{}());
  }
  file_.open(temporary_.empty() ? target_ : temporary_, std::ios::binary);
  if (!file_) fail();
  std::error_code ignored;  // not every file system keeps permissions
  if (exists && !temporary_.empty()) fs::permissions(temporary_, fs::status(target_).permissions(), ignored);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!temporary_.empty()) std::filesystem::remove(temporary_, ignored);
}

std::ostream& OutputFile::stream() { return target_ == kStandardStream ? std::cout : file_; }

void OutputFile::commit() {
  stream().flush();
  if (file_.is_open()) file_.close();
  if (!stream()) fail();
  if (!temporary_.empty()) std::filesystem::rename(temporary_, target_);
  temporary_.clear();
}

void OutputFile::fail() const {
  throw FileError(target_ == kStandardStream ? "standard output" : target_,
                  "cannot write the file: " + std::generic_category().message(errno));
}

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
  OutputFile output(file);
  output.stream() << bytes;
  output.commit();
}

}  // namespace engine
