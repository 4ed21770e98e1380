#pragma once

#include "server/domain/tournaments/director.hpp"

// A tournament's changes in words.
namespace chess::server::tournaments {

struct News {
    PlayerId player;
    std::string text;
};

/// What entrants should hear of a change that has been applied, if no game of theirs tells them.
std::vector<News> news_of(const Change& change, const Director& director);

/// For the record of organisers' acts: what a change that has yet to be applied does.
std::string act_of(const Change& change, const Tournament& tournament);

}  // namespace chess::server::tournaments
