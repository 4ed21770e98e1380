#include "server/doors/web/websocket_handshake.hpp"

#include <array>
#include <string>

#include <openssl/evp.h>
#include <openssl/sha.h>

#include "server/doors/listener/site_address.hpp"

namespace chess::server {
namespace {

/// RFC 6455, section 4.2.2.
std::string accept_value_for(std::string_view key) {
    const std::string input = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
    SHA1(reinterpret_cast<const unsigned char*>(input.data()), input.size(), digest.data());
    std::array<unsigned char, 32> base64{};
    const int length = EVP_EncodeBlock(base64.data(), digest.data(), SHA_DIGEST_LENGTH);
    return {base64.begin(), base64.begin() + length};
}

}  // namespace

HttpResponse answer_handshake(const HttpRequest& request) {
    if (request.method != "GET" || !request.lists("connection", "upgrade") || !request.lists("upgrade", "websocket") ||
        request.field("sec-websocket-version") != "13") {
        return {.status = HttpStatus::upgrade_required,
                .body = "This path is for a WebSocket, version 13. A proxy must pass on Upgrade and Connection.\n",
                .fields = {{"Upgrade", "websocket"}, {"Sec-WebSocket-Version", "13"}}};
    }
    constexpr std::size_t key_length = 24;
    const std::string_view key = request.field("sec-websocket-key").value_or("");
    if (key.size() != key_length) return {HttpStatus::bad_request, "Sec-WebSocket-Key must be 16 bytes in Base64.\n"};
    return {.status = HttpStatus::switching_protocols,
            .fields = {
                {"Upgrade", "websocket"}, {"Connection", "Upgrade"}, {"Sec-WebSocket-Accept", accept_value_for(key)}}};
}

bool is_from_site(const HttpRequest& request, std::string_view host) {
    const auto origin = request.field("origin");
    if (!origin) return true;
    const auto page = SiteAddress::parse(*origin);
    const auto own = page && !host.empty() ? proto::Address::parse(host, page->usual_port()) : std::nullopt;
    return own && own->str() == page->address.str();
}

}  // namespace chess::server
