#pragma once

#include <string_view>

#include "server/doors/http/http_message.hpp"

namespace chess::server {

/// Answers a request for a WebSocket with `switching_protocols`, or says what is wrong with it.
HttpResponse answer_handshake(const HttpRequest& request);

/// Whether the request is from a page at that HOST[:PORT], or from no page. A browser lets any site open a WebSocket to
/// any other, and only says which is asking.
bool is_from_site(const HttpRequest& request, std::string_view host);

}  // namespace chess::server
