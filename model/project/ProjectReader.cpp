#include <fmt/format.h>

#include <type_traits>

#include "model/core/Files.h"
#include "model/core/Zip.h"
#include "model/project/LinkedFiles.h"
#include "model/project/ProjectFile.h"
#include "model/project/References.h"
#include "model/project/Schema.h"
#include "model/text/Encoding.h"
#include "model/text/Json.h"
#include "model/text/Spelling.h"

namespace floodline {
namespace {

using JsonKind = JsonNode::Kind;

constexpr std::size_t kMostFileProblems = 100;  ///< of each severity

struct Reading {
    Project project;
    Problems problems;
    std::size_t errors = 0, warnings = 0;
};

/// One value of the file, and the way to it.
class KeyReader {
public:
    KeyReader(const JsonNode& node, const KeyReader* parent, Reading& reading)
        : m_node(node), m_parent(parent), m_reading(reading) {}

    const Project& project() const { return m_reading.project; }

    template <typename T>
    void required(const schema::Key& key, T& value) {
        if (const JsonNode* node = ask(key))
            child(*node).read(value);
        else
            lacks({key});
    }

    template <typename T>
    void optional(const schema::Key& key, T& value, const T& /*fallback*/ = {}) {
        if (has(key, false)) required(key, value);
    }

    bool has(std::string_view key, bool /*held*/) {
        const JsonNode* node = ask(key);
        return node != nullptr && node->kind != JsonKind::Null;
    }

    schema::KeyChoice oneOf(const schema::KeyNames& names, schema::KeyChoice /*held*/) {
        schema::KeyChoice given;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (!has(names[i], false)) continue;
            if (given)
                report(Severity::Error,
                       fmt::format("has both '{}' and '{}'. Keep one of them.", names[*given], names[i]));
            else
                given = i;
        }
        return given;
    }

    void lacks(const schema::KeyNames& names) {
        report(Severity::Error, fmt::format("the key {} is missing. Add it.", alternatives(names)));
    }

    void refuse(std::string message) { report(Severity::Error, std::move(message)); }

    /// A key is read whichever version the file claims.
    template <typename Describe>
    static void since(int /*version*/, Describe describe) {
        describe();
    }

    template <typename Describe>
    void group(std::string_view key, Extras& extras, Describe describe) {
        if (!has(key, false)) return;
        KeyReader inner = child(*ask(key));
        if (!inner.expect(JsonKind::Object, "an object in { }")) return;
        describe(inner);
        inner.keepUnknown(extras, key);
    }

    template <schema::Described T>
    void read(T& value) {
        if (!expect(JsonKind::Object, "an object in { }")) return;
        schema::describe(*this, value);
        keepUnknown(value.extras, {});
    }

private:
    KeyReader child(const JsonNode& node) const { return {node, this, m_reading}; }

    const JsonNode* ask(std::string_view key) {
        m_asked.push_back(key);
        m_taken.push_back(m_node.find(key));
        return m_taken.back();
    }

    void read(bool& value) {
        if (expect(JsonKind::Boolean, "true or false")) value = m_node.text == "true";
    }
    void read(double& value) {
        if (expect(JsonKind::Number, "a number")) value = m_node.number;
    }
    void read(int& value) {
        const bool whole = m_node.number == std::trunc(m_node.number) &&
                           m_node.number >= std::numeric_limits<int>::min() &&
                           m_node.number <= std::numeric_limits<int>::max();
        if (expect(m_node.kind == JsonKind::Number && whole, "a whole number of up to nine digits"))
            value = static_cast<int>(m_node.number);
    }
    void read(std::string& value) {
        if (expect(JsonKind::Text, "a text in double quotes")) value = m_node.text;
    }
    template <typename Tag>
    void read(Id<Tag>& id) {
        read(id.text);
    }

    void read(std::filesystem::path& path) {
        if (!expect(JsonKind::Text, "a path in double quotes")) return;
        const FoundPath found = pathFromStored(m_node.text, project().file.parent_path());
        path = found.path;
        if (found.guessed)
            report(Severity::Warning,
                   fmt::format("'{}' is not on this computer, so '{}' is used. Check that it is the same file.",
                               m_node.text, utf8(path)));
    }

    void read(Vec3& point) {
        if (!expect(m_node.kind == JsonKind::List && m_node.items.size() == 3, "a list of three numbers, [x, y, z]"))
            return;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
            child(m_node.items[static_cast<std::size_t>(axis)]).read(point[axis]);
    }

