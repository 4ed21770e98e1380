#pragma once

#include "client/model/menu.hpp"

namespace chess::client {

/// A page as rows. There is always at least one.
struct Listing {
    std::string title;
    std::vector<MenuItem> rows;
    std::string remark;  ///< Such as why there is nothing to list.
};

Listing listing_of(const Page& page, const Model& model);

}  // namespace chess::client
