#pragma once

#include <array>
#include <string>

#include "client/screens/explorer/exploration.hpp"

namespace chess::client {

/// White's wins, the draws and Black's wins as shares that add up to `whole`. All are 0 if no game has a result.
std::array<int, 3> shares_of(const ResultTally& results, int whole);

/// Such as "3 games, White won 2, drawn 0, Black won 1".
std::string tally_text(const ResultTally& results);

/// How far reading and indexing have got, or what they have left out. Empty if all is there.
std::string progress_text(const GameCollection& collection);

/// The board, and beside it the moves with their results. A row's target is a `Ply` with its number.
class ExplorerView {
public:
    ExplorerView(const Exploration& exploration, const Appearance& look) : exploration_(exploration), look_(look) {}

    Frame draw(Canvas& canvas) const;

private:
    void draw_panel(Canvas& canvas, Rect area) const;
    void draw_row(Canvas& canvas, Rect line, const std::string& name, const ResultTally& results, bool is_marked) const;
    void draw_bar(Canvas& canvas, Rect area, const ResultTally& results) const;
    void draw_status(Canvas& canvas, Rect row) const;

    const Exploration& exploration_;
    const Appearance& look_;
};

}  // namespace chess::client
