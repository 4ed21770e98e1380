#include "common/channel/channel_bio.hpp"

#include <memory>

#include <openssl/bio.h>

namespace chess::openssl {

namespace {

Channel& channel_of(BIO* bio) {
    return *static_cast<Channel*>(BIO_get_data(bio));
}

int report(BIO* bio, const Channel::Transfer& transfer, std::size_t& count) {
    BIO_clear_retry_flags(bio);
    if (transfer.status == Channel::Status::wants_input) BIO_set_retry_read(bio);
    if (transfer.status == Channel::Status::wants_output) BIO_set_retry_write(bio);
    if (transfer.status == Channel::Status::ended) BIO_set_flags(bio, BIO_FLAGS_IN_EOF);
    count = transfer.count;
    return transfer.status == Channel::Status::done ? 1 : 0;
}

int read_through(BIO* bio, char* buffer, std::size_t size, std::size_t* count) {
    return report(bio, channel_of(bio).read({buffer, size}), *count);
}

int write_through(BIO* bio, const char* bytes, std::size_t size, std::size_t* count) {
    return report(bio, channel_of(bio).write({bytes, size}), *count);
}

// NOLINTNEXTLINE(google-runtime-int): OpenSSL's signature.
long control(BIO* bio, int command, long /*number*/, void* /*pointer*/) {
    return command == BIO_CTRL_FLUSH || (command == BIO_CTRL_EOF && BIO_test_flags(bio, BIO_FLAGS_IN_EOF) != 0) ? 1 : 0;
}

using Method = std::unique_ptr<BIO_METHOD, void (*)(BIO_METHOD*)>;

Method make_method() {
    Method method(BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "channel"), BIO_meth_free);
    require(method && BIO_meth_set_read_ex(method.get(), read_through) == 1 &&
                BIO_meth_set_write_ex(method.get(), write_through) == 1 &&
                BIO_meth_set_ctrl(method.get(), control) == 1,
            "cannot start TLS");
    return method;
}

}  // namespace

Bio bio_on(Channel& channel) {
    static const Method method = make_method();
    Bio bio(BIO_new(method.get()));
    require(bio != nullptr, "cannot start TLS");
    BIO_set_data(bio.get(), &channel);
    BIO_set_init(bio.get(), 1);
    return bio;
}

}  // namespace chess::openssl
