#pragma once

#include "server/service/core/session.hpp"

namespace chess::server {

/// For an edit that returns a `Result`, and changes nothing before it returns a refusal. That, or a failure of the
/// store, answers the call. Otherwise `then` gets the value, and must answer.
template <class Work, class Then>
void edit_or_refuse(Store& store, const AnyCall& call, Work work, Then then) {
    store.edit(
        std::move(work),
        [call, then = std::move(then)](const auto& result) {
            if (!result) return call.refuse(result.error());
            then(*result);
        },
        call.if_unavailable());
}

}  // namespace chess::server
