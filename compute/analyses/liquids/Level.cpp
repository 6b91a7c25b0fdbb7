#include <fmt/format.h>

#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "compute/analyses/RunRecord.h"
#include "compute/ship/Fills.h"
#include "compute/ship/ShipLoad.h"
#include "compute/table/Fields.h"
#include "model/core/Files.h"
#include "model/core/Stopwatch.h"
#include "model/sheets/ImportTables.h"

namespace floodline::analyses {
namespace level {
namespace {

const TextParameter kCompartment({"compartment", "ID", "The project's compartment; its capacity factor applies"});
const NumberParameter kVolume({"volume", "V", "m³ of liquid", "", "m³"});
const NumberParameter kFraction({"fraction", "F", "Or its share of the capacity, from 0 to 1"});
const NumberParameter kHeel({"heel", "A", "Degrees, positive with starboard down", "0", "°"});
const NumberParameter kTrim({"trim", "A", "Degrees, positive by the bow", "0", "°"});
const TextParameter kQueries({"queries", "FILE.csv", "Many at once, in columns volume_m3, heel_deg and trim_deg"});

struct Vessel {
    Solid solid;
    double factor = 1.0;

    double capacity() const { return factor * solid.volume(); }
};

struct LevelAnswer {
    LevelRow asked;
    std::optional<Immersion> liquid;  ///< absent if it did not converge

