#pragma once

#include <stdexcept>
#include <string>

#include <curl/curl.h>
#include <dlfcn.h>

namespace chess::client::lichess {

/// The system's libcurl, found at run time. It stays loaded. Throws `std::runtime_error` if it is not installed.
class Libcurl {
    static void* load() {
        for (const char* name : {"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib"}) {
            if (void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL)) return library;
        }
        throw std::runtime_error("--lichess needs libcurl, which is missing. Install libcurl4.");
    }

    template <class Function>
    Function* find(const char* name) const {
        if (void* function = dlsym(library_, name)) return reinterpret_cast<Function*>(function);
        throw std::runtime_error(std::string("--lichess needs a newer libcurl: this one has no ") + name);
    }

    void* library_ = load();

public:
// Each is the library's function of that name after "curl_", with the type that its header gives.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define CHESS_CURL_FUNCTION(name) decltype(::curl_##name)* const name = find<decltype(::curl_##name)>("curl_" #name)
    CHESS_CURL_FUNCTION(easy_init);
    CHESS_CURL_FUNCTION(easy_cleanup);
    CHESS_CURL_FUNCTION(easy_setopt);
    CHESS_CURL_FUNCTION(easy_getinfo);
    CHESS_CURL_FUNCTION(easy_perform);
    CHESS_CURL_FUNCTION(easy_strerror);
    CHESS_CURL_FUNCTION(slist_append);
    CHESS_CURL_FUNCTION(slist_free_all);
    CHESS_CURL_FUNCTION(multi_init);
    CHESS_CURL_FUNCTION(multi_cleanup);
    CHESS_CURL_FUNCTION(multi_setopt);
    CHESS_CURL_FUNCTION(multi_add_handle);
    CHESS_CURL_FUNCTION(multi_remove_handle);
    CHESS_CURL_FUNCTION(multi_socket_action);
    CHESS_CURL_FUNCTION(multi_info_read);
#undef CHESS_CURL_FUNCTION
    // NOLINTEND(bugprone-macro-parentheses)
};

}  // namespace chess::client::lichess
