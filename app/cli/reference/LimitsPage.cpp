#include "app/cli/reference/Pages.h"
#include "compute/damage/RuleDamages.h"
#include "compute/flooding/FloodEnsemble.h"
#include "compute/limitkg/LimitCurve.h"
#include "compute/sloshing/Sloshing.h"
#include "model/core/Capacity.h"

namespace floodline::cli {

std::string limitsPage() {
    using namespace capacity;
    std::string text = "Input past one of these is refused, with exit status 2.\n\n| What | At most |\n|---|---|\n";
    const auto row = [&](std::string_view what, auto... most) {
        text +=
            fmt::format("| {} | {} |\n", what, fmt::join(std::array{fmt::to_string(fmt::group_digits(most))...}, "; "));
    };
    row("MiB of a geometry file, packed or unpacked; from a pipe", kGeometryBytes / kMebibyte,
        kStreamBytes / kMebibyte);
    row("MiB of a project, table or rule set", kTextBytes / kMebibyte);
    row("Unpacked size over packed size, beyond that", kPackingRatio);
    row("Triangles in a file", kTriangles);
    row("GHS components of a hull or a tank; points of a section, with its arcs", kGhsComponents, kGhsPoints);
    row("Faces of a CAD file, with all instances; triangles of their coarsest mesh", kCadFaces, 3 * kCadBudget);
    row("Values in a project; depth of its brackets", kValues, kNesting);
    row("Cells in a table; MiB of a workbook's sheet, unpacked", kCells, kSheetBytes / kMebibyte);
    row("Compartments; pieces of one", kCompartments, kPieces);
    row("Bulkheads and decks; appendages; openings", kBulkheads, kAppendages, kOpenings);
    row("Liquids; conditions; cases; rows of any other list", kLiquids, kConditions, kCases, kRows);
    row("Results of one study (conditions × cases); their points of GZ", kResults, kCurvePoints);
    row("Heels of a curve; values of any other series", kHeels, kSeriesValues);
    row("Hydrostatics: drafts × trims; with their heels or stations", kRows, kResults);
    row("Intermediate stages", kStages);
    row("A rule file: items of a list; depth of definitions; extents", kRuleItems, kDefinitionDepth, kRuleExtents);
    row("A formula: characters; terms", kFormulaLetters, kFormulaTerms);
    row("Generated cases", kMostGeneratedCases);
    row("Points of a limit curve (drafts × trims); fillings of a tank", kMostLimitPoints, kMostLimitFillings);
    row("The index: zones; damages with lesser extents; those of regulation 8", kZones, kIndexDamages, kSideDamages);
    row("A flooding: seconds; samples; scenarios", std::lround(kLongestFlood), kMostFloodSamples, kMostFloodScenarios);
    row("Its attempts at a step, after which it ends as `not_converged`", kFloodAttempts);
    row("Sloshing: grid cells; fillings of a curve", SloshRequest::kMostCellsAllowed, kSloshFillings);
    return text;
}

}  // namespace floodline::cli
