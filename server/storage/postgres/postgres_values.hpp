#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Values in the text form in which PostgreSQL takes them.
namespace chess::server {

/// SQLite keeps any bytes as text, and PostgreSQL only UTF-8 without a NUL. So a NUL, a byte that is not UTF-8, and the
/// escape U+0001 itself become that escape and two hex digits. All other text is stored as it is, and valid text keeps
/// its order.
std::string to_postgres_text(std::string_view bytes);
std::string from_postgres_text(std::string_view stored);

/// The shortest text that reads back as the same number.
std::string to_postgres_real(double value);

/// One column of many rows, as a single parameter.
class PostgresArray {
public:
    void add_text(std::string_view bytes);
    void add_number(std::int64_t value) { next() += std::to_string(value); }
    void add_real(double value) { next() += to_postgres_real(value); }
    void add_null() { next() += "NULL"; }

    /// Leaves it empty.
    std::string take();

private:
    std::string& next() { return elements_ += elements_.empty() ? '{' : ','; }

    std::string elements_;
};

}  // namespace chess::server
