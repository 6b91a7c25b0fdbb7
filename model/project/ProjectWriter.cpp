#include <fmt/format.h>

#include <type_traits>

#include "model/core/Capacity.h"
#include "model/core/Files.h"
#include "model/project/ProjectFile.h"
#include "model/project/Schema.h"
#include "model/text/Json.h"

namespace floodline {
namespace {

struct Writing {
    const Project& project;
    const std::filesystem::path& folder;
    int version = schema::kFirstVersion;  ///< the least that has every key written so far
};

/// Builds one object of the file.
class KeyWriter {
public:
    explicit KeyWriter(Writing& writing) : m_writing(writing) {}

    const Project& project() const { return m_writing.project; }

    template <typename T>
    void required(const schema::Key& key, T& value) {
        m_key = key;
        add(key, written(value));
    }

    template <typename T>
    void optional(const schema::Key& key, T& value, const T& fallback = {}) {
        if (value != fallback) required(key, value);
    }

    static bool has(std::string_view /*key*/, bool held) { return held; }
    static schema::KeyChoice oneOf(const schema::KeyNames& /*names*/, schema::KeyChoice held) { return held; }
    static void lacks(const schema::KeyNames& /*names*/) {}
    static void refuse(const std::string& /*message*/) {}

    template <typename Describe>
    void since(int version, Describe describe) {
        const std::size_t before = m_object.items.size();
        describe();
        if (m_object.items.size() > before) m_writing.version = std::max(m_writing.version, version);
    }

    template <typename Describe>
    void group(std::string_view key, const Extras& extras, Describe describe) {
        KeyWriter inner(m_writing);
        describe(inner);
        inner.addUnknown(extras, key);
        if (!inner.m_object.items.empty()) add(key, std::move(inner.m_object));
    }

    template <schema::Described T>
    JsonNode written(T& value) const {
        KeyWriter inner(m_writing);
        schema::describe(inner, value);
        inner.addUnknown(value.extras, {});
        return std::move(inner.m_object);
    }

private:
    using Kind = JsonNode::Kind;

    void add(std::string_view key, JsonNode node) {
        node.key = key;
        m_object.items.push_back(std::move(node));
    }

    void addUnknown(const Extras& extras, std::string_view within) {
        for (const Extra& extra : extras)
            if (extra.within == within && std::ranges::count(m_object.items, extra.key, &JsonNode::key) == 0)
                add(extra.key, parseJson(extra.json, {}));
    }

    static JsonNode written(bool value) { return {Kind::Boolean, value ? "true" : "false"}; }
    static JsonNode written(int value) { return {Kind::Number, std::to_string(value)}; }
    static JsonNode written(const std::string& text) { return {Kind::Text, text}; }
    JsonNode written(const std::filesystem::path& path) const { return written(storedPath(path, m_writing.folder)); }

    JsonNode written(double value) const {
        if (!std::isfinite(value))
            throw InputError({}, std::string(m_key), "is not a number, so the project cannot be saved. Correct it.");
        return {Kind::Number, fmt::format("{}", value + 0.0)};  // the sum has no negative zero
    }

    JsonNode written(Vec3 p) const { return {.kind = Kind::List, .items = {written(p.x), written(p.y), written(p.z)}}; }
    JsonNode written(PointLimits& point) const {
        return {.kind = Kind::List, .items = {written(point[0]), written(point[1]), written(point[2])}};
    }
    JsonNode written(Extent& extent) const {
        return {.kind = Kind::List, .items = {written(extent.from), written(extent.to)}};
    }

    template <typename Tag>
    static JsonNode written(const Id<Tag>& id) {
        return written(id.text);
    }

    template <typename Enum>
    requires std::is_enum_v<Enum>
    static JsonNode written(Enum value) { return written(std::string(keyOf(value))); }

    template <typename... Kinds>
    JsonNode written(std::variant<Kinds...>& value) const {
        return std::visit([&](auto& held) { return this->written(held); }, value);
    }

    template <typename T>
    JsonNode written(std::optional<T>& value) const {
        return value ? written(*value) : JsonNode{Kind::Null, "null"};
    }

    template <typename T>
    JsonNode written(std::vector<T>& values) const {
        JsonNode list{Kind::List};
        for (T& value : values) list.items.push_back(written(value));
        return list;
    }

    Writing& m_writing;
    JsonNode m_object{Kind::Object};
    std::string_view m_key;  ///< the one being written
};

/// By value, since the description of the keys also serves to read them, and so takes nothing const.
JsonNode treeOf(Project project, const std::filesystem::path& folder) {
    Writing writing{project, folder};
    JsonNode root = KeyWriter(writing).written(project);
    std::ranges::find(root.items, "version", &JsonNode::key)->text = std::to_string(writing.version);
    return root;
}

std::size_t valuesIn(const JsonNode& node) {
    std::size_t count = 1;
    for (const JsonNode& item : node.items) count += valuesIn(item);
    return count;
}

Problems keepCommentedOriginal(const std::filesystem::path& file) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(file, missing) ||
        std::filesystem::file_size(file, missing) > capacity::kTextBytes)
        return {};
    const std::string original = readTextFile(file);
    if (!hasJsonComments(original)) return {};
    for (int number = 1;; ++number) {
        std::filesystem::path copy = file;
        copy.replace_extension(number == 1 ? "commented" : fmt::format("commented-{}", number)) += file.extension();
        if (std::filesystem::exists(copy, missing) && readTextFile(copy) != original) continue;
        writeFile(copy, original);
        return {{Severity::Note, utf8(file), "",
                 fmt::format("is saved without its comments. The original is kept as {}.", utf8(copy.filename()))}};
    }
}

}  // namespace

std::string otherMeshKeys(const MeshSource& mesh) {
    const Project none;
    const std::filesystem::path folder;
    Writing writing{none, folder};
    Hull hull{mesh};
    JsonNode keys = KeyWriter(writing).written(hull);
    std::erase_if(keys.items, [](const JsonNode& key) {
        constexpr std::array kInColumns{"file", "part", "unit", "scale", "bow", "up", "z_down", "checksum"};
        return std::ranges::count(kInColumns, key.key) > 0;
    });
    return keys.items.empty() ? std::string() : oneLineJson(keys);
}

std::string projectText(const Project& project, const std::filesystem::path& folder) {
    return laidOutJson(treeOf(project, folder));
}

Problems writeProject(const Project& project, const std::filesystem::path& file) {
    const JsonNode root = treeOf(project, file.parent_path());
    const std::string text = laidOutJson(root);
    if (text.size() > capacity::kTextBytes || valuesIn(root) > capacity::kValues)
        throw InputError(utf8(file), "", "would be too large to open again, so it was not written. Remove some cases.");
    Problems notes = keepCommentedOriginal(file);
    writeFile(file, text);
    return notes;
}

}  // namespace floodline
