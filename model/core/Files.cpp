#include "model/core/Files.h"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "model/core/Capacity.h"
#include "model/core/Memory.h"
#include "model/core/Parallel.h"
#include "model/core/Problem.h"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace floodline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kFileChunk = std::size_t{1} << 18;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

OpenFile openFile(const fs::path& path, bool forWriting) {
#ifdef _WIN32
    return OpenFile(_wfopen(path.c_str(), forWriting ? L"wb" : L"rb"));
#else
    return OpenFile(std::fopen(path.c_str(), forWriting ? "wb" : "rb"));
#endif
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

void checkFileSize(std::uintmax_t size, std::size_t limit, const fs::path& path) {
    if (size <= limit) return;
    const char* remedy = limit == capacity::kGeometryBytes ? "Export a coarser model"
                         : limit == capacity::kStreamBytes ? "Give an ordinary file, rather than a pipe or a device"
                                                           : "Check that it is the right file, or split it";
    throw InputError(
        utf8(path), "",
        fmt::format("holds more than {} MiB, which is the limit. {}.", limit / capacity::kMebibyte, remedy));
}

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

/// Appends one gzip member of the file at `start` to `plain`, and returns what follows it.
std::string_view inflateMember(const char* start, std::string_view packed, std::string& plain, std::size_t limit,
                               const fs::path& path) {
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> closer(&stream, inflateEnd);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        const std::size_t offered = std::min(packed.size(), kFileChunk);
        plain.resize(plain.size() + kFileChunk);
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(offered);
        stream.next_out = reinterpret_cast<Bytef*>(plain.data() + plain.size() - kFileChunk);
        stream.avail_out = static_cast<uInt>(kFileChunk);
        status = inflate(&stream, Z_NO_FLUSH);
        plain.resize(plain.size() - stream.avail_out);
        packed.remove_prefix(offered - stream.avail_in);
        if (status != Z_OK && status != Z_STREAM_END)
            throw InputError(utf8(path), fmt::format("byte {}", stream.total_in),
                             "the gzip data is cut short or damaged. Copy or pack the file again.");
        checkFileSize(plain.size(), limit, path);
        if (plain.size() >
            std::max(capacity::kTextBytes, capacity::kPackingRatio * static_cast<std::size_t>(packed.data() - start)))
            throw InputError(
                utf8(path), "",
                fmt::format(
                    "unpacks to over {} times its size, which no real model does. Check it, or unpack it yourself.",
                    capacity::kPackingRatio));
    }
    return packed;
}

std::error_code writeAll(const fs::path& path, std::string_view bytes, bool toDisk) {
    const OpenFile file = openFile(path, true);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0)
        return lastError();
#ifndef _WIN32
    if (toDisk && fsync(fileno(file.get())) != 0 && errno != EINVAL) return lastError();
#endif
    return {};
}

std::error_code replaceFile(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    // A device or a pipe, such as /dev/stdout, must not be replaced.
    if (fs::exists(old) && !fs::is_regular_file(old)) return writeAll(path, bytes, false);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return std::make_error_code(std::errc::permission_denied);

    const fs::path target = fs::exists(old) ? fs::canonical(path) : path;  // through a symbolic link
    const fs::path draft = target.parent_path() / fmt::format(".floodline-{:08x}.tmp", std::random_device()());
    std::error_code error = writeAll(draft, bytes, true);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

/// Has all cores read the start of a large file, and moves past it. Any trouble leaves the file to be read in order.
void readAhead([[maybe_unused]] std::FILE* file, [[maybe_unused]] std::size_t size,
               [[maybe_unused]] std::string& bytes) {
#ifndef _WIN32
    constexpr std::size_t kShare = 8 * capacity::kMebibyte;
    if (size < 2 * kShare) return;
    bytes.resize(size / kShare * kShare);
    std::atomic<bool> whole = true;
    parallelFor(size / kShare, [&, descriptor = fileno(file)](std::size_t share) {
        const std::size_t first = share * kShare;
        if (pread(descriptor, bytes.data() + first, kShare, static_cast<off_t>(first)) != ssize_t{kShare})
            whole = false;
    });
    if (!whole || fseeko(file, static_cast<off_t>(bytes.size()), SEEK_SET) != 0) bytes.clear();
#endif
}

std::string readUpTo(std::size_t limit, const fs::path& path) {
    const auto failure = [&] {
        return InputError(utf8(path), "",
                          fmt::format("cannot be read ({}). Check its name and folder.", lastError().message()));
    };
    const OpenFile file = openFile(path, false);
    if (!file) throw failure();

    std::string bytes;
    std::error_code unsized;
    if (const std::uintmax_t size = fs::file_size(path, unsized); !unsized) {
        checkFileSize(size, limit, path);
        bytes.reserve(size + kFileChunk);
        fetchPages(bytes.data(), size);
        readAhead(file.get(), size, bytes);
    }
    while (std::feof(file.get()) == 0) {
        const std::size_t held = bytes.size();
        bytes.resize(held + kFileChunk);
        bytes.resize(held + std::fread(bytes.data() + held, 1, kFileChunk, file.get()));
        if (std::ferror(file.get()) != 0) throw failure();
        checkFileSize(bytes.size(), unsized ? std::min(limit, capacity::kStreamBytes) : limit, path);
    }
    if (!isGzip(bytes)) return bytes;

    std::string plain;
    for (std::string_view rest = bytes; isGzip(rest);) rest = inflateMember(bytes.data(), rest, plain, limit, path);
    return plain;
}

}  // namespace

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const fs::path& path) {
    return readUpTo(capacity::kGeometryBytes, path);
}

std::string readTextFile(const fs::path& path) {
    return readUpTo(capacity::kTextBytes, path);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = replaceFile(path, bytes))
        throw InputError(utf8(path), "",
                         fmt::format("cannot be written ({}). Choose a folder that exists, has room and is writable.",
                                     error.message()));
}

}  // namespace floodline
