#pragma once

#include <algorithm>
#include <string>
#include <vector>
#include "model/project/Ids.h"
#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/editors/Models.h"

namespace floodline {

/// An item known by its id, whose place is remembered, since a table asks for it at every cell.
template <typename Item>
class Tracked {
public:
    using ItemId = decltype(Item::id);

    const ItemId& id() const { return m_id; }

    /// Writes nothing while the item stays where it is, so another thread may go on reading.
    void track(const std::vector<Item>& items, const ItemId& id) {
        if (id != m_id) m_id = id;
        const Item* item = in(items);
        if (item && item != items.data() + m_place) m_place = item - items.data();
    }

    /// Null if it is not among them.
    const Item* in(const std::vector<Item>& items) const {
        return m_place < items.size() && items[m_place].id == m_id ? &items[m_place] : findById(items, m_id);
    }

    /// Such as "/cases/3" followed by `rest`; empty if it is not among them.
    std::string pointer(const std::vector<Item>& items, const std::string& list, const std::string& rest) const {
        const Item* item = in(items);
        return item ? list + "/" + std::to_string(item - items.data()) + rest : std::string();
    }

private:
    ItemId m_id;
    std::size_t m_place = 0;
};

/// Where each owner keeps a kind of list. Null for an owner that has none.
template <typename Row>
struct ListHomes {
    std::string key;  ///< in the project file
    std::vector<Row> Case::*ofCase = nullptr;
    std::vector<Row> Condition::*ofCondition = nullptr;
    Watched<std::vector<Row>> Project::*ofShip = nullptr;
    std::vector<Row> Particulars::*ofParticulars = nullptr;  ///< in place of that
};

/// A list of the ship, or of whichever condition or case is current.
template <typename Row>
class OwnedList : public ListModel<Row> {
public:
    OwnedList(Workspace& workspace, ListOwner owner, ListHomes<Row> homes, QString title, QString noun)
        : ListModel<Row>(workspace, std::move(title), std::move(noun), nullptr),
          m_owner(owner),
          m_homes(std::move(homes)) {
        QObject::connect(&workspace.selection, &Selection::currentChanged, this, [this] {
            const CaseKey& current = this->workspace().selection.current();
            if ((m_owner == ListOwner::Case && current.damageCase != m_case.id()) ||
                (m_owner == ListOwner::Condition && current.condition != m_condition.id()))
                this->restart();
        });
    }

protected:
    ListOwner owner() const { return m_owner; }
    const ConditionId& conditionId() const { return m_condition.id(); }
    const Case* caseIn(const Project& project) const { return m_case.in(project.cases()); }

    void prepare() override {
        const CaseKey& current = this->workspace().selection.current();
        if (m_owner == ListOwner::Case) m_case.track(this->project().cases(), current.damageCase);
        if (m_owner == ListOwner::Condition) m_condition.track(this->project().conditions(), current.condition);
    }

    const std::vector<Row>* list(const Project& project) const override {
        if (m_owner == ListOwner::Ship)
            return m_homes.ofShip ? &(project.*m_homes.ofShip)() : &(project.particulars().*m_homes.ofParticulars);
        if (const Case* found = m_owner == ListOwner::Case ? caseIn(project) : nullptr)
            return &(found->*m_homes.ofCase);
        const Condition* found = m_owner == ListOwner::Condition ? m_condition.in(project.conditions()) : nullptr;
        return found ? &(found->*m_homes.ofCondition) : nullptr;
    }

    void provideList(Project& /*project*/) const override {
        refuse(m_owner == ListOwner::Case ? "Add a case first." : "Add a loading condition first.");
    }

    std::string listPointer() const override {
        if (m_owner == ListOwner::Ship) return m_homes.ofShip ? "/lightship" : "/particulars/" + m_homes.key;
        const std::string rest = "/" + m_homes.key;
        return m_owner == ListOwner::Case ? m_case.pointer(this->project().cases(), "/cases", rest)
                                          : m_condition.pointer(this->project().conditions(), "/conditions", rest);
    }

private:
    ListOwner m_owner;
    ListHomes<Row> m_homes;
    Tracked<Condition> m_condition;
    Tracked<Case> m_case;
};

template <typename Row>
bool listsCompartment(const std::vector<Row>& rows, const CompartmentId& compartment) {
    return std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return row.compartment == compartment; });
}

/// The compartment that a row is about. `isTaken` tells whether another row has a compartment that may be listed only
/// once.
template <typename Row>
GridField<Row> compartmentField(std::function<bool(const Project&, const CompartmentId&)> isTaken = {}) {
    return {{.column = {"compartment", "Compartment"},
             .pointer = "/compartment",
             .kind = FieldKind::Choice,
             .suggestions = compartmentIdsOf},
            [](const Row& row, const Project&) -> Cell { return row.compartment.text; },
            [isTaken = std::move(isTaken)](Row& row, const Input& input, Project& project) {
                const CompartmentId compartment = compartmentTyped(input, project);
                if (compartment != row.compartment && isTaken && isTaken(project, compartment))
                    refuse("'" + compartment.text + "' is already in this list. Change its own row.");
                row.compartment = compartment;
            },
            [](const Row& row, const Project& project) { return compartmentLook(row.compartment, project); }};
}

}  // namespace floodline
