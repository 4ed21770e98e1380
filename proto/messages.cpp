#include "proto/messages.hpp"

namespace chess::proto {

template <class StdVariant>
CompiledOnce<StdVariant>::CompiledOnce() = default;

template <class StdVariant>
CompiledOnce<StdVariant>::CompiledOnce(const CompiledOnce& other) = default;

template <class StdVariant>
CompiledOnce<StdVariant>::CompiledOnce(CompiledOnce&& other) noexcept = default;

template <class StdVariant>
CompiledOnce<StdVariant>& CompiledOnce<StdVariant>::operator=(const CompiledOnce& other) {
    return *this = CompiledOnce(other);
}

template <class StdVariant>
CompiledOnce<StdVariant>& CompiledOnce<StdVariant>::operator=(CompiledOnce&& other) noexcept = default;

template <class StdVariant>
CompiledOnce<StdVariant>::~CompiledOnce() = default;

template class CompiledOnce<Request::Plain>;
template class CompiledOnce<AnyReply::Plain>;
template class CompiledOnce<Event::Plain>;
template class CompiledOnce<Notice::Plain>;

}  // namespace chess::proto
