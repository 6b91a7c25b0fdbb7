#include "model/sheets/CompartmentFinder.h"

#include "model/text/Spelling.h"
#include "model/text/Words.h"

namespace floodline {

CompartmentFinder::CompartmentFinder(std::span<const Compartment> compartments) {
    const auto add = [](Index& index, const std::string& key, const CompartmentId& id) {
        if (const auto [entry, isNew] = index.emplace(key, id); !isNew) entry->second.reset();
    };
    for (const Compartment& compartment : compartments) {
        m_exact.emplace(compartment.id.text, compartment.id);
        add(m_looseIds, bareWords(compartment.id.text), compartment.id);
        add(m_looseNames, bareWords(compartment.name), compartment.id);
    }
}

std::optional<CompartmentId> CompartmentFinder::find(std::string_view text) const {
    if (const auto exact = m_exact.find(std::string(text)); exact != m_exact.end()) return exact->second;
    const std::string words = bareWords(text);
    if (words.empty()) return std::nullopt;
    for (const Index* index : {&m_looseIds, &m_looseNames})
        if (const auto found = index->find(words); found != index->end()) return found->second;
    return std::nullopt;
}

}  // namespace floodline
