#include "compute/stability/tables/Conventions.h"

namespace floodline {

std::vector<Convention> conventions() {
    return {
        {"Units", "Lengths are in metres, masses in tonnes, densities in t/m³ and angles in degrees."},
        {"Axes",
         "x runs forward, y to port and z up from the baseline. Every centre is given in these axes, which turn with "
         "the ship."},
        {"Signs",
         "A positive heel puts the starboard side down, and a positive trim the bow. GZ keeps its sign through "
         "upright, so at a heel to port it is a negative GZ that rights the ship."},
        {"Drafts and levels",
         "A draft is the z at which the sea meets the centreplane, at a perpendicular or halfway between them. A "
         "liquid's level is the true vertical distance of its surface above the origin. A sounding starts at the "
         "compartment's lowest point and an ullage at its highest."},
        {"Righting lever",
         "At each heel the ship is free to sink and to trim. Volumes and centres are integrated exactly over the "
         "triangles of the hull and the compartments; nothing is interpolated from tables."},
        {"Equilibrium and GM",
         "The ship settles at the first stable zero of GZ that she meets on leaving upright. GM is the slope of the "
         "GZ curve there, per radian, and the upright GM is its slope at no heel."},
        {"Status",
         "Afloat: she has a stable equilibrium. Lolled: balanced but unstable upright, she rests at her angle of loll, "
         "shown to "
         "starboard. Capsized: there is no stable equilibrium within 90°. Sunk: she lacks buoyancy, or trims beyond "
         "60°."},
        {"Free surfaces",
         "By the true shift, every liquid takes its own level at every attitude. By the upright moment, the tank loads "
         "stay "
         "as they lie upright, and G is raised by their free-surface moments over the ship's mass. Each loading "
         "condition names its method. Sea water in a damaged compartment always takes its true level."},
        {"Damage",
         "An open compartment loses its buoyancy, times its permeability, and the sea in it is not part of the ship's "
         "mass. "
         "A flooded compartment holds a fixed amount of sea water as added weight. Both lose their contents. Sea water "
         "that "
         "is added on top keeps them, and the denser liquid lies below. GZ and GM refer to the resulting mass."},
        {"Progressive flooding",
         "The sea floods every compartment that it reaches at rest through an opening that is not shut watertight. "
         "With a rule set chosen, the ship is shown as that set judged her, with its free surfaces, permeabilities and "
         "flooding."},
        {"Factors",
         "A compartment's own liquid is scaled by its capacity factor and sea water by its permeability, evenly "
         "throughout "
         "the compartment."},
        {"Residual stability",
         "Peak GZ, range and area are measured towards the side of the list, from the equilibrium to where GZ "
         "vanishes or the computed curve ends. Openings shorten them only in a verdict."},
        {"Freeboard and reserve",
         "The least freeboard is the true vertical height of the lowest point of the deck edge above the sea. The "
         "reserve of buoyancy is the further mass that would submerge the whole hull."}};
}

Table conventionsTable() {
    Table table{"conventions", "Conventions", {{"topic", "Topic"}, {"text", "Convention"}}};
    for (const Convention& convention : conventions()) table.rows.push_back({convention.topic, convention.text});
    return table;
}

std::string_view conventionsLine() {
    return "Metres, tonnes, degrees. x forward, y to port, z up. Heel is positive to starboard, trim by the bow.";
}

std::string_view methodText(FreeSurfaceMethod method) {
    return method == FreeSurfaceMethod::TrueShift ? "true shift of liquid" : "upright moment";
}

}  // namespace floodline
