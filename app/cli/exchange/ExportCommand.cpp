#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/Command.h"
#include "app/cli/ShipInput.h"
#include "compute/export/ExportGeometry.h"
#include "compute/export/InputTables.h"
#include "model/core/Files.h"

namespace floodline::cli {
namespace {

Table exportSummary(const std::vector<ExportBody>& bodies) {
    constexpr std::array kKinds{"hull", "room", "liquid"};
    Table table{.key = "bodies", .title = "Exported bodies"};
    table.columns = {{"body", "Body", "", 0},
                     {"name", "Name"},
                     {"kind", "Kind"},
                     {"triangles", "Triangles", "", 0},
                     {"volume_m3", "Volume", "m³"}};
    for (const ExportBody& body : bodies)
        table.rows.push_back({static_cast<double>(table.rows.size()), body.name,
                              kKinds[static_cast<std::size_t>(body.kind)],
                              static_cast<double>(body.mesh.triangles.size()), body.volume});
    return table;
}

class ExportCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"FILE", "", "A project, or a hull to write as it is repaired", &m_file, {}, true},
                {"--hull", "", "Write the hull (default: the hull, the compartments and a case's liquids)", &m_hull},
                {"--rooms", "", "Write the compartments", &m_writesCompartments},
                {"--liquids", "", "Write the liquids of a solved case", &m_liquids},
                {"--compartment", "ID", "Only these compartments and their liquids", &m_compartments},
                {"--condition", "ID", "The condition to solve; needed if there are several", &m_condition},
                {"--case", "ID", "The case to solve (default: intact)", &m_case},
                {"--heel", "DEGREES", "Hold her at this heel, instead of in equilibrium", &m_heel},
                {"--earth-axes", "", "Heel and trim the bodies, with the sea at z = 0", &m_earthAxes},
                {"--table",
                 "",
                 "Write this table of the project instead, as import reads it (default for a workbook: all)",
                 &m_table,
                 {"rooms", "weights", "fills", "cases", "distribution", "limits"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        if (!m_table.empty() || invocation.format == Format::Xlsx) return writeTable(invocation);
        if (!invocation.output)
            throw InputError("", "-o", "must name the file to write, such as -o ship.stl or -o ship.vtp.");
        const std::shared_ptr<const Ship> ship = openProjectOrHull(m_file, invocation);

        std::optional<Pose> pose;
        if (m_liquids || m_earthAxes || m_heel || !m_condition.empty() || !m_case.empty()) {
            pose = solvedPose(*ship, invocation);
            if (!pose) return ExitStatus::Failed;
        }
        const bool all = !m_hull && !m_writesCompartments && !m_liquids;
        std::vector<ExportBody> bodies = exportBodies(
            *ship, pose,
            {m_hull || (all && m_compartments.empty()), m_writesCompartments || all, m_liquids || all, m_earthAxes});
        keepChosenCompartments(bodies, *ship);
        writeBodies(bodies, *invocation.output);
        tell(exportWarnings(bodies, utf8(*invocation.output)));

        Invocation toTerminal = invocation;
        toTerminal.output.reset();
        toTerminal.write(std::vector{exportSummary(bodies)});
        return ExitStatus::Computed;
    }

private:
    ExitStatus writeTable(Invocation invocation) const {
        const std::filesystem::path output = invocation.output.value_or(std::filesystem::path());
        if (!namesProject(m_file)) throw InputError(m_file, "--table", "needs a project. Make one with import.");
        if (namesProject(utf8(output)))
            throw InputError(utf8(output), "-o", "names a project. Choose a .csv or .xlsx file.");
        const Project project = loadProject(m_file, invocation);
        if (invocation.format == Format::Table) invocation.format = Format::Csv;
        std::vector<Table> tables = inputTables(project, output.parent_path());
        std::erase_if(tables, [&](const Table& table) { return !m_table.empty() && table.key != m_table; });
        if (tables.empty())
            throw InputError(m_file, "--table " + m_table, "has no rows in this project. Import some first.");
        invocation.write(tables);
        return ExitStatus::Computed;
    }

    ConditionId chosenCondition(const Project& project) const {
        if (!m_condition.empty()) return {m_condition};
        if (project.conditions().size() == 1) return project.conditions().front().id;
        std::vector<std::string_view> ids;
        for (const Condition& condition : project.conditions()) ids.push_back(condition.id.text);
        throw InputError(m_file, "--condition",
                         ids.empty() ? "there is no loading condition to solve. Add one with import."
                                     : fmt::format("is needed. Choose one of '{}'.", fmt::join(ids, "', '")));
    }

    /// Nothing if the solve did not converge.
    std::optional<Pose> solvedPose(const Ship& ship, const Invocation& invocation) const {
        const ConditionId condition = chosenCondition(*ship.project);
        const CaseId damageCase{m_case.empty() ? "intact" : m_case};
        const std::string place = fmt::format("condition '{}', case '{}'", condition.text, damageCase.text);
        if (m_heel) {
            std::optional<Pose> held = poseAt(ship, condition, damageCase, radians(*m_heel));
            if (!held) throw InputError(m_file, place, "she cannot float at that heel. Choose another case or heel.");
            return held;
        }
        Solver solver(invocation.solver);
        const Study study =
            solveStudy(ship, {.conditions = {condition}, .cases = {damageCase}, .measureCurves = false}, solver);
        const CaseResult& result = study.results.front();
        tell(result.warnings);
        if (result.floating.status == FloatStatus::Sunk)
            throw InputError(m_file, place, "she sinks, so her liquids have no levels. Choose another case.");
        if (result.floating.status == FloatStatus::Capsized)
            throw InputError(m_file, place,
                             "she capsizes, so she has no equilibrium. Hold her at an angle with --heel.");
        if (!result.pose) tell({{Severity::Error, m_file, place, "the solve did not converge."}});
        return result.pose;
    }

    void keepChosenCompartments(std::vector<ExportBody>& bodies, const Ship& ship) const {
        if (m_compartments.empty()) return;
        std::vector<CompartmentId> chosen;
        for (const std::string& id : m_compartments)
            chosen.push_back(ship.project->compartments[ship.compartmentNamed({id})].id);
        std::erase_if(bodies, [&](const ExportBody& body) {
            return body.kind != BodyKind::Hull && std::ranges::count(chosen, body.compartment) == 0;
        });
    }

    std::string m_file, m_condition, m_case, m_table;
    std::vector<std::string> m_compartments;
    std::optional<double> m_heel;
    bool m_hull = false, m_writesCompartments = false, m_liquids = false, m_earthAxes = false;
};

const bool kExportRegistered = registerCommand({
    .name = "export",
    .summary = "Write the hull, compartments and liquids as STL or VTK, or the tables of input as CSV or a workbook",
    .examples = "  floodline-cli export ship.floodline --hull -o hull.stl\n"
                "  floodline-cli export ship.floodline --condition arrival --case hold2 --earth-axes -o hold2.vtp\n"
                "  floodline-cli export ship.floodline --table cases -o cases.csv\n"
                "  floodline-cli export ship.floodline -o tables.xlsx",
    .rank = 75,
    .shared = {.solves = true, .readsMesh = true},
    .make = [] { return std::make_unique<ExportCommand>(); },
});

}  // namespace
}  // namespace floodline::cli
