#pragma once

#include "common/channel/channel.hpp"
#include "common/channel/openssl.hpp"

namespace chess::openssl {

/// Lets OpenSSL read and write through the channel, which must outlive the result.
Bio bio_on(Channel& channel);

}  // namespace chess::openssl
