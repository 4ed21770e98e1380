#pragma once

#include <libpq-fe.h>

namespace chess::server {

/// The system's libpq, found at run time. It stays loaded.
class Libpq {
    static void* load();
    void* find(const char* name) const;

    void* library_ = load();

public:
// Each is the library's function of that name, with the type that its header gives.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define CHESS_LIBPQ_FUNCTION(name, symbol) \
    decltype(::symbol)* const name = reinterpret_cast<decltype(::symbol)*>(find(#symbol))
    CHESS_LIBPQ_FUNCTION(parse, PQconninfoParse);
#undef CHESS_LIBPQ_FUNCTION
    // NOLINTEND(bugprone-macro-parentheses)
};

/// Throws `std::runtime_error` if it is not installed.
const Libpq& libpq();

}  // namespace chess::server
