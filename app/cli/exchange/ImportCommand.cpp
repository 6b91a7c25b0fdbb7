#include <fmt/format.h>

#include "app/cli/Command.h"
#include "app/cli/OutputGuard.h"
#include "app/cli/ShipInput.h"
#include "app/cli/exchange/TableArguments.h"
#include "compute/damage/CaseFollower.h"
#include "compute/ship/Fills.h"
#include "compute/ship/Ice.h"
#include "compute/stability/DraftSurvey.h"
#include "model/core/Files.h"
#include "model/core/Zip.h"
#include "model/formats/MeshFormats.h"
#include "model/formats/NewProject.h"
#include "model/project/LinkedFiles.h"
#include "model/project/ProjectFile.h"
#include "model/project/StandIns.h"

namespace floodline::cli {
namespace {

Table importSummary(const Project& project, const ShipGeometry& geometry, const std::filesystem::path& file,
                    const std::optional<std::string>& unitNotice, Format format) {
    const Vec3 size = boundsOf(*geometry.buoyant).size();
    Table table{.key = "project", .title = "Imported project", .rows = {{}}, .isRecord = true};
    const auto add = [&](Column column, Cell cell) {
        table.columns.push_back(std::move(column));
        table.rows.front().push_back(std::move(cell));
    };
    const auto count = [&](const char* key, const char* title, std::size_t n) {
        add({key, title, "", 0}, static_cast<double>(n));
    };
    if (unitNotice && format == Format::Table) table.title = *unitNotice;
    add({"file", "File"}, utf8(file));
    add({"name", "Name"}, project.name());
    add({"length_m", "Length", "m"}, size.x);
    add({"breadth_m", "Breadth", "m"}, size.y);
    add({"height_m", "Height", "m"}, size.z);
    add({"volume_m3", "Volume of the hull", "m³"}, massProperties(*geometry.buoyant).volume);
    add({"aft_perpendicular_m", "Aft perpendicular", "m"}, geometry.perpendiculars.aft);
    add({"forward_perpendicular_m", "Forward perpendicular", "m"}, geometry.perpendiculars.forward);
    count("compartments", "Compartments", project.compartments.size());
    count("openings", "Openings", project.openings().size());
    count("conditions", "Conditions", project.conditions().size());
    count("cases", "Cases", project.cases().size());
    if (format != Format::Table) add({"assumed_unit", "Assumed unit"}, unitNotice ? Cell(*unitNotice) : Cell());
    return table;
}

class ImportCommand final : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all{
            {"FILE", "", "A geometry file, or a project to add tables to", &m_file, {}, true},
            {"--name", "TEXT", "The ship's name (default: from the file)", &m_name},
            {"--water-density", "T/M3", "Default: a GHS file's own, or else 1.025", &m_waterDensity},
            {"--draft", "T", "Make a condition that floats level at z = T; needs --kg", &m_draft},
            {"--mass", "TONNES", "Make a condition of this mass that floats level; needs --kg", &m_mass},
            {"--kg", "METRES", "The z of the whole ship's centre of gravity", &m_kg},
            {"--condition", "ID", "That condition, which also takes rows that name none (default: design)",
             &m_condition}};
        std::ranges::move(m_tables.options(), std::back_inserter(all));
        return all;
    }

    ExitStatus run(const Invocation& invocation) override {
        const std::filesystem::path output = invocation.output.value_or(std::filesystem::path());
        checkArguments(output, invocation);
        Project project = namesProject(m_file) ? loadProject(m_file, invocation) : newProject(invocation);
        project.file = output;
        if (!m_name.empty()) project.name() = m_name;
        project.waterDensity = m_waterDensity.value_or(project.waterDensity);
        guardMeshes(project, invocation);
        ShipBuilder builder;
        const auto build = [&] {
            return builder.build(std::make_shared<const Project>(project), terminalProgress("Building the ship"));
        };
        const Problems report = m_tables.addTo(project, {m_condition}, invocation.reading,
                                               [&] { return measuresOf(project, *build()->geometry); });
        completeConditions(project);
        project = withCurrentCases(std::move(project));
        guardMeshes(project, invocation);

        std::shared_ptr<const Ship> ship = build();
        if (m_kg) {
            addBalancingWeight(project, *ship, *m_kg);
            ship = build();
        }
        if (hasErrors(ship->problems)) refuse(ship->problems, output);
        tell(ship->problems);
        tell(writeProject(withChecksums(project), output));
        tell(report);
        if (m_draft) warnIfAwash(*ship, *m_draft);
        if (project.conditions().empty())
            tell({{Severity::Warning, utf8(output), "",
                   "has no loading condition, which solve needs. Add --kg with --draft or --mass, or --loading."}});

        Invocation toTerminal = invocation;
        toTerminal.output.reset();
        toTerminal.write(std::vector{importSummary(project, *ship->geometry, output, m_unitNotice, invocation.format)});
        return ExitStatus::Computed;
    }

private:
    void checkArguments(const std::filesystem::path& output, const Invocation& invocation) const {
        const auto require = [](bool holds, const char* option, const char* message) {
            if (!holds) throw InputError("", option, message);
        };
        require(namesProject(utf8(output)), "-o", "must name the project to write, such as -o ship.floodline.");
        require(!(m_draft && m_mass), "--draft and --mass", "each settles the other. Give only one.");
        require(m_kg || !(m_draft || m_mass), "--kg", "is needed with --draft or --mass.");
        require(!m_kg || m_draft || m_mass, "--kg", "needs --draft or --mass.");
        require(!m_condition.empty(), "--condition", "needs an id.");
        checkDensity(m_waterDensity, "--water-density");
        require(!namesProject(m_file) || invocation.mesh == MeshSource{}, "FILE",
                "is a project, which holds its own import choices. Leave out those for a mesh.");
    }

