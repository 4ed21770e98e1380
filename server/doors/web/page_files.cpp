#include "server/doors/web/page_files.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/format.h>

namespace chess::server {
namespace {

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string content_type_of(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, const char*>, 6> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".webmanifest", "application/manifest+json"},
    }};
    for (const auto& [ending, type] : types) {
        if (path.ends_with(ending)) return type;
    }
    return HttpResponse().content_type;
}

}  // namespace

HttpResponse serve_file(std::span<const PageFile> files, std::string_view path, const HttpRequest& request) {
    if (files.empty()) return {HttpStatus::not_found, "This chess server was built without its page.\n"};
    const auto file = std::ranges::find(files, path, &PageFile::path);
    if (file == files.end()) return {HttpStatus::not_found, "There is no such page. The chess server's is at /.\n"};

    const std::string tag = fmt::format("\"{}\"", file->hash);
    const bool is_named_by_content = path.starts_with("/assets/");
    HttpResponse response{
        .content_type = content_type_of(path),
        .fields = {{"Cache-Control", is_named_by_content ? "public, max-age=31536000, immutable" : "no-cache"},
                   {"ETag", "W/" + tag},  // Weak, since both encodings have it.
                   {"Vary", "Accept-Encoding"},
                   {"Content-Security-Policy", content_security_policy},
                   {"Referrer-Policy", "no-referrer"}}};  // A game's path is all that it takes to get in.
    if (request.field("if-none-match").value_or("").find(tag) != std::string_view::npos) {
        response.status = HttpStatus::not_modified;
    } else if (request.lists("accept-encoding", "gzip") && file->gzipped.size() < file->content.size()) {
        response.fields.emplace_back("Content-Encoding", "gzip");
        response.body = file->gzipped;
    } else {
        response.body = file->content;
    }
    return response;
}

}  // namespace chess::server
