#include "engine/io/disk_files.hpp"

#include <algorithm>
#include <span>

#include "engine/io/text.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> descend(fs::path folder, std::span<const fs::path> names) {
  std::error_code ignored;
  for (const fs::path& name : names) {
    if (fs::exists(folder / name, ignored)) {
      folder /= name;
      continue;
    }
    const fs::directory_iterator entries(folder.empty() ? "." : folder, ignored);
    const auto match = std::find_if(begin(entries), end(entries), [&](const fs::directory_entry& entry) {
      return lowerCase(entry.path().filename().string()) == lowerCase(name.string());
    });
    if (match == end(entries)) return std::nullopt;
    folder /= match->path().filename();
  }
  return fs::is_regular_file(folder, ignored) ? std::optional(folder) : std::nullopt;
}

}  // namespace

FileStamp FileStamp::of(const fs::path& file) {
  std::error_code ignored;  // a missing file gets the values for failure
  return {file, fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
}

std::string DiskFiles::read(const fs::path& file, std::size_t limit) {
  note(file);
  return readFile(file, limit);
}

std::optional<fs::path> DiskFiles::find(const fs::path& from, std::string_view reference) {
  std::string slashed(reference);
  std::ranges::replace(slashed, '\\', '/');
  const fs::path wanted(slashed);
  const std::vector<fs::path> names(wanted.begin(), wanted.end());
  const fs::path folder = from.parent_path();
  std::optional<fs::path> found;
  for (std::size_t skipped = 0; !found && skipped < names.size(); ++skipped) {
    found = descend(folder, std::span(names).subspan(skipped));
  }
  if (!found) found = descend(folder, std::vector<fs::path>{"textures", wanted.filename()});
  if (!found) note(folder / wanted.filename());
  note(found.value_or(folder / wanted));
  return found;
}

void DiskFiles::note(const fs::path& file) {
  if (std::ranges::count(stamps_, file, &FileStamp::file) == 0) stamps_.push_back(FileStamp::of(file));
}

}  // namespace engine
