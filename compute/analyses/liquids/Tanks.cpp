#include "compute/analyses/Analysis.h"
#include "compute/analyses/Catalogue.h"
#include "compute/stability/tables/ShipTables.h"
#include "model/core/Parallel.h"

namespace floodline::analyses {
namespace tanks {
namespace {

const TextParameter kTable({"table",
                            "NAME",
                            "The table to give",
                            "tank",
                            "",
                            {"tank", "rooms", "permeabilities", "case_matrix", "case_list"}});
const ListParameter kCompartments({"compartment", "ID", "Only this compartment's tank table"});
const NumberParameter kStep({"step", "METRES", "Between soundings", "a round one for about 20 rows", "m"});
const NumberParameter kDensity({"density", "RHO", "t/m³", "that of the compartment's first tank load, or the sea's",
                                "t/m³"});
const NumberParameter kHeel(
    {"heel", "A", "Degrees, positive with starboard down. Soundings are then along z, in the middle of the compartment",
     "0", "°"});
const NumberParameter kTrim({"trim", "A", "Degrees, positive by the bow", "0", "°"});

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
    std::vector<std::string> ids = job.values[kCompartments];
    if (const std::string table = job.values[kTable]; !table.empty() && table != "tank") {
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
        tables[index] = tankTable(*ship, {ids[index]}, request);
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
            .parameters = {&kTable, &kCompartments, &kStep, &kDensity, &kHeel, &kTrim},
            .views = {{.key = "tankTables",
                       .title = "Tank tables",
                       .step = Step::Compartments,
                       .fields = {{&kCompartments, "Compartment"}, {&kStep, "Step"}, {&kDensity, "Density"}},
                       .plots = {{"Volume", "sounding_m", {"volume_m3"}, true},
                                 {"VCG", "sounding_m", {"vcg_m"}, true},
                                 {"Free surface", "sounding_m", {"free_surface_moment_tm"}, true}},
                       .isOfShapesAlone = true}},
            .compute = compute};
}

}  // namespace floodline::analyses
