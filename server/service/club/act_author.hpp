#pragma once

#include "server/service/core/session.hpp"

namespace chess::server {

/// Who acts, and when. It may be handed to work on the store's thread.
class ActAuthor {
public:
    static ActAuthor of(const AnyCall& call) { return {call.session().player().name, call.arrival().wall}; }
    static ActAuthor the_operator(WallTime now) { return {"the operator", now}; }

    WallTime time() const { return at_; }
    void record(const Records& records, std::string what) const { records.acts.add({at_, by_, std::move(what)}); }

private:
    ActAuthor(std::string by, WallTime at) : by_(std::move(by)), at_(at) {}

    std::string by_;
    WallTime at_;
};

}  // namespace chess::server
