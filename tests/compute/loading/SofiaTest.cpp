// The general cargo ship Sofia, entered item by item, against her approved conditions. The tolerances are those of IACS
// UR L5, of which the greater applies.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "compute/criteria/Assess.h"
#include "compute/ship/Fills.h"
#include "compute/stability/tables/CaseTables.h"
#include "model/project/ProjectFile.h"
#include "model/sheets/ImportTables.h"
#include "tests/support/Barges.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

/// A row of one of her tables, by the titles.
struct Published {
    std::map<std::string, std::string> cells;

    const std::string& text(const std::string& title) const { return cells.at(title); }
    double operator[](const std::string& title) const { return QString::fromStdString(text(title)).toDouble(); }
};

TextGrid sofiaGrid(const std::string& name, const TableChoices& choices = {}) {
    return readGrid(referenceFile("ships/sofia/" + name + ".csv"), choices);
}

std::vector<Published> published(const std::string& name) {
    const TextGrid grid = sofiaGrid(name);
    std::vector<Published> rows(grid.rows.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < grid.rows[0].size(); ++column)
            rows[row].cells.emplace(grid.rows[0][column], grid.cell(row + 1, column));
    return rows;
}

/// Her own tables, read by the program's importer. Bulk cargo and ice are calculated, and so leave her weights.
void enterLoads(Project& project) {
    for (Condition& condition : project.conditions())
        condition = {.id = condition.id, .freeSurface = condition.freeSurface};
    TableImport import(project);
    import.add(InputTable::Weights, sofiaGrid("input/weights"));
    import.add(InputTable::Fills, sofiaGrid("input/fills"));
    import.add(InputTable::Loading, sofiaGrid("input/bulk_cargo", {.columns = { { "shifts", "ignore" } }}));
    import.add(InputTable::Distribution, sofiaGrid("input/lightship_distribution"));
    import.add(InputTable::Limits, sofiaGrid("input/strength_limits"));
    import.finish();
    for (Condition& condition : project.conditions()) {
        std::erase_if(condition.weights, [](const Weight& weight) { return weight.name.starts_with("Bulk in"); });
        if (std::erase_if(condition.weights, [](const Weight& weight) { return weight.name.starts_with("Ice on"); }) >
            0)
            condition.icing = Icing();
    }
}

/// The extents that are published for her two cranes do not hold their centres, so those are point loads.
void enterDecks(Project& project) {
    for (const Published& row : published("input/icing_areas"))
        project.particulars().exposedDecks.push_back(
            {row.text("name"),
             row["area_m2"],
             {row["lcg_m"], row["tcg_m"], row["vcg_m"]},
             row.text("name").starts_with("Crane") ? Extent() : Extent{row["x_aft_m"], row["x_forward_m"]}});
}

/// The last row of a tank's table, or else what its capacity factor gives; and at least what a condition has in it.
void enterCapacities(Project& project, ShipBuilder& builder) {
    std::map<std::string, double> tabulated;
    for (const Published& row : published("given/tanks")) tabulated[row.text("id")] = row["volume_m3"];
    const std::shared_ptr<const Ship> ship = builder.build(std::make_shared<const Project>(project));
    for (std::size_t index = 0; index < project.compartments.size(); ++index) {
        Compartment& tank = project.compartments[index];
        double capacity = tabulated.contains(tank.id.text) ? tabulated[tank.id.text]
                                                           : tank.capacityFactor * ship->compartment(index).volume();
        for (const Condition& condition : project.conditions())
            for (const Fill& fill : condition.fills)
                if (fill.compartment == tank.id) capacity = std::max(capacity, fill.amount.value / fill.density);
        tank.capacity = capacity;
    }
}

double tolerance(double approved, double percent, double least) {
    return std::max(0.01 * percent * std::abs(approved), least);
}

}  // namespace

class SofiaTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Ship> m_ship;
    std::map<std::string, std::map<std::string, double>> m_booklet;  ///< by condition and quantity

    SolvedBarge afloat(const std::string& condition, const std::vector<double>& heels = {0.0}) const {
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        return {
            m_ship,
            solveStudy(*m_ship, {.conditions = {{condition}}, .curve = heelsInDegrees(heels)}, solver).results.at(0)};
    }

    Table positionIn(const std::string& condition) const {
        return floatingPositionTable(*m_ship, afloat(condition).result);
    }

    /// Her own table of hydrostatics, between its rows at 4.3 and 4.5 m and its trims of 0 and −0.4 m.
    static double tabulatedKm(double draft, double trim) {
        std::map<std::pair<double, double>, double> km;
        for (const Published& row : published("given/hydrostatics"))
            km[{row["trim_m"], row["draft_m"]}] = row["km_t_m"];
        const auto at = [&](double column) {
            return std::lerp(km.at({column, 4.3}), km.at({column, 4.5}), (draft - 4.3) / 0.2);
        };
        return std::lerp(at(0.0), at(-0.4), trim / -0.4);
    }

