#include <gmock/gmock.h>

#include "engine/io/image_file.hpp"
#include "engine/io/output_file.hpp"
#include "engine/platform/file_watcher.hpp"
#include "tests/support/scratch.hpp"

namespace engine {
namespace {

TEST(OutputFile, LeavesTheOldFileWholeUntilItIsCommitted) {
  support::Scratch scratch;
  const auto file = scratch.write("plan.txt", "old");
  OutputFile(file).stream() << "abandoned";
  EXPECT_EQ(scratch.read("plan.txt"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 1);
  writeFile(file, "new");
  EXPECT_EQ(scratch.read("plan.txt"), "new");
}

TEST(OutputFile, ReportsAFullDisk) {
  EXPECT_THAT(support::errorOf([] { writeFile("/dev/full", "bytes"); }), testing::HasSubstr("No space"));
}

TEST(ReadFile, RefusesPastItsLimit) {
  support::Scratch scratch;
  const auto file = scratch.write("big", std::string(2 * kMebibyte, 'x'));
  EXPECT_THAT(support::errorOf([&] { readFile(file, kMebibyte); }), testing::HasSubstr("limit"));
}

TEST(Png, KeepsEveryPixel) {
  Image image({5, 3});
  forEachTexel(image.size, [&](glm::ivec2 at) { image[at] = {at.x * 50, at.y * 90, 7, 255 - at.x}; });
  EXPECT_EQ(decodeImage(encodePng(image), 5).values, image.values);
}

TEST(FileWatcher, ReportsEachChangeOnceItHasSettled) {
  support::Scratch scratch;
  FileWatcher watcher;
  watcher.watch({FileStamp::of(scratch / "later.mtl")});
  for (const std::string_view contents : {"first", "and second"}) {
    EXPECT_FALSE(watcher.poll());
    scratch.write("later.mtl", contents);
    EXPECT_FALSE(watcher.poll());
    EXPECT_TRUE(watcher.poll());
  }
}

}  // namespace
}  // namespace engine
