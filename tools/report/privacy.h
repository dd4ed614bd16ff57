// A report is meant to be published, and a compiler's message may hold the names of folders.
#pragma once

#include "tools/common/worker.h"

namespace report {

// Takes the folders out of every string. Those named here may hold spaces.
void remove_folders(tools::Json& json, const std::vector<std::string>& known_folders);

} // namespace report
