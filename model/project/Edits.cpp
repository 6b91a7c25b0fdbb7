#include "model/project/Edits.h"

#include <array>
#include <functional>
#include <set>

#include "model/project/Anchors.h"
#include "model/project/Boundaries.h"
#include "model/project/Names.h"
#include "model/text/Spelling.h"

namespace floodline {
namespace {

using LimitVisitor = std::function<void(Boundary&, Axis)>;

void visitBoundaries(Extent& extent, Axis axis, const LimitVisitor& visit) {
    if (extent.from) visit(*extent.from, axis);
    if (extent.to) visit(*extent.to, axis);
}

void visitBoundaries(Piece& piece, const LimitVisitor& visit) {
    visitBoundaries(piece.x, Axis::X, visit);
    visitBoundaries(piece.y, Axis::Y, visit);
    visitBoundaries(piece.z, Axis::Z, visit);
    if (piece.forwardY) visitBoundaries(*piece.forwardY, Axis::Y, visit);
    if (piece.forwardZ) visitBoundaries(*piece.forwardZ, Axis::Z, visit);
}

void visitBoundaries(Vec3& point, Anchors& anchors, const LimitVisitor& visit) {
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        Boundary limit = limitOf(point, anchors, axis);
        visit(limit, axis);
        setLimit(point, anchors, axis, limit);
    }
}

void visitLoadBoundaries(Project& project, const LimitVisitor& visit) {
    const auto visitWeights = [&](std::vector<Weight>& weights) {
        for (Weight& weight : weights) {
            visitBoundaries(weight.extent, Axis::X, visit);
            visitBoundaries(weight.windage, Axis::Z, visit);
        }
    };
    visitWeights(project.lightship());
    for (Condition& condition : project.conditions()) visitWeights(condition.weights);
    for (Case& whatIf : project.cases()) visitWeights(whatIf.weights);
    for (ExposedDeck& deck : project.particulars().exposedDecks) visitBoundaries(deck.extent, Axis::X, visit);
}

void visitGirderBoundaries(Project& project, const LimitVisitor& visit) {
    for (StrengthLimit& limit : project.strength().limits) visit(limit.x, Axis::X);
    for (GirderSection& section : project.strength().sections) visit(section.x, Axis::X);
    for (LightshipStrip& strip : project.strength().lightship)
        for (Boundary* end : {&strip.aft, &strip.forward}) visit(*end, Axis::X);
    for (Case& whatIf : project.cases())
        for (GirderDamage& damage : whatIf.girder) visitBoundaries(damage.extent, Axis::X, visit);
}

void visitBoundaries(Project& project, const LimitVisitor& visit) {
    visitGirderBoundaries(project, visit);
    visitLoadBoundaries(project, visit);
    for (Bulkhead& bulkhead : project.bulkheads) visit(bulkhead.position, bulkhead.axis);
    for (Compartment& compartment : project.compartments)
        for (Piece& piece : compartment.shape.pieces) visitBoundaries(piece, visit);
    for (Appendage& appendage : project.hull.appendages)
        if (Piece* piece = std::get_if<Piece>(&appendage.body)) visitBoundaries(*piece, visit);
    if (project.subdivision())
        for (Boundary& limit : project.subdivision()->zoneLimits) visit(limit, Axis::X);
    if (project.particulars().bulkheadDeck) visit(*project.particulars().bulkheadDeck, Axis::Z);
    for (Opening& opening : project.openings()) {
        visitBoundaries(opening.position, opening.positionAnchors, visit);
        if (opening.outlet) visitBoundaries(*opening.outlet, opening.outletAnchors, visit);
    }
    for (Case& whatIf : project.cases())
        for (Breach& breach : whatIf.breaches) visitBoundaries(breach.position, breach.positionAnchors, visit);
}

/// Calls `visit` with each list whose rows have a `compartment`.
template <typename Visitor>
void visitCompartmentLists(Project& project, Visitor visit) {
    for (Condition& condition : project.conditions()) {
        visit(condition.fills);
        visit(condition.bulk);
    }
    for (Case& whatIf : project.cases()) {
        visit(whatIf.damage);
        visit(whatIf.breaches);
        visit(whatIf.fills);
    }
}

void replaceDraftCondition(Project& project, const ConditionId& from, const std::optional<ConditionId>& to) {
    if (!project.subdivision()) return;
    Subdivision& subdivision = *project.subdivision();
    for (std::optional<ConditionId>* id : {&subdivision.deepest, &subdivision.partial, &subdivision.light})
        if (*id == from) *id = to;
}

template <typename Items, typename Tag>
bool renameItem(Items& items, const Id<Tag>& from, const Id<Tag>& to) {
    auto* item = findById(items, from);
    if (item == nullptr || to.text.empty() || (to != from && findById(items, to) != nullptr)) return false;
    item->id = to;
    return true;
}

template <typename Items, typename Tag>
void removeItem(Items& items, const Id<Tag>& id) {
    if (const auto* item = findById(items, id)) items.erase(items.begin() + (item - items.data()));
}

std::string freshName(std::string_view wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string name(wanted);
    const std::size_t stem =
        std::max(wanted.find_last_not_of("0123456789") + 1, wanted.size() - std::min<std::size_t>(wanted.size(), 9));
    const std::size_t digits = wanted.size() - stem;
    for (long number = digits == 0 ? 1 : std::stol(name.substr(stem)); name.empty() || isTaken(name);) {
        const std::string count = std::to_string(++number);
        name = std::string(wanted.substr(0, stem)).append(digits - std::min(digits, count.size()), '0').append(count);
    }
    return name;
}

template <typename Items>
std::string freshId(const Items& items, std::string_view wanted, std::set<std::string_view> taken = {}) {
    for (const auto& item : items) taken.insert(item.id.text);
    return freshName(wanted, [&](const std::string& name) { return taken.contains(name); });
}

Extent imageOfExtent(const Extent& extent, const Project& project, double centreplane) {
    Extent image{extent.to, extent.from};
    visitBoundaries(image, Axis::Y, [&](Boundary& limit, Axis) { limit = imageOf(limit, project, centreplane); });
    return image;
}

/// The image of a shape that refers to that shape no longer, if there can be one.
std::optional<Shape> independentImage(Shape shape, const Project& project, double centreplane) {
    if (shape.mirrorOf) {
        const Compartment* original = findById(project.compartments, *shape.mirrorOf);
        return original == nullptr ? shape : original->shape;
    }
    if (shape.mesh) return std::nullopt;
    for (Piece& piece : shape.pieces) {
        piece.y = imageOfExtent(piece.y, project, centreplane);
        if (piece.forwardY) piece.forwardY = imageOfExtent(*piece.forwardY, project, centreplane);
    }
    return shape;
}

/// `word` in the case in which `model` is written.
std::string inCaseOf(std::string_view model, std::string word) {
    const std::size_t capitals = model.back() <= 'Z' ? word.size() : model.front() <= 'Z' ? 1 : 0;
    for (std::size_t i = 0; i < capitals; ++i) word[i] = static_cast<char>(word[i] - 'a' + 'A');
    return word;
}

}  // namespace

