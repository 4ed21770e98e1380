#include "common/base/thread_priority.hpp"

#include <sys/resource.h>

namespace chess {

void yield_to_other_threads() {
#ifdef __linux__  // Only there is the priority a thread's own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

}  // namespace chess
