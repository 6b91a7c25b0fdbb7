// Imported meshes, read once for as long as their files stay the same.
#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <tuple>
#include "model/formats/ImportMesh.h"

namespace floodline {

/// Results by their inputs, kept from one build to the next for as long as each build asks for them.
template <typename Key, typename Value>
class Memo {
public:
    /// Default-constructed if the key is new. The reference holds until a sweep removes it.
    Value& operator[](const Key& key) {
        auto found = std::ranges::find(m_earlier, key, &Entry::key);
        if (found != m_earlier.end()) {
            m_used.splice(m_used.end(), m_earlier, found);
            return found->value;
        }
        found = std::ranges::find(m_used, key, &Entry::key);
        return found != m_used.end() ? found->value : m_used.emplace_back(Entry{key, {}}).value;
    }

    /// Forgets what has not been asked for since the last sweep.
    void sweep() {
        m_earlier = std::move(m_used);
        m_used.clear();
    }

private:
    struct Entry {
        Key key;
        Value value;
    };
    std::list<Entry> m_earlier, m_used;
};

class MeshFiles {
public:
    /// A file that cannot be read or closed comes back with an error among its problems.
    std::shared_ptr<const ImportedMesh> get(const MeshSource& source, MeshRole role, const Progress& progress);
    void sweep() { m_meshes.sweep(); }

private:
    using Key = std::tuple<MeshSource, MeshRole, std::filesystem::file_time_type, std::uintmax_t>;
    Memo<Key, std::shared_ptr<const ImportedMesh>> m_meshes;
};

/// The mesh's repairs, as notes, and its problems, which point into the mesh that `pointer` names.
Problems problemsOf(const ImportedMesh& mesh, const MeshSource& source, const std::string& owner,
                    const std::string& pointer);

}  // namespace floodline
