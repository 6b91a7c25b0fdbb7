#include "ui/panels/operating/LimitModels.h"

#include "ui/document/Workspace.h"
#include "ui/sheet/ListModel.h"

namespace floodline {
namespace {

class DraftMarksModel final : public ListModel<DraftMark> {
public:
    explicit DraftMarksModel(Workspace& workspace)
        : ListModel(workspace, tr("Draft marks"), tr("draft mark"), nullptr) {
        const GridField<DraftMark> points{
            {.column = {"points", "Points, as x y z; x y z"},
             .pointer = "/points",
             .help = "On the shell, from the bottom up. One point stands for an upright scale through it."},
            [](const DraftMark& mark, const Project&) -> Cell { return pointListText(mark.points); },
            [](DraftMark& mark, const Input& input, Project&) {
                if (input.text.empty()) refuse("A draft mark needs a point. Type its x, y and z.");
                mark.points = pointListTyped(input);
            }};
        setFields({textField<DraftMark>({"name", "Name"}, &DraftMark::name),
                   checkField<DraftMark>({"mirrored", "Both sides"}, &DraftMark::isMirrored), points});
        refresh();
    }

private:
    const std::vector<DraftMark>* list(const Project& project) const override { return &project.limits().draftMarks; }
    std::string listPointer() const override { return "/operating_limits/draft_marks"; }
    DraftMark newRow(const Project& /*project*/, const DraftMark* original) const override {
        return original ? *original : DraftMark{"Mark", {Vec3()}};
    }
};

class LeastGmModel final : public ListModel<LeastGm> {
public:
    explicit LeastGmModel(Workspace& workspace) : ListModel(workspace, tr("Curve of least GM"), tr("point"), nullptr) {
        setFields(
            {numberField<LeastGm>({"draft", "Draft", "m"}, "/draft", &LeastGm::draft, Quantity::Length,
                                  Range::NotNegative),
             numberField<LeastGm>({"gm", "Least GM", "m"}, "/gm", &LeastGm::gm, Quantity::Length, Range::NotNegative)});
        refresh();
    }

private:
    const std::vector<LeastGm>* list(const Project& project) const override { return &project.limits().leastGm; }
    std::string listPointer() const override { return "/operating_limits/least_gm"; }
    /// The drafts must rise.
    LeastGm newRow(const Project& project, const LeastGm* original) const override {
        const std::vector<LeastGm>& curve = project.limits().leastGm;
        if (original) return *original;
        return curve.empty() ? LeastGm() : LeastGm{curve.back().draft + 1.0, curve.back().gm};
    }
};

}  // namespace

EditableModel* makeDraftMarksModel(Workspace& workspace) {
    return new DraftMarksModel(workspace);
}

EditableModel* makeLeastGmModel(Workspace& workspace) {
    return new LeastGmModel(workspace);
}

std::string pointListText(std::span<const Vec3> points) {
    std::string text;
    for (const Vec3& point : points)
        text += (text.empty() ? "" : "; ") + fileText(point.x) + " " + fileText(point.y) + " " + fileText(point.z);
    return text;
}

std::vector<Vec3> pointListTyped(const Input& input) {
    const std::vector<double> numbers = input.numbers(Quantity::Length);
    if (numbers.size() % 3 != 0) refuse("Type x, y and z of each point, with spaces between them.");
    std::vector<Vec3> points(numbers.size() / 3);
    for (std::size_t index = 0; index < points.size(); ++index)
        points[index] = {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
    return points;
}

}  // namespace floodline
