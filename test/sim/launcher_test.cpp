// hipintrin-sim's command line, on a program that was built for gfx90a and gfx1100.
#include "scratch_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hipintrin::test {
namespace {

using testing::ExitedWithCode;

void execute(std::vector<std::string> command) {
  unsetenv("HIPINTRIN_SIM_ARCH");
  unsetenv("HIPINTRIN_SIM_HAZARDS");
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  execv(words.front(), words.data());
}

void expect_run(std::vector<std::string> arguments, int status, const std::string& pattern) {
  arguments.insert(arguments.begin(), LAUNCHER);
  EXPECT_EXIT(execute(arguments), ExitedWithCode(status), pattern);
}

TEST(Launcher, AnnouncesTheTargetOnce) {
  expect_run({"--arch", "gfx1100", COUNTDOWN, "10"}, 0,
             "^hipintrin-sim: simulating gfx1100; no GPU is used\n5 steps on gfx1100\n$");
  expect_run({"--quiet", "--arch=gfx90a", "--", COUNTDOWN, "4", "--seed"}, 0,
             "^2 steps on gfx90a\n$");
}

TEST(Launcher, DefaultsToTheProgramsFirstTarget) {
  expect_run({COUNTDOWN, "2"}, 0, "1 steps on gfx1100");
#if LINKED_TO_THE_SIMULATOR
  EXPECT_EXIT(execute({COUNTDOWN, "2"}), ExitedWithCode(0), "simulating gfx1100.*1 steps");
#endif
}

TEST(Launcher, PassesSettingsToChildProcesses) {
  expect_run({"--arch=gfx90a", "sh", "-c", "\"$0\" 6 && exit 7", COUNTDOWN}, 7,
             "3 steps on gfx90a");
}

TEST(Launcher, StandsInForAnotherReleasesLibrary) {
  expect_run({"--quiet", "--arch=gfx942", ROCM5_CLIENT}, 0,
             "^hipintrin-sim .simulated gfx942. has 64 lanes\n$");
}

TEST(Launcher, StopsAnEndlessKernel) {
  expect_run({"--max-steps=10000", COUNTDOWN, "100"}, 0, "50 steps");
  expect_run({"--max-steps=10000", COUNTDOWN, "101"}, 124,
             "step limit: .* 10000 instructions.*--max-steps.*kernel count_down");
}

TEST(Launcher, NamesWhatLockstepCannotDo) {
  const auto expect_on = [](const char* target, const char* kernel, int status,
                            const char* pattern) {
    expect_run({"--quiet", "--max-steps=100000", "--arch", target, LOCKSTEP, kernel}, status,
               pattern);
  };
  expect_on("gfx90a", "lock", 124, "two warps of one wave wait on each other");
  expect_on("gfx90a", "roles", 125, "two warps of one wave reach a barrier apart");
  expect_on("gfx1100", "lanes", 124, "lanes of one wave wait on each other");
  expect_on("gfx1100", "lock", 0, "^$");
  expect_on("gfx1100", "roles", 0, "^$");
  expect_on("gfx90a", "exits", 0, "^$");
}

TEST(Launcher, RefusesATargetThatTheProgramLacks) {
  expect_run({"--arch=gfx942", COUNTDOWN}, 125, "not built for gfx942, only for gfx1100, gfx90a");
}

TEST(Launcher, RefusesBadArguments) {
  expect_run({"--frobnicate", COUNTDOWN}, 2, "unknown option --frobnicate");
  expect_run({"--arch=sm_90", COUNTDOWN}, 2, "--arch .* must be one of gfx90a, .*not 'sm_90'");
  expect_run({"--hazards=ignore", COUNTDOWN}, 2, "--hazards .* must be lenient, stop or report");
  expect_run({"--threads=0", COUNTDOWN}, 2, "--threads .* from 1 to");
  expect_run({"--max-steps=1e9", COUNTDOWN}, 2, "--max-steps .* whole number");
  expect_run({"--seed"}, 2, "--seed");
  expect_run({}, 2, "no program to run");
  expect_run({"./no such program"}, 127, "cannot run './no such program'");
  expect_run({"--profile=/no such folder/profile", COUNTDOWN}, 125, "cannot write the profile");
}

TEST(Profile, AppendsALineForEachLaunch) {
  const ScratchFile file;
  for (const char* start : {"2", "200"})
    expect_run({"--arch=gfx90a", "--profile", file.path(), COUNTDOWN, start}, 0, "steps");
  std::ifstream lines(file.path());
  nlohmann::json brief, lengthy;
  lines >> brief >> lengthy;
  EXPECT_GE(lengthy.at("instructions"), brief.at("instructions").get<int>() + 99);
  EXPECT_EQ(lengthy.at("version"), 1);
  EXPECT_EQ(lengthy.at("kernel"), "_Z10count_downPj");
  EXPECT_EQ(lengthy.at("waves"), 1);
  EXPECT_GT(lengthy.at("vgprs"), 0);

  const auto path = lengthy.at("path").get<std::vector<std::string>>();
  const auto counted = std::ranges::count_if(path, [](const std::string& text) {
    return !text.starts_with("s_waitcnt") && !text.starts_with("s_nop") && text != "s_endpgm";
  });
  EXPECT_EQ(path.back(), "s_endpgm");
  EXPECT_EQ(lengthy.at("instructions"), counted);
  EXPECT_EQ(lengthy.at("lane_instructions"), 64 * counted);
}

} // namespace
} // namespace hipintrin::test