std::optional<std::string> forOtherSide(std::string name) {
    constexpr std::array<std::array<const char*, 2>, 7> kSides{{{"p", "s"},
                                                                {"s", "p"},
                                                                {"ps", "sb"},
                                                                {"sb", "ps"},
                                                                {"port", "starboard"},
                                                                {"starboard", "port"},
                                                                {"stbd", "port"}}};
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '\'' || (c & 0x80) != 0;
    };
    for (std::size_t end = name.size(); end > 0;) {
        std::size_t start = end;
        while (start > 0 && isLetter(name[start - 1])) --start;
        const std::string word = name.substr(start, end - start);
        for (const auto& [side, other] : kSides)
            if (equalIgnoringCase(word, side)) return name.replace(start, word.size(), inCaseOf(word, other));
        end = start == end ? end - 1 : start;
    }
    return std::nullopt;
}

// The old name is taken by value because callers pass the very one that is about to be changed or erased.
// NOLINTBEGIN(performance-unnecessary-value-param)

bool renameCompartment(Project& project, CompartmentId from, const CompartmentId& to) {
    if (to.text == keyOf(Outside::Sea) || to.text == keyOf(Outside::Air)) return false;
    if (!renameItem(project.compartments, from, to)) return false;
    if (findById(project.compartments, from) != nullptr) return true;  // a namesake keeps the references
    visitCompartmentLists(project, [&](auto& rows) {
        for (auto& row : rows)
            if (row.compartment == from) row.compartment = to;
    });
    for (Compartment& compartment : project.compartments)
        if (compartment.shape.mirrorOf == from) compartment.shape.mirrorOf = to;
    const Space old = std::move(from);
    const auto renameSides = [&](auto& links) {
        for (auto& link : links)
            for (Space* side : {&link.from, &link.to})
                if (*side == old) *side = to;
    };
    renameSides(project.openings());
    for (Case& whatIf : project.cases()) renameSides(whatIf.pumps);
    return true;
}

bool renameBulkhead(Project& project, std::string from, const std::string& to) {
    const auto found = std::ranges::find(project.bulkheads, from, &Bulkhead::name);
    const auto takesName = [&](const Bulkhead& other) {
        return &other != &*found && equalIgnoringCase(other.name, to);
    };
    if (found == project.bulkheads.end() || !isBulkheadName(to) || std::ranges::any_of(project.bulkheads, takesName))
        return false;
    const Bulkhead renamed{to};
    visitBoundaries(project, [&](Boundary& limit, Axis) {
        const BulkheadReference reference = bulkheadOf(limit, project);
        if (reference.bulkhead == &*found) limit = boundaryText({&renamed, reference.negated, reference.offset});
    });
    found->name = to;
    return true;
}

