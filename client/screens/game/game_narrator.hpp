#pragma once

#include <string>
#include <vector>

#include "client/core/context.hpp"
#include "client/screens/game/opening_trail.hpp"

namespace chess::client {

/// A game in text mode: who plays it, and each thing that happens, once.
class GameNarrator {
public:
    GameNarrator(const Context& context, const OpenGame& open, const OpeningTrail& openings);

    std::string introduction() const;
    std::vector<std::string> take_news();

private:
    /// On a screen, an alert's going is news enough. Here it has to be said.
    void tell_of_relief(std::vector<std::string>& lines);

    const Session& session_;
    const VariantList& variants_;
    const OpenGame& open_;
    const OpeningTrail& openings_;
    int ply_;
    std::string opening_;
    std::string turn_;
    std::string summary_;
    ByColor<bool> away_{};
    ByColor<bool> berserk_{};
    bool paused_ = false;
};

}  // namespace chess::client
