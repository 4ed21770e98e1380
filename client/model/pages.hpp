#pragma once

#include <variant>

#include "proto/history/records.hpp"

// Screens that list what the server remembers.

namespace chess::client {

struct LeadersPage {
    proto::Category category = proto::Category::blitz;
    std::vector<proto::PlayerInfo> leaders;
};

struct HistoryPage {
    proto::History history;
    bool is_first = true;
};

using Page = std::variant<proto::Profile, LeadersPage, HistoryPage>;

}  // namespace chess::client
