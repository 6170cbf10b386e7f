// The prompts on which speculation is timed.
#pragma once

#include <string>
#include <vector>

namespace example {

struct Task {
  const char* name;
  std::vector<std::string> prompts;
};

inline const std::string council =
    "The town council voted on Monday to close the old stone bridge for repairs. Engineers had found deep cracks in "
    "two "
    "of its five arches after the floods of last winter. The work will take six months, and will cost about two "
    "million "
    "pounds. Buses will use the ring road until it is done, and a free ferry will carry walkers across the river. Shop "
    "owners on the east bank fear that they will lose customers, and have asked the council to lower their rents.";

inline const std::string harbour =
    "A team of divers has found the wreck of a trading ship near the mouth of the harbour. The ship sank in a storm "
    "about "
    "three hundred years ago, with a cargo of wine, glass and copper. Mud has kept most of its hull in good condition. "
    "The "
    "museum plans to raise the smaller objects next summer, and to show them in a new hall. The hull itself will stay "
    "on "
    "the sea floor, because it would cost too much to preserve.";

/// For a chat model.
inline std::vector<Task> chat_tasks() {
  return {
      {"prose",
       {"Write a short story about a lighthouse keeper who finds a letter.",
        "Explain to a child why leaves change colour in autumn."}},
      {"code",
       {"Write a Python class for a stack, with push, pop, peek and is_empty.",
        "Write a C function that sorts an array of integers by insertion."}},
      {"copying",
       {"Repeat this text, but write Friday in place of Monday:\n\n" + council,
        "Repeat this text, but write four in place of three:\n\n" + harbour}},
  };
}

/// For T5.
inline std::vector<Task> encoder_tasks() {
  return {
      {"translation", {"translate English to German: " + council, "translate English to French: " + harbour}},
      {"summaries", {"summarize: " + council, "summarize: " + harbour}},
  };
}

}
