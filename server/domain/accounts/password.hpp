#pragma once

#include "common/base/result.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// Without blanks at its ends, and the same from every keyboard. It cannot be printed by accident.
class Password {
public:
    /// For checking against a hash: any text will do.
    explicit Password(std::string_view typed);

    /// For keeping. The refusal names the field.
    static Result<Password, Refusal> checked(std::string_view typed, std::string_view field);

    const std::string& reveal() const { return text_; }

private:
    std::string text_;
};

/// With its salt and its cost, in libsodium's form.
using PasswordHash = Label<struct PasswordHashTag>;

}  // namespace chess::server