bool renameCondition(Project& project, ConditionId from, const ConditionId& to) {
    if (!renameItem(project.conditions(), from, to)) return false;
    if (findById(project.conditions(), from) == nullptr) replaceDraftCondition(project, from, to);
    return true;
}

bool renameCase(Project& project, CaseId from, const CaseId& to) {
    return renameItem(project.cases(), from, to);
}

bool renameOpening(Project& project, OpeningId from, const OpeningId& to) {
    if (!renameItem(project.openings(), from, to)) return false;
    if (findById(project.openings(), from) != nullptr) return true;
    for (Case& whatIf : project.cases())
        for (Action& action : whatIf.actions)
            if (action.opening == from) action.opening = to;
    return true;
}

void removeCompartment(Project& project, CompartmentId id, double centreplane) {
    const Compartment* removed = findById(project.compartments, id);
    if (removed == nullptr) return;
    const std::optional<Shape> image = independentImage(removed->shape, project, centreplane);
    removeItem(project.compartments, id);
    if (findById(project.compartments, id) != nullptr) return;  // a namesake keeps the references

    visitCompartmentLists(
        project, [&](auto& rows) { std::erase_if(rows, [&](const auto& row) { return row.compartment == id; }); });
    const auto touches = [side = Space(id)](const auto& link) { return link.from == side || link.to == side; };
    for (Case& whatIf : project.cases()) {
        std::erase_if(whatIf.pumps, touches);
        std::erase_if(whatIf.actions, [&](const Action& action) {
            const Opening* opening = findById(project.openings(), action.opening);
            return opening != nullptr && touches(*opening);
        });
    }
    std::erase_if(project.openings(), touches);
    std::vector<CompartmentId> orphans;
    for (Compartment& compartment : project.compartments) {
        if (compartment.shape.mirrorOf != id) continue;
        if (image)
            compartment.shape = *image;
        else
            orphans.push_back(compartment.id);
    }
    for (CompartmentId& orphan : orphans) removeCompartment(project, std::move(orphan), centreplane);
}

void removeBulkhead(Project& project, std::string name) {
    const auto found = std::ranges::find(project.bulkheads, name, &Bulkhead::name);
    if (found == project.bulkheads.end()) return;
    visitBoundaries(project, [&](Boundary& limit, Axis axis) {
        const BulkheadReference reference = bulkheadOf(limit, project);
        if (reference.bulkhead != &*found) return;
        if (!reference.negated && reference.offset == 0.0 && axis == found->axis)
            limit = found->position;
        else if (const std::optional<double> value = resolve(limit, axis, project).value)
            limit = *value;
    });
    project.bulkheads.erase(found);
}

void removeCondition(Project& project, ConditionId id) {
    removeItem(project.conditions(), id);
    if (findById(project.conditions(), id) == nullptr) replaceDraftCondition(project, id, std::nullopt);
}

void removeOpening(Project& project, OpeningId id) {
    removeItem(project.openings(), id);
    if (findById(project.openings(), id) != nullptr) return;
    for (Case& whatIf : project.cases())
        std::erase_if(whatIf.actions, [&](const Action& action) { return action.opening == id; });
}

// NOLINTEND(performance-unnecessary-value-param)

CompartmentId freshCompartmentId(const Project& project, std::string_view wanted) {
    return {freshId(project.compartments, wanted, {keyOf(Outside::Sea), keyOf(Outside::Air)})};
}

ConditionId freshConditionId(const Project& project, std::string_view wanted) {
    return {freshId(project.conditions(), wanted)};
}

CaseId freshCaseId(const Project& project, std::string_view wanted) {
    return {freshId(project.cases(), wanted)};
}

OpeningId freshOpeningId(const Project& project, std::string_view wanted) {
    return {freshId(project.openings(), wanted)};
}

std::string freshBulkheadName(const Project& project, std::string_view wanted) {
    return freshName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(project.bulkheads,
                                   [&](const Bulkhead& other) { return equalIgnoringCase(other.name, name); });
    });
}

CompartmentId addMirroredCompartment(Project& project, CompartmentId original) {
    const Compartment* compartment = findById(project.compartments, original);
    if (compartment == nullptr) return {};
    Compartment image = *compartment;
    image.id =
        freshCompartmentId(project, forOtherSide(compartment->id.text).value_or(compartment->id.text + "-mirror"));
    if (!compartment->name.empty())
        image.name = forOtherSide(compartment->name).value_or(compartment->name + ", mirrored");
    image.soundingPipe.clear();  // the original's lies on her other side
    image.shape = {.mirrorOf = std::move(original)};
    const auto after = project.compartments.begin() + (compartment - project.compartments.data()) + 1;
    return project.compartments.insert(after, std::move(image))->id;
}

}  // namespace floodline
