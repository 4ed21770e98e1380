#pragma once

#include <string_view>

#include "server/doors/http/http_door.hpp"
#include "server/doors/http/visitor.hpp"

namespace chess::server {

/// Some of a site's paths, which another door serves.
class Mount {
public:
    virtual ~Mount() = default;

    virtual bool covers(std::string_view path) const = 0;

    /// Responds once, now or later.
    virtual void serve(const HttpRequest& request, const Visitor& visitor, const HttpDoor::Respond& respond) = 0;
};

}  // namespace chess::server
