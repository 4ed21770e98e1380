#pragma once

#include <span>
#include <string_view>

#include "server/doors/http/http_message.hpp"

namespace chess::server {

/// One file of the browser client.
struct PageFile {
    std::string_view path;  ///< From its first slash.
    std::string_view hash;
    std::string_view content;
    std::string_view gzipped;
};

/// What web/embed.cmake has put into the program: nothing, in a build without the page.
std::span<const PageFile> built_in_page();

/// The response to a GET of that path: the file, compressed if it may be, or word that the browser's copy is current.
HttpResponse serve_file(std::span<const PageFile> files, std::string_view path, const HttpRequest& request);

}  // namespace chess::server
