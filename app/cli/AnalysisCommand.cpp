#include "app/cli/Command.h"

#include <fmt/format.h>

#include "app/cli/OutputGuard.h"
#include "app/cli/ShipInput.h"
#include "compute/analyses/loading/NewCondition.h"
#include "model/core/Files.h"
#include "model/core/Stopwatch.h"
#include "model/project/Names.h"
#include "model/project/ProjectFile.h"

namespace floodline::cli {
namespace {

/// What is typed for one parameter. Its type decides which member receives it.
struct TypedParameter {
    const Parameter* parameter = nullptr;
    bool flag = false;
    std::optional<std::string> text;
    std::vector<std::string> list;

    Option option() {
        Option offered{parameter->option(), parameter->valueName, parameter->help, &text, parameter->choices};
        if (std::holds_alternative<bool>(parameter->empty)) offered.target = &flag;
        if (std::holds_alternative<std::vector<std::string>>(parameter->empty)) {
            offered.target = &list;
            offered.help += "; may be repeated";
        }
        if (!parameter->absent.empty()) offered.help += fmt::format(" (default: {})", parameter->absent);
        return offered;
    }

    void addTo(ParameterValues& values) const {
        if (flag) values.set(*parameter, true);
        if (text) values.parse(*parameter, *text);
        if (!list.empty()) values.set(*parameter, list);
    }
};

class AnalysisCommand final : public Command {
public:
    explicit AnalysisCommand(const Analysis& analysis) : m_analysis(analysis) {
        for (const Parameter* parameter : analysis.parameters) m_typed.push_back({parameter});
    }

    std::vector<Option> options() override {
        std::vector<Option> all{{"PROJECT", "", "A .floodline file", &m_file, {}, true}};
        if (m_analysis.takes != Analysis::Takes::Project) {
            all.front().name = "FILE";
            all.front().help = m_analysis.takes == Analysis::Takes::ProjectOrHull
                                   ? "A project, or a hull's mesh"
                                   : "A compartment's mesh, or a project";
        }
        for (TypedParameter& typed : m_typed) all.push_back(typed.option());
        return all;
    }

    ExitStatus run(const Invocation& invocation) override {
        ParameterValues values;
        for (const TypedParameter& typed : m_typed) typed.addTo(values);
        const bool derives = analyses::derivesCondition(m_analysis);
        const bool saves =
            derives && invocation.output && sameWords(utf8(invocation.output->extension()), ".floodline");
        if (derives && invocation.output && !saves) refuseToOverwrite(pathFromUtf8(m_file), *invocation.output, "-o");
        const Stopwatch reading;
        const AnalysisInput input = m_analysis.takes == Analysis::Takes::Project || namesProject(m_file)
                                        ? AnalysisInput(readNamedProject(m_file, invocation))
                                        : AnalysisInput(invocation.meshFrom(m_file));
        const RunOptions chosen{.format = invocation.format,
                                .wantsVerdict = invocation.check,
                                .reading = invocation.reading,
                                .readSeconds = reading.seconds(),
                                .progressOf = terminalProgress,
                                .listener = tell};
        Solver solver(invocation.solver);
        const AnalysisResult result = m_analysis.run(input, values, solver, chosen);
        Invocation listing = invocation;
        if (saves) {
            tell(writeProject(*result.answerAs<Project>(), *invocation.output));
            tell({{Severity::Note, utf8(*invocation.output), "", "is written with " + result.headline + "."}});
            listing.output.reset();
        } else if (derives && invocation.format == Format::Table) {
            tell({{Severity::Note, "", "", "To keep it, write the project with -o NAME.floodline."}});
        }
        listing.write(result.render(invocation.format, invocation.dialect));
        return invocation.statusOf(result.hasConverged, result.verdict);
    }

private:
    const Analysis& m_analysis;
    std::string m_file;
    std::vector<TypedParameter> m_typed;
};

}  // namespace

CommandInfo commandOf(const Analysis& analysis, int rank) {
    std::string examples;
    for (const std::string& example : analysis.examples)
        examples += fmt::format("{}  floodline-cli {} {}", examples.empty() ? "" : "\n", analysis.key, example);
    return {analysis.key,
            analysis.summary,
            examples,
            rank,
            {.solves = analysis.solves,
             .readsMesh = analysis.takes != Analysis::Takes::Project,
             .judges = analysis.judges,
             .readsTables = analysis.readsTables,
             .writesProject = analyses::derivesCondition(analysis)},
            [&analysis] { return std::make_unique<AnalysisCommand>(analysis); }};
}

}  // namespace floodline::cli
