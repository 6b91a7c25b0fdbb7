#include <list>
#include <map>
#include <typeindex>

#include "app/cli/reference/Pages.h"
#include "model/project/Schema.h"

namespace floodline::cli {
namespace {

/// One kind of object, named after the first key that holds one.
struct KeySection {
    std::type_index type;
    std::string_view title;
    std::vector<std::string> rows;
};

/// Walks the schema as the reader and the writer do, and notes what it meets.
struct KeyLister {
    std::list<KeySection>& sections;
    KeySection* section = nullptr;
    std::size_t pass = 0;  ///< which of several keys that exclude each other it takes
    std::size_t next = 0;  ///< the row after that of the last key
    std::string prefix, version;
    std::string_view current;
    Project blank;

    /// Gives the title of the type's section.
    template <typename T>
    std::string_view list(std::string_view title, void (*describe)(KeyLister&, T&)) {
        const auto known = std::ranges::find(sections, std::type_index(typeid(T)), &KeySection::type);
        if (known != sections.end()) return known->title;
        KeySection* added = &sections.emplace_back(KeySection{typeid(T), title});
        for (std::size_t choice = allKeys<Measure>().size(); choice-- > 0;) {  // amounts are the longest choice
            KeyLister inner{sections, added, choice};
            T value{};
            describe(inner, value);
        }
        return title;
    }

    void add(const std::string& row) {
        auto place = std::ranges::find(section->rows, row);
        if (place == section->rows.end())
            place = section->rows.insert(section->rows.begin() + static_cast<long>(next), row);
        next = static_cast<std::size_t>(place - section->rows.begin()) + 1;
    }
    void add(const schema::Key& key, auto& value, const std::string& usual) {
        current = key.name;
        add(fmt::format("| `{}{}`{} | {} | {} | {} |\n", prefix, key.name, version, typeOf(value),
                        key.absent.empty() ? usual : key.absent, key.meaning));
    }

    void required(const schema::Key& key, auto& value) { add(key, value, "required"); }
    template <typename T>
    void optional(const schema::Key& key, T& value, const T& fallback = {}) {
        add(key, value, textOf(fallback));
    }
    static bool has(std::string_view /*key*/, bool /*held*/) { return true; }
    schema::KeyChoice oneOf(const schema::KeyNames& names, schema::KeyChoice /*held*/) const {
        return pass % names.size();
    }
    static void lacks(const schema::KeyNames& /*names*/) {}
    static void refuse(const std::string& /*message*/) {}
    const Project& project() const { return blank; }
    void since(int number, auto describe) {
        version = number > schema::kFirstVersion ? fmt::format(" (v{})", number) : "";
        describe();
        version.clear();
    }
    void group(std::string_view key, const Extras& /*extras*/, auto describe) {
        prefix = fmt::format("{}.", key);
        describe(*this);
        prefix.clear();
    }
    /// Takes the place of the schema's, so that a mesh's keys stand once.
    friend void describeMesh(KeyLister& keys, MeshSource& /*mesh*/) {
        keys.add(fmt::format("| `file`, … | | | The keys of a [mesh](#{}) |\n",
                             keys.list<MeshSource>("mesh", schema::describeMesh)));
    }

    template <typename T>
    static std::string textOf(const T& value) {
        if constexpr (std::is_arithmetic_v<T>) return fmt::format("{}", value);
        if constexpr (std::is_enum_v<T>) return fmt::format("`{}`", keyOf(value));
        if constexpr (std::is_same_v<T, FillMoment>) return textOf(std::get<MomentKind>(value));
        return {};
    }

    template <typename T>
    std::string typeOf(std::optional<T>& value) {
        return typeOf(schema::as(value));
    }
    template <typename T>
    std::string typeOf(std::vector<T>& values) {
        return "list of " + typeOf(values.emplace_back());
    }
    template <typename T>
    std::string typeOf(T& /*value*/) {
        static const std::map<std::type_index, std::string> kPlain{
            {typeid(bool), "boolean"},
            {typeid(int), "integer"},
            {typeid(double), "number"},
            {typeid(std::string), "text"},
            {typeid(std::filesystem::path), "path"},
            {typeid(Vec3), "point"},
            {typeid(Boundary), "limit"},
            {typeid(Extent), "2 limits"},
            {typeid(PointLimits), "3 limits"},
            {typeid(Space), "compartment, `sea`, `air`"},
            {typeid(FillMoment), "number, " + codeList(allKeys<MomentKind>())}};
        if constexpr (schema::Described<T>)
            return fmt::format("[{0}](#{0})",
                               list<T>(std::is_same_v<T, Weight> ? "weights" : current, schema::describe));
        else if constexpr (std::is_enum_v<T>)
            return codeList(allKeys<T>());
        else if constexpr (requires { T::text; })
            return "id";
        else
            return kPlain.at(typeid(T));
    }
};

}  // namespace

std::string projectPage() {
    std::list<KeySection> sections;
    KeyLister{sections}.list<Project>("Top level", schema::describe);
    std::string text =
        "Values are in metres and tonnes unless a row says otherwise. A point is `[x, y, z]`, and a limit a number or "
        "a\n"
        "text such as `#42+0.3` or `Tank top`; see [the project file](project-file.md). A key that is not required "
        "may\n"
        "be left out or `null`. `a.b` is the key `b` of the object `a`, and v2 marks what version 1 lacks.\n";
    for (const KeySection& section : sections)
        text += fmt::format("\n## {}\n\n| Key | Type | Default | Meaning |\n|---|---|---|---|\n{}", section.title,
                            fmt::join(section.rows, ""));
    text += "\n## Permeabilities\n\nBy purpose, after SOLAS II-1, regulation 7-3; for cargo, at the deepest draft.\n\n";
    for (const auto& name : namesOf(Purpose{}))
        text += fmt::format("- `{}`: {:.2f}\n", name.key, permeabilityOf(name.value));
    return text;
}

}  // namespace floodline::cli
