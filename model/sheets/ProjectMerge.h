// Which items of a project the rows of an import stand for, and what has become of them.
#pragma once

#include <map>
#include <set>
#include <string>

#include "model/sheets/ImportTables.h"

namespace floodline {

/// An item for a reader to write to. The reference holds until the next one is asked for.
template <typename Item>
struct Slot {
    Item& item;
    bool isBlank = false;  ///< it has only its name, so the row must give all the rest
};

/// Names match exactly, or else in any letter case.
class ProjectMerge {
public:
    ProjectMerge(Project& project, MergeMode mode) : m_project(project), m_before(project), m_mode(mode) {}

    const Project& project() const { return m_project; }
    /// For the liquids, which are only ever added to, and for the lists of strength, whose rows have no names.
    Project& project() { return m_project; }

    Slot<Compartment> compartment(const CompartmentId& id);
    Slot<Case> damageCase(const CaseId& id);
    /// Its index; it is made if the project lacks it. Unless `isExact`, letter case and spacing do not count.
    std::size_t condition(const ConditionId& id, bool isExact);
    Condition& conditionAt(std::size_t index) { return m_project.conditions()[index]; }
    /// Of the lightship, if there is no condition. Names may repeat: the nth row of a name stands for the nth weight.
    Slot<Weight> weight(std::optional<std::size_t> condition, const std::string& name);
    Slot<Windage> windage(std::size_t condition, const std::string& name);
    Slot<Fill> fill(std::size_t condition, const CompartmentId& compartment);
    Slot<BulkCargo> bulk(std::size_t condition, const CompartmentId& hold);
    /// The tables give the ship herself for this condition, so a stand-in for her goes.
    void dropStandIns(std::size_t condition) { m_withOwnShip.insert(condition); }

    /// Removes what is to go, and tells of every list that was written to.
    Problems finish();

private:
    enum class List { Compartments, Lightship, Weights, Fills, Windage, Cases, Bulk };
    struct ListState {
        std::multimap<std::string, std::size_t> exact, folded;  ///< the items that a row may still stand for
        std::set<std::size_t> written;
    };

    template <typename Item>
    Slot<Item> slot(List list, std::size_t condition, std::vector<Item>& items, Item blank);
    /// Returns the indices of the items to remove, rising.
    template <typename Item>
    std::vector<std::size_t> review(List list, std::size_t condition, const std::vector<Item>& before,
                                    const std::vector<Item>& after);
    void reviewCondition(std::size_t index);
    void reviewWeights(List list, std::size_t condition, const std::vector<Weight>& before, std::vector<Weight>& after);
    std::string titleOf(List list, std::size_t condition) const;

    Project& m_project;
    const Project m_before;
    MergeMode m_mode;
    std::map<std::pair<List, std::size_t>, ListState> m_lists;
    std::set<std::size_t> m_withOwnShip;
    Problems m_report;
};

/// The readers. Each returns its notes.
Problems importCompartments(const TextGrid& grid, ProjectMerge& merge, const ShipMeasures* ship);
Problems importLoads(const TextGrid& grid, InputTable table, const ConditionId& otherwise, ProjectMerge& merge,
                     const ShipMeasures* ship);
Problems importCases(const TextGrid& grid, ProjectMerge& merge, const ShipMeasures* ship);
/// These two replace the lightship's distribution, and the limits of each service that the table has rows for.
Problems importDistribution(const TextGrid& grid, Strength& strength, const ShipMeasures* ship);
Problems importStrengthLimits(const TextGrid& grid, Strength& strength, const ShipMeasures* ship);

std::span<const ColumnSpec> distributionColumns();
std::span<const ColumnSpec> strengthLimitColumns();
std::span<const ColumnSpec> compartmentColumns();
std::span<const ColumnSpec> caseListColumns();

}  // namespace floodline
