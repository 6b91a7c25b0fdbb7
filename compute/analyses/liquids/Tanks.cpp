#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "compute/analyses/Catalogue.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/stability/tables/TankCorrections.h"
#include "model/core/Parallel.h"

namespace floodline::analyses {
namespace tanks {
namespace {

const TextParameter kTable({"table",
                            "NAME",
                            "The table to give",
                            "tank",
                            "",
                            {"tank", "corrections", "rooms", "permeabilities", "case_matrix", "case_list"}});
const ListParameter kCompartments({"compartment", "ID", "Only this compartment's tank table"});
const NumberParameter kStep({"step", "METRES", "Between soundings", "a round one for about 20 rows", "m"});
const NumberParameter kDensity({"density", "RHO", "t/m³", "that of the compartment's first tank load, or the sea's",
                                "t/m³"});
const NumberParameter kHeel(
    {"heel", "A", "Degrees, positive with starboard down. A compartment without a pipe is sounded in its middle", "0",
     "°"});
const NumberParameter kTrim({"trim", "A", "Degrees, positive by the bow", "0", "°"});
const SeriesParameter kTrims({"trims", "FROM:TO:STEP", "Metres for the corrections, positive by the bow", "-2,-1,1",
                              "m"});
const SeriesParameter kHeels({"heels", "FROM:TO:STEP", "Degrees for the corrections", "-2,2", "°"});

/// Each value is a column, and so comes once.
std::vector<double> correctedFor(const ParameterValues& values, const SeriesParameter& parameter,
                                 std::vector<double> series) {
    constexpr std::size_t kMostColumns = 50;
    if (values.has(parameter)) series = values[parameter];
    std::ranges::sort(series);
    series.erase(std::unique(series.begin(), series.end()), series.end());
    parameter.require(series.size() <= kMostColumns, "has more than 50 values. Give a greater step.");
    return series;
}

/// Nothing unless that table is asked for.
std::optional<CorrectionsRequest> correctionsOf(const ParameterValues& values, const TankRequest& tank) {
    if (values[kTable] != "corrections") {
        for (const SeriesParameter* series : {&kTrims, &kHeels})
            series->require(!values.has(*series), "needs --table corrections.");
        return std::nullopt;
    }
    if (tank.density || tank.attitude != Attitude())
        throw InputError("", "--table corrections", "takes --trims and --heels, and no --trim, --heel or --density.");
    const std::vector<double> heels = correctedFor(values, kHeels, {-2.0, 2.0});
    kHeels.require(std::ranges::all_of(heels, [](double heel) { return std::abs(heel) < 90.0; }),
                   "must be less than 90° for a sounding to have a meaning.");
    return CorrectionsRequest{tank.step, correctedFor(values, kTrims, {-2.0, -1.0, 1.0}), heels};
}

TankRequest requestOf(const ParameterValues& values) {
    const double heel = values[kHeel].value_or(0.0), trim = values[kTrim].value_or(0.0);
    kStep.require(values[kStep].value_or(1.0) > 0.0, "must be more than 0.");
    checkDensity(values[kDensity], kDensity.option());
    if (std::abs(heel) >= 90.0 || std::abs(trim) >= 90.0)
        throw InputError("", "--heel and --trim", "must be less than 90° for a sounding to have a meaning.");
    return {values[kStep], values[kDensity], {radians(heel), radians(trim)}};
}

AnalysisResult compute(AnalysisJob& job) {
    const TankRequest request = requestOf(job.values);
    const std::optional<CorrectionsRequest> corrections = correctionsOf(job.values, request);
    std::vector<std::string> ids = job.values[kCompartments];
    if (const std::string table = job.values[kTable]; !table.empty() && table != "tank" && !corrections) {
        if (!ids.empty() || request.step || request.density || request.attitude.heel != 0.0 ||
            request.attitude.trim != 0.0)
            throw InputError("", "--table " + table, "takes none of the options of a tank table. Leave them out.");
        return {.tables = {findTableKind(table)->make({*job.ship()})}};
    }
    const std::shared_ptr<const Ship> ship = job.ship();
    for (const std::string& id : ids) ship->compartmentNamed({id});
    if (ids.empty())
        for (const Compartment& compartment : ship->project->compartments) ids.push_back(compartment.id.text);
    if (ids.empty()) throw InputError(job.file(), "compartments", "there is no compartment to tabulate. Add one.");

    std::vector<Table> tables(ids.size());
    std::vector<std::vector<Cell>> labels(ids.size());
    parallelFor(ids.size(), [&](std::size_t index) {
        tables[index] = corrections ? tankCorrectionsTable(*ship, {ids[index]}, *corrections)
                                    : tankTable(*ship, {ids[index]}, request);
        labels[index] = {ids[index]};
    });
    return stackedResult(std::move(tables), {{"id"}}, std::move(labels));
}

}  // namespace
}  // namespace tanks

Analysis tanksAnalysis() {
    using namespace tanks;
    return {.key = "tanks",
            .summary = "Tabulate a project's tanks by sounding, or list its compartments and cases",
            .examples = {"ship.floodline --compartment FO1 --step 0.05 --density 0.98",
                         "ship.floodline --table rooms --format csv"},
            .solves = false,
            .parameters = {&kTable, &kCompartments, &kStep, &kDensity, &kHeel, &kTrim, &kTrims, &kHeels},
            .views = {{.key = "tankTables",
                       .title = "Tank tables",
                       .step = Step::Compartments,
                       .fields = {{&kCompartments, "Compartment"},
                                  {&kStep, "Step"},
                                  {&kDensity, "Density"},
                                  {&kTrim, "Trim by the bow"},
                                  {&kHeel, "Heel"}},
                       .plots = {{"Volume", "sounding_m", {"volume_m3"}, true},
                                 {"VCG", "sounding_m", {"vcg_m"}, true},
                                 {"Free surface", "sounding_m", {"free_surface_moment_tm"}, true}},
                       .isOfShapesAlone = true}},
            .compute = compute};
}

}  // namespace floodline::analyses
