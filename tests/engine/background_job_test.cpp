#include "engine/core/background_job.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace engine {
namespace {

std::vector<int> resultsOf(BackgroundJob<int>& job) {
  std::vector<int> results;
  while (job.busy()) {
    if (const auto result = job.poll(std::chrono::milliseconds(5))) results.push_back(*result);
  }
  return results;
}

int endlessTask(const Progress& progress) {
  while (true) {
    progress(0.5);
    std::this_thread::yield();
  }
}

TEST(BackgroundJob, RunsOnlyTheNewestOfTheWaitingTasks) {
  BackgroundJob<int> job;
  job.start(endlessTask);
  for (int value = 1; value <= 50; ++value) job.start([value](const Progress&) { return value; });
  EXPECT_THAT(resultsOf(job), testing::ElementsAre(50));
}

TEST(BackgroundJob, DeliversNothingOnceCancelled) {
  BackgroundJob<int> job;
  job.start([](const Progress&) { return 1; });
  job.start(endlessTask);
  job.cancel();
  EXPECT_THAT(resultsOf(job), testing::IsEmpty());
}

TEST(BackgroundJob, PassesOnAFailure) {
  BackgroundJob<int> job;
  job.start([](const Progress&) -> int { throw std::bad_alloc(); });
  EXPECT_THROW(resultsOf(job), std::bad_alloc);
}

}  // namespace
}  // namespace engine
