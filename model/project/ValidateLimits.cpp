// The draft marks and the operating limits.
#include "model/project/Validator.h"

namespace floodline::validation {

void Validator::check(const Spot& spot, const DraftMark& mark) {
    if (mark.points.empty())
        report(spot / "points", "is empty. Give a point on the shell, or several from the bottom up.");
    checkPoints(spot, "points", mark.points);
    for (std::size_t i = 1; i < mark.points.size(); ++i)
        if (!(mark.points[i].z > mark.points[i - 1].z))
            report(spot.item("points", i, "point"), "is not above the point before it. List them from the bottom up.");
}

void Validator::checkLeastGm(const Spot& owner, const std::vector<LeastGm>& curve) {
    if (!checkCount(owner / "least_gm", curve.size(), capacity::kRows)) return;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const Spot row = owner.item("least_gm", i, "least GM, row");
        checkValue(row / "gm", curve[i].gm, kLength);
        if (checkValue(row / "draft", curve[i].draft, kLength) && i > 0 && curve[i].draft <= curve[i - 1].draft)
            report(row / "draft",
                   fmt::format("is {}, but must be above the {} of the row before. List the drafts in rising order.",
                               curve[i].draft, curve[i - 1].draft));
    }
}

void Validator::check(const Spot& spot, const OperatingLimits& limits) {
    checkNamed(spot, "draft_marks", "draft mark", limits.draftMarks);
    checkValue(spot / "trim_by_stern", limits.greatestTrimByStern, kCoordinate);
    checkValue(spot / "trim_by_bow", limits.greatestTrimByBow, kCoordinate);
    if (limits.greatestTrimByStern && limits.greatestTrimByBow &&
        *limits.greatestTrimByStern < -*limits.greatestTrimByBow)
        report(spot / "trim_by_stern",
               "and trim_by_bow allow no trim at all. Give each as a distance, without a sign.");
    checkValue(spot / "list_deg", limits.greatestList, {0.0, 90.0, false, "Give it in degrees."});
    checkValue(spot / "forward_draft", limits.leastForwardDraft, kLength);
    if (limits.propeller) {
        const Spot propeller = spot / "propeller";
        checkPoint(propeller, "centre", limits.propeller->centre);
        checkValue(propeller / "diameter", limits.propeller->diameter, kDimension);
        checkValue(propeller / "least_immersion", limits.propeller->leastImmersion,
                   {0.0, 5.0, false, "Give a share of the diameter, such as 1."});
    }
    if (limits.masthead) checkPoint(spot, "masthead", *limits.masthead);
    checkValue(spot / "air_draft", limits.greatestAirDraft, kDimension);
    if (limits.greatestAirDraft && !limits.masthead)
        report(spot / "air_draft", "cannot be checked without her highest point. Give the masthead.");
    if (limits.conningPosition) checkPoint(spot, "conning_position", *limits.conningPosition);
    checkValue(spot / "blind_distance", limits.greatestBlindDistance, {0.0, 5000.0, false, "Give it in metres."});
    if (limits.greatestBlindDistance && !limits.conningPosition)
        report(spot / "blind_distance", "cannot be checked without the eye on the bridge. Give the conning position.");
    checkLeastGm(spot, limits.leastGm);
}

}  // namespace floodline::validation