private slots:
    void initTestCase() {
        REQUIRE_REFERENCE_DATA();
        Project project = readProject(referenceFile("ships/sofia/sofia.floodline")).project;
        enterLoads(project);
        enterDecks(project);
        ShipBuilder builder;
        enterCapacities(project, builder);
        m_ship = builder.build(std::make_shared<const Project>(project));
        for (const Published& row : published("given/conditions"))
            m_booklet[row.text("condition")][row.text("quantity")] = row["value"];
        QCOMPARE(m_booklet.size(), 4U);
    }

    void allSevenConditionsAreEnteredAndFloat() {
        for (const Problem& problem : m_ship->problems)
            QVERIFY2(problem.severity != Severity::Error, problem.message.c_str());
        QCOMPARE(m_ship->project->conditions().size(), 7U);
        for (const Condition& condition : m_ship->project->conditions())
            QCOMPARE_LT(std::abs(afloat(condition.id.text).heel()), 2.0);
        QCOMPARE(m_ship->project->strength().limits.size(), 12U);
        double lightship = 0.0;
        for (const LightshipStrip& strip : m_ship->project->strength().lightship) lightship += strip.mass;
        COMPARE_NEAR(lightship, 3230.55, 0.005);
    }

    void conditionsAgreeWithHerBooklet() {
        struct Quantity {
            const char *approved, *column;
            double percent, least;
        };
        constexpr Quantity kQuantities[] = {{"mass_t", "displacement_t", 2, 0},
                                            {"lcg_m", "lcg_m", 1, 0.5},
                                            {"tcg_m", "tcg_m", 0, 0.05},
                                            {"kg_m", "kg_m", 1, 0.05},
                                            {"draft_aft_m", "draft_aft_m", 1, 0.05},
                                            {"draft_forward_m", "draft_forward_m", 1, 0.05},
                                            {"heel_deg", "heel_deg", 0, 1},
                                            {"lcb_m", "lcb_m", 1, 0.5},
                                            {"lcf_m", "lcf_m", 1, 0.5},
                                            {"kb_m", "kb_m", 1, 0.05},
                                            {"km_t_m", "km_t_m", 1, 0.05},
                                            {"gm_m", "gm_t_m", 1, 0.05}};
        for (const auto& [condition, approved] : m_booklet) {
            const Table position = positionIn(condition);
            for (const Quantity& quantity : kQuantities) {
                const auto found = approved.find(quantity.approved);
                if (found == approved.end()) continue;
                const double ours = numberAt(position, quantity.column);
                if (condition == "c7" && found->first == "gm_m")
                    QEXPECT_FAIL("",
                                 "The published hull has a lower KM than her booklet: see ballastGmDiffersByTheHull",
                                 Continue);
                QVERIFY2(std::abs(ours - found->second) <= tolerance(found->second, quantity.percent, quantity.least),
                         fmt::format("{} {}: {} against {}", condition, found->first, ours, found->second).c_str());
            }
        }
    }

    /// In c1 they cost her 0.17 m, most of it in ballast tanks that are empty or nearly full.
    void greatestMomentsAreHers() {
        const double approved = m_booklet["c1"]["free_surface_correction_m"];
        COMPARE_NEAR(numberAt(positionIn("c1"), "free_surface_correction_m"), approved, tolerance(approved, 2, 0));
    }

    /// The published items of c7 weigh 10 t more than its displacement, and the published hull is not the yard's. With
    /// the KM of her own table, our KG gives her GM.
    void ballastGmDiffersByTheHull() {
        const std::map<std::string, double>& approved = m_booklet["c7"];
        const LoadTotals totals = totalsOf(*m_ship, conditionNamed(*m_ship->project, {"c7"}));
        COMPARE_NEAR(totals.mass - approved.at("mass_t"), 10.0, 0.5);
        COMPARE_NEAR(tabulatedKm(approved.at("draft_lcf_m"), approved.at("trim_m")) - present(totals.fluidVcg),
                     approved.at("gm_m"), 0.05);
    }

    void curvesAgreeWithHerBooklet() {
        for (const Published& row : published("given/gz")) {
            const std::string& condition = row.text("condition");
            const double heel = row["heel_deg"], ours = afloat(condition, {heel}).gz(0);
            if (condition == "c5" && heel == 60.0)
                QEXPECT_FAIL("", "Her ice and her buoyancy above the hatches are not published", Continue);
            QVERIFY2(std::abs(ours - row["gz_m"]) <= tolerance(row["gz_m"], 5, 0.05),
                     fmt::format("{} at {}°: {} against {}", condition, heel, ours, row["gz_m"]).c_str());
        }
    }

    void areasAgreeWithHerBooklet() {
        const std::vector<std::string> names{"is-general"};
        const std::vector<RowKey> rows{{{"c1"}, {"intact"}}, {{"c3"}, {"intact"}}};
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        const RuleSets rules = loadRuleSets(*m_ship->project, names);
        const Solved<CaseVerdicts> judged = assessCases(*m_ship, rules, rows, solver);
        int compared = 0;
        for (const CaseVerdicts& verdicts : judged.results) {
            const std::map<std::string, double>& approved = m_booklet[verdicts.condition.text];
            for (const CriterionLine& line : verdicts.assessments.at(0).lines) {
                const auto area = approved.find(rules.at(0)->criteria.at(line.criterion).id + "_m_rad");
                if (area == approved.end()) continue;
                COMPARE_NEAR(present(line.attained), area->second, tolerance(area->second, 5, 0.0012));
                ++compared;
            }
        }
        QCOMPARE(compared, 6);
    }
};

FLOODLINE_TEST(SofiaTest)
#include "SofiaTest.moc"
