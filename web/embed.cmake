# cmake -DSITE=<folder> -DOUTPUT=<file> -P embed.cmake
# Writes the C++ source of `built_in_page()`: each file in the folder, as it is and compressed.
set(ENV{SOURCE_DATE_EPOCH} 0) # Keeps the time out of the gzip header, so that the same page gives the same program.

function(as_literal file result)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE paths RELATIVE ${SITE} ${SITE}/*)
list(LENGTH paths count)
set(rows "")
foreach(path ${paths})
  file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${SITE}/${path} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  file(SHA256 ${SITE}/${path} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  as_literal(${SITE}/${path} content)
  as_literal(${OUTPUT}.gz gzipped)
  string(APPEND rows "        PageFile{\"/${path}\", \"${hash}\",\n${content},\n${gzipped}},\n")
endforeach()
file(REMOVE ${OUTPUT}.gz)

file(WRITE ${OUTPUT} "// Written by web/embed.cmake.
#include <array>

#include \"server/doors/web/page_files.hpp\"

std::span<const chess::server::PageFile> chess::server::built_in_page() {
    using namespace std::string_view_literals;
    static constexpr std::array<PageFile, ${count}> files{
${rows}    };
    return files;
}
")