    std::optional<Vec3> centre() const {
        return asked.volume > 0.0 ? partOf(liquid, &Immersion::centre) : std::nullopt;
    }
};

Table levelsTable(const std::vector<LevelAnswer>& answers) {
    static const Fields<LevelAnswer> kFields{
        {{"volume_m3", "Volume", "m³"}, [](auto& a) { return a.asked.volume; }},
        {column::heel(), [](auto& a) { return tableDegrees(a.asked.attitude.heel); }},
        {column::trimDegrees(), [](auto& a) { return tableDegrees(a.asked.attitude.trim); }},
        {{"level_m", "Level", "m", 4}, [](auto& a) { return partOf(a.liquid, &Immersion::level); }},
        {{"centre_x_m", "LCG", "m", 4}, [](auto& a) { return partOf(a.centre(), &Vec3::x); }},
        {{"centre_y_m", "TCG", "m", 4, SignWords::Transverse}, [](auto& a) { return partOf(a.centre(), &Vec3::y); }},
        {{"centre_z_m", "VCG", "m", 4}, [](auto& a) { return partOf(a.centre(), &Vec3::z); }},
        {{"surface_area_m2", "Surface area", "m²"}, [](auto& a) { return partOf(a.liquid, &Immersion::area); }},
        {{"inertia_t_m4", "Transverse inertia", "m⁴"}, [](auto& a) { return partOf(a.liquid, &Immersion::inertiaT); }},
        {{"inertia_l_m4", "Longitudinal inertia", "m⁴"},
         [](auto& a) { return partOf(a.liquid, &Immersion::inertiaL); }}};
    return tableOf("results", "Level", kFields, answers);
}

void checkUsage(const AnalysisJob& job) {
    const ParameterValues& values = job.values;
    if (values.has(kVolume) + values.has(kFraction) + values.has(kQueries) != 1)
        throw InputError("", "level", "give exactly one of --volume, --fraction and --queries.");
    kQueries.require(!values.has(kQueries) || (!values.has(kHeel) && !values.has(kTrim)),
                     "holds its own heels and trims. Leave out --heel and --trim.");
    if (job.isMesh() == values.has(kCompartment))
        throw InputError(job.file(), "",
                         job.isMesh() ? "is a mesh, and has no compartments. Leave out --compartment."
                                      : "is a project. Name one of its compartments with --compartment ID.");
    const double fraction = values[kFraction].value_or(0.0);
    kFraction.require(fraction >= 0.0 && fraction <= 1.0, "must be from 0 (empty) to 1 (full).");
}

Vessel openVessel(AnalysisJob& job) {
    if (job.isMesh()) {
        const Mesh mesh = job.compartmentMesh();
        const Stopwatch building;
        Vessel vessel{Solid(mesh, job.threads())};
        job.addLoadSeconds(building.seconds());
        return vessel;
    }
    const std::shared_ptr<const Ship> ship = job.ship();
    const std::size_t compartment = ship->compartmentNamed({job.values[kCompartment]});
    return {ship->compartment(compartment), ship->capacityFactor(compartment)};
}

std::vector<LevelRow> rowsFor(AnalysisJob& job, const Vessel& vessel) {
    const ParameterValues& values = job.values;
    const std::string queries = values[kQueries];
    std::vector<LevelRow> rows;
    if (queries.empty()) {
        const Attitude attitude{radians(values[kHeel].value_or(0.0)), radians(values[kTrim].value_or(0.0))};
        rows.push_back({values[kVolume].value_or(values[kFraction].value_or(0.0) * vessel.capacity()), attitude});
    } else {
        const Stopwatch reading;
        ImportedTable<LevelRow> imported = importLevelQueries(readGrid(pathFromUtf8(queries), job.options.reading));
        job.addLoadSeconds(reading.seconds());
        job.tell(imported.problems);
        rows = std::move(imported.rows);
    }
    for (const LevelRow& row : rows) {
        if (row.volume >= 0.0 && fitsIn(row.volume, vessel.capacity())) continue;
        throw InputError(queries.empty() ? job.file() : queries,
                         queries.empty() ? kVolume.option() : fmt::format("row {}", row.row + 1),
                         fmt::format("{} m³ {}. Give a volume from 0 to its capacity of {:.10g} m³.", row.volume,
                                     row.volume < 0.0 ? "is less than nothing in the compartment"
                                                      : "leaves the compartment overfull",
                                     vessel.capacity()));
    }
    return rows;
}

AnalysisResult resultOf(std::vector<LevelAnswer> found, double capacity, const SolveRecord& record,
                        double loadSeconds) {
    const auto answers = std::make_shared<const std::vector<LevelAnswer>>(std::move(found));
    const auto table = [=] {
        Table levels = levelsTable(*answers);
        levels.isRecord = levels.rows.size() == 1;
        levels.notes = {fmt::format("The capacity is {:.10g} m³.", capacity), runRecordText(record)};
        return levels;
    };
    const auto json = [=] {
        Json whole{{"capacity_m3", capacity}};
        addRunRecord(whole, record, loadSeconds);
        whole["results"] = jsonOf(levelsTable(*answers));
        return jsonText(whole);
    };
    return {.tables = {{"results", table}}, .json = json};
}

AnalysisResult compute(AnalysisJob& job) {
    checkUsage(job);
    const Vessel vessel = openVessel(job);
    const std::vector<LevelRow> rows = rowsFor(job, vessel);

    std::vector<LevelQuery> queries;
    queries.reserve(rows.size());
    for (const LevelRow& row : rows)
        queries.push_back(
            {.value = std::min(row.volume / vessel.factor, vessel.solid.volume()), .attitude = row.attitude});
    const Solved<Immersion> solved = job.solver.levels({&vessel.solid, 1}, queries, job.progress("Solving"));
    job.tell(solved.record.notes);

    std::vector<LevelAnswer> answers;
    answers.reserve(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Immersion& found = solved.results[index];
        answers.push_back(
            {rows[index], found.converged ? std::optional(scaledBy(found, vessel.factor)) : std::nullopt});
    }
    AnalysisResult result = resultOf(std::move(answers), vessel.capacity(), solved.record, job.loadSeconds());
    const auto failures = std::ranges::count(solved.results, false, &Immersion::converged);
    result.hasConverged = failures == 0;
    if (failures > 0)
        job.tell({{Severity::Error, job.file(), "",
                   fmt::format("{} of the levels did not converge, and are left empty.", failures)}});
    return result;
}

}  // namespace
}  // namespace level

Analysis levelAnalysis() {
    using namespace level;
    return {.key = "level",
            .summary = "Find the level, centre and free surface of a liquid in a compartment",
            .examples = {"tank.stl --volume 120 --heel 15",
                         "ship.floodline --compartment FO1 --queries fills.csv --format csv"},
            .takes = Analysis::Takes::ProjectOrCompartment,
            .parameters = {&kCompartment, &kVolume, &kFraction, &kHeel, &kTrim, &kQueries},
            .compute = compute};
}

}  // namespace floodline::analyses