    /// Beside tables, the choices of reading are the hull's only as far as it can have a use for them.
    MeshSource hullSource(const Invocation& invocation) const {
        MeshSource source = invocation.meshFrom(m_file);
        if (m_tables.isEmpty()) return source;
        const std::string bytes = source.table == TableChoices() ? std::string() : readFile(source.file);
        source.table.columns.clear();
        if (!isZip(bytes)) source.table.sheet.clear();
        if (isZip(bytes) || std::ranges::none_of(bytes, [](char c) { return (c & 0x80) != 0; }))
            source.table.encoding.clear();
        return source;
    }

    Project newProject(const Invocation& invocation) {
        NewProject made = projectFromGeometry(hullSource(invocation), terminalProgress("Reading the hull"));
        if (hasErrors(made.hull.problems)) throw InputError(std::move(made.hull.problems));
        tell(made.problems);
        m_unitNotice = assumedUnitNotice(made.hull);
        if (m_draft) made.project.perpendiculars = suggestPerpendiculars(made.hull.mesh, m_draft);
        m_contents = std::move(made.contents);
        return std::move(made.project);
    }

    void completeConditions(Project& project) const {
        const ConditionId condition{m_condition};
        if (m_kg && findById(project.conditions(), condition) == nullptr)
            project.conditions().push_back({.id = condition});
        if (project.conditions().empty()) return;
        std::vector<Fill>& fills = project.conditions().front().fills;
        for (const Fill& empty : m_contents)
            if (std::ranges::count(fills, empty.compartment, &Fill::compartment) == 0) fills.push_back(empty);
    }

    /// The draft or mass and the KG are those of the whole ship, so one weight makes up what the tables leave.
    void addBalancingWeight(Project& project, const Ship& ship, double kg) const {
        Weight weight = m_draft ? weightAtDraft(ship.hull(), project.waterDensity, *m_draft, kg)
                                : weightOfMass(ship.hull(), project.waterDensity, m_mass.value_or(0.0), kg);
        Condition& condition = *findById(project.conditions(), ConditionId{m_condition});
        std::erase_if(condition.weights,
                      [&](const Weight& old) { return old.name == weight.name || old.name == kRestOfShipName; });
        const LoadTotals known =
            totalsOf(ship, withIceWhenHeavier(ship, condition, weight.mass - totalsOf(ship, condition).mass));
        if (known.centre) {
            const double rest = weight.mass - known.mass;
            if (rest <= 1e-6 * weight.mass)
                throw InputError("", m_draft ? "--draft" : "--mass",
                                 fmt::format("means {:.6g} t, but condition '{}' holds {:.6g} t already. Give more, or "
                                             "name a new condition with --condition.",
                                             weight.mass, m_condition, known.mass));
            weight = {std::string(kRestOfShipName), rest,
                      (weight.mass * weight.centre - known.mass * *known.centre) / rest};
        }
        weight.standIn = !hasLightship(project);
        condition.weights.push_back(std::move(weight));
    }

    void warnIfAwash(const Ship& ship, double draft) const {
        const Bounds bounds = boundsOf(*ship.geometry->buoyant);
        if (draft < bounds.max.z - 1e-4 * bounds.size().z) return;
        tell({{Severity::Warning, m_file, "--draft",
               fmt::format("reaches the top of the hull, at z = {:.3f} m. She has no buoyancy above that, so solve may "
                           "find her sunk. Give a smaller draft, or use a file that reaches her deck.",
                           bounds.max.z + 0.0)}});
    }

    [[noreturn]] static void refuse(Problems problems, const std::filesystem::path& output) {
        problems.push_back(
            {Severity::Error, utf8(output), "", "was not written. Mend the errors above, and import again."});
        throw InputError(std::move(problems));
    }

    std::string m_file, m_name, m_condition = "design";
    std::optional<double> m_waterDensity, m_draft, m_mass, m_kg;
    TableArguments m_tables;
    std::optional<std::string> m_unitNotice;
    std::vector<Fill> m_contents;
};

const bool kImportRegistered = registerCommand({
    .name = "import",
    .summary = "Make a project of a geometry file, or add tables to a project",
    .examples = "  floodline-cli import hull.igs --draft 6.15 --kg 7.5 -o ship.floodline\n"
                "  floodline-cli import ship.floodline --rooms rooms.csv --cases cases.csv -o ship.floodline\n"
                "  floodline-cli import ship.floodline --loading book.xlsx --sheet Arrival --condition arrival -o "
                "ship.floodline",
    .rank = 15,
    .shared = {.readsMesh = true, .writesProject = true},
    .make = [] { return std::make_unique<ImportCommand>(); },
});

}  // namespace
}  // namespace floodline::cli
