// The most that Floodline takes: well above real use, and low enough that a damaged file is refused in a moment.
// app/cli/reference/LimitsPage.cpp lists them.
#pragma once

#include <cstddef>

namespace floodline::capacity {

constexpr std::size_t kMebibyte = std::size_t{1} << 20;

constexpr std::size_t kGeometryBytes = 8192 * kMebibyte;  ///< of a file, packed or unpacked
constexpr std::size_t kTextBytes = 64 * kMebibyte;        ///< of a project, a table or a rule set
constexpr std::size_t kSheetBytes = 128 * kMebibyte;      ///< of one sheet of a workbook, unpacked
constexpr std::size_t kStreamBytes = 1024 * kMebibyte;    ///< from a pipe or a device, whose size is not known
constexpr std::size_t kPackingRatio = 200;                ///< of gzip data that unpacks to more than kTextBytes

constexpr std::size_t kTriangles = 100'000'000;
constexpr std::size_t kNesting = 64;
constexpr std::size_t kValues = 4'000'000;  ///< in a project file

constexpr std::size_t kCompartments = 20'000;
constexpr std::size_t kPieces = 500;  ///< of one compartment
constexpr std::size_t kBulkheads = 5'000;
constexpr std::size_t kAppendages = 500;
constexpr std::size_t kOpenings = 20'000;
constexpr std::size_t kLiquids = 1'000;
constexpr std::size_t kConditions = 10'000;
constexpr std::size_t kCases = 100'000;
constexpr std::size_t kZones = 100;
constexpr std::size_t kRows = 100'000;  ///< of any other list in a project

constexpr std::size_t kResults = 1'000'000;       ///< conditions × cases, in one study
constexpr std::size_t kCurvePoints = 50'000'000;  ///< results × heels
constexpr std::size_t kCells = 10'000'000;        ///< of a table that is read, empty ones and line ends included
constexpr std::size_t kHeels = 10'000, kSeriesValues = 100'000, kSloshFillings = 1'000;

constexpr std::size_t kCadFaces = 200'000;     ///< instances multiply faces without making the file longer
constexpr std::size_t kCadBudget = 500'000;    ///< triangles at which refinement stops
constexpr std::size_t kGhsComponents = 1'000;  ///< each is joined to all before it
constexpr int kGhsPoints = 4'000;              ///< the format says 255, but other programs write more

constexpr std::size_t kRuleItems = 200, kFormulaLetters = 2'000, kFormulaTerms = 200, kDefinitionDepth = 16;
constexpr std::size_t kRuleExtents = 20, kStages = 50, kIndexDamages = 200'000, kSideDamages = 20'000;
constexpr std::size_t kFloodAttempts = 400'000;

}  // namespace floodline::capacity
