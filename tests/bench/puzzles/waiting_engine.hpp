#pragma once

#include "common/engine/uci/uci_engine.hpp"

namespace chess {

/// Stockfish, for a program that has nothing to do meanwhile. A search ends at its depth and never by the clock, so the
/// same searches in the same order give the same answers. It throws `std::runtime_error` if the engine fails.
class WaitingEngine {
public:
    WaitingEngine();

    Evaluation evaluate(Search search);

private:
    io::Loop loop_;
    UciEngine engine_;
};

}  // namespace chess