    void read(Boundary& limit) {
        if (m_node.kind == JsonKind::Text)
            limit = m_node.text;
        else if (expect(JsonKind::Number, "a number, or a frame or a bulkhead in double quotes"))
            limit = m_node.number;
    }

    void read(FillMoment& moment) {
        const std::optional<MomentKind> kind = enumNamed<MomentKind>(m_node.text);
        if (kind && m_node.kind == JsonKind::Text)
            moment = *kind;
        else if (expect(JsonKind::Number, "'actual', 'greatest' or a number of t·m"))
            moment = m_node.number;
    }

    void read(PointLimits& point) {
        if (!expect(m_node.kind == JsonKind::List && m_node.items.size() == 3, "a list of three values, [x, y, z]"))
            return;
        for (std::size_t i = 0; i < point.size(); ++i) {
            KeyReader value = child(m_node.items[i]);
            value.read(point[i]);
            value.expect(point[i] != Boundary(""), "a number, a frame or a bulkhead");
        }
    }

    void read(Extent& extent) {
        if (!expect(m_node.kind == JsonKind::List && m_node.items.size() == 2, "a list of two limits, [from, to]"))
            return;
        child(m_node.items[0]).read(extent.from);
        child(m_node.items[1]).read(extent.to);
    }

    void read(Space& space) {
        CompartmentId compartment;
        read(compartment);
        space = compartment;
        for (const EnumName<Outside>& outside : namesOf(Outside{}))
            if (compartment.text == outside.key) space = outside.value;
    }

    template <typename Enum>
    requires std::is_enum_v<Enum>
    void read(Enum& value) {
        const std::optional<Enum> named = m_node.kind == JsonKind::Text ? enumNamed<Enum>(m_node.text) : std::nullopt;
        if (named) {
            value = *named;
            return;
        }
        expect(false, alternatives(allKeys<Enum>()));
    }

    template <typename T>
    void read(std::optional<T>& value) {
        if (m_node.kind != JsonKind::Null) read(value.emplace());
    }

    template <typename T>
    void read(std::vector<T>& values) {
        if (!expect(JsonKind::List, "a list in [ ]")) return;
        for (const JsonNode& item : m_node.items) child(item).read(values.emplace_back());
    }

    bool expect(JsonKind kind, std::string_view wanted) { return expect(m_node.kind == kind, wanted); }
    bool expect(bool isRight, std::string_view wanted) {
        if (isRight) return true;
        std::string found = oneLineJson(m_node);
        if (found.size() > 60)
            found = m_node.kind == JsonKind::List     ? "this list"
                    : m_node.kind == JsonKind::Object ? "an object"
                                                      : "this text";
        report(Severity::Error, fmt::format("must be {}, not {}.", wanted, found));
        return false;
    }

    void keepUnknown(Extras& extras, std::string_view within) {
        for (const JsonNode& item : m_node.items) {
            if (std::ranges::find(m_taken, &item) != m_taken.end()) continue;
            extras.push_back({item.key, oneLineJson(item), std::string(within)});
            // Beside "name", a "name2" is the user's own. A list or a number that is passed over changes her results.
            const std::optional<std::string_view> meant = nearestName(item.key, m_asked);
            if (meant && (m_node.find(*meant) == nullptr || item.kind != JsonKind::Text))
                child(item).report(
                    Severity::Error,
                    fmt::format("the key '{}' is unknown here. Did you mean '{}'? Correct it or, if it is "
                                "your own, give it a name that is less like ours.",
                                item.key, *meant));
            else
                child(item).report(
                    Severity::Warning,
                    fmt::format("the key '{}' is unknown here. It has no effect, and is kept when saving.", item.key));
        }
    }

    bool isListItem() const { return m_parent != nullptr && m_parent->m_node.kind == JsonKind::List; }
    std::string index() const { return std::to_string(&m_node - m_parent->m_node.items.data()); }

    /// Such as "compartments['wing'].shape.box.x[0]".
    std::string trail() const {
        if (m_parent == nullptr) return {};
        const std::string above = m_parent->trail();
        if (!isListItem()) return above.empty() ? m_node.key : above + "." + m_node.key;
        for (const char* key : {"id", "name", "compartment"})
            if (const JsonNode* name = m_node.find(key); name != nullptr && name->kind == JsonKind::Text)
                return fmt::format("{}['{}']", above, name->text);
        return fmt::format("{}[{}]", above, index());
    }

