#pragma once

#include "server/service/core/session.hpp"

namespace chess::server {

/// Shows organisers what they and the operator have done.
class ActQueries {
public:
    explicit ActQueries(Store& store) : store_(store) {}

    void handle(const proto::ListActs& request, const Call<proto::ActList>& call) {
        store_.read([from = request.from](const Records& records) { return records.acts.latest(from); },
                    [call](const proto::ActList& acts) { call.accept(acts); }, call.if_unavailable());
    }

private:
    Store& store_;
};

}  // namespace chess::server
