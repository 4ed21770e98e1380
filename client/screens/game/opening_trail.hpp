#pragma once

#include <map>
#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// The name of a game's opening at each ply: as the server gave it, or else from the book on this machine.
class OpeningTrail {
public:
    OpeningTrail(Context& context, const KnownGame& game) : context_(context), game_(game) { take_state(); }

    /// Notes what the game's latest state says.
    void take_state();

    /// With no book here, asks the server once for the names from before the first that it gave.
    void look_back();

    /// With its code. Empty if there is none.
    std::string name_at(int ply) const;

private:
    Context& context_;
    const KnownGame& game_;
    std::map<int, Opening> told_;  ///< By the ply from which each holds, up to the deepest that a book looks at.
    bool has_asked_ = false;
    LifeSign life_;
};

}  // namespace chess::client