    std::string pointer() const {
        if (m_parent == nullptr) return {};
        std::string text = m_parent->pointer() + "/";
        for (const char c : isListItem() ? index() : m_node.key)
            text += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
        return text;
    }

    void report(Severity severity, std::string message) const {
        std::size_t& count = severity == Severity::Error ? m_reading.errors : m_reading.warnings;
        // A key that every row has would bury the rest; past the limit, only what is new is told.
        if (++count > kMostFileProblems &&
            (count > 100 * kMostFileProblems ||
             std::ranges::find(m_reading.problems, message, &Problem::message) != m_reading.problems.end()))
            return;
        const std::string place = fmt::format("line {}{}{}", m_node.line, m_parent == nullptr ? "" : ", ", trail());
        m_reading.problems.push_back({severity, utf8(project().file), place, std::move(message), pointer()});
    }

    const JsonNode& m_node;
    const KeyReader* m_parent;
    Reading& m_reading;
    schema::KeyNames m_asked;
    std::vector<const JsonNode*> m_taken;  ///< for each key that was asked for; null if the file lacks it
};

void checkFormatAndVersion(const JsonNode& root, const std::string& file) {
    const auto refusal = [&](const JsonNode& node, const char* pointer, const std::string& message) {
        return InputError(Problems{{Severity::Error, file, fmt::format("line {}", node.line), message, pointer}});
    };
    const JsonNode* format = root.find("format");
    if (format == nullptr || format->text != schema::kFormat)
        throw refusal(
            format == nullptr ? root : *format, "/format",
            R"(this is not a Floodline project, which has "format": "floodline". Choose another file, or add that key.)");
    const JsonNode* version = root.find("version");
    if (version == nullptr || version->kind != JsonKind::Number) return;
    for (int known = schema::kFirstVersion; known <= schema::kLastVersion; ++known)
        if (version->number == known) return;
    throw refusal(
        *version, "/version",
        version->number > schema::kLastVersion
            ? fmt::format(
                  "the file has version {}, and this program reads up to version {}. Install a newer Floodline.",
                  version->text, schema::kLastVersion)
            : fmt::format("there is no version {} of the format. Write {}.", version->text, schema::kLastVersion));
}

}  // namespace

MeshSource withOtherMeshKeys(const MeshSource& mesh, std::string_view json) {
    JsonNode keys = parseJson(std::string(json.empty() ? "{}" : json), {});
    keys.items.push_back({.kind = JsonKind::Text, .key = "file"});
    Reading reading;
    Hull hull;
    KeyReader(keys, nullptr, reading).read(hull);
    std::erase_if(reading.problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (reading.errors > 0) throw InputError(std::move(reading.problems));
    MeshSource read = std::get<MeshSource>(hull.form);
    std::tie(read.file, read.part, read.unit, read.scale, read.bow, read.up, read.checksum) =
        std::tie(mesh.file, mesh.part, mesh.unit, mesh.scale, mesh.bow, mesh.up, mesh.checksum);
    read.extras = mesh.extras;
    return read;
}

LoadedProject readProject(const std::filesystem::path& file) {
    LoadedProject loaded = parseProject(readTextFile(file), file);
    const Problems changes = changedFiles(loaded.project);
    loaded.problems.insert(loaded.problems.end(), changes.begin(), changes.end());
    return loaded;
}

LoadedProject parseProject(std::string_view bytes, const std::filesystem::path& file) {
    if (isZip(bytes))
        throw InputError(utf8(file), "", "is a zip archive. Unpack it, and open the .floodline file inside.");
    std::string text = decodeText(bytes, {}, utf8(file), "Save the project as UTF-8 in a text editor.");
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos)
        throw InputError(utf8(file), "", "is empty. Choose another file, or restore this one.");
    if (text[start] != '{' && text[start] != '/')
        throw InputError(
            utf8(file), "line 1, column 1",
            "this is not a Floodline project, which starts with '{'. If it is a hull, import it to make a project.");
    const JsonNode root = parseJson(std::move(text), utf8(file));
    checkFormatAndVersion(root, utf8(file));

    Reading reading{.project = {.file = file}};
    KeyReader(root, nullptr, reading).read(reading.project);
    if (reading.errors > 0) throw InputError(std::move(reading.problems));
    followReferences(reading.project);
    return {std::move(reading.project), std::move(reading.problems)};
}

}  // namespace floodline
