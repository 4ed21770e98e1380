#pragma once

#include <string>

#include "client/model/model.hpp"

// A game in words, for those who hear it or read it line by line.
namespace chess::client {

/// Such as "knight from g1 takes pawn on f3, check".
std::string move_in_words(const Position& before, Move move);

// The answers to the commands that ask for something. They may have several lines.
std::string board_report(const Table& table);
std::string pieces_report(const Table& table);
std::string clocks_report(const Table& table, Instant now);
std::string moves_report(const Table& table);
std::string games_report(const Model& model);
std::string settings_report(const Settings& settings);
std::string commands_report();

}  // namespace chess::client
