#pragma once

namespace chess {

/// Leaves the calling thread about a tenth of a core that an ordinary thread wants too. It cannot be undone.
void yield_to_other_threads();

}  // namespace chess
