#include "server/domain/tournaments/round_robin/berger.hpp"

namespace chess::server {

int berger_rounds(int players) {
    return players % 2 == 0 && players > 0 ? players - 1 : players;
}

std::vector<Pair> berger_round(int players, int round, bool is_double) {
    const int cycle = berger_rounds(players);
    if (cycle < 1 || round < 1) return {};
    const bool is_reversed = (round - 1) / cycle % 2 == 1;
    int line = (round - 1) % cycle;  // Of the table, from 0.
    if (is_double && cycle > 1 && round == cycle) --line;
    if (is_double && round == cycle - 1) ++line;

    // All but the last number sit in a circle. One of them meets the last, and the others meet across from there.
    const StartNumber last = cycle + 1;
    const int pivot = line * (last / 2) % cycle;
    const auto seated = [&](int offset) { return (pivot + offset + cycle) % cycle + 1; };
    const auto board = [&](StartNumber white, StartNumber black) {
        return is_reversed ? Pair{black, white} : Pair{white, black};
    };

    std::vector<Pair> pairs;
    if (last == players) pairs.push_back(line % 2 == 0 ? board(seated(0), last) : board(last, seated(0)));
    for (int offset = 1; offset < last / 2; ++offset) pairs.push_back(board(seated(offset), seated(-offset)));
    if (last != players) pairs.push_back({.white = seated(0)});
    return pairs;
}

}  // namespace chess::server
