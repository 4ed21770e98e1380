#pragma once

#include <cstddef>
#include <variant>

namespace chess::proto {

/// A `std::variant` whose copying and moving are compiled in messages.cpp alone. For the requests that takes ten
/// seconds, which every layer would otherwise spend again.
template <class StdVariant>
class CompiledOnce : public StdVariant {
public:
    using Plain = StdVariant;
    using StdVariant::StdVariant;

    CompiledOnce();
    CompiledOnce(const CompiledOnce& other);
    CompiledOnce(CompiledOnce&& other) noexcept;
    CompiledOnce& operator=(const CompiledOnce& other);
    CompiledOnce& operator=(CompiledOnce&& other) noexcept;
    ~CompiledOnce();
};

}  // namespace chess::proto
// NOLINTBEGIN(bugprone-std-namespace-modification): a program may specialise these two for a type of its own.
template <class StdVariant>
struct std::variant_size<chess::proto::CompiledOnce<StdVariant>> : std::variant_size<StdVariant> {};

template <std::size_t Index, class StdVariant>
struct std::variant_alternative<Index, chess::proto::CompiledOnce<StdVariant>>
    : std::variant_alternative<Index, StdVariant> {};
// NOLINTEND(bugprone-std-namespace-modification)
