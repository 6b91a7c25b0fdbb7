// From a geometry file to a project.
#pragma once

#include <optional>

#include "model/formats/ImportMesh.h"
#include "model/project/Project.h"

namespace floodline {

struct NewProject {
    Project project;             ///< named after the file, with suggested perpendiculars and without conditions
    ImportedMesh hull;           ///< as inspectMesh gives it, so a refused hull has an error among its own problems
    Problems problems;           ///< about everything but the hull's mesh
    std::vector<Fill> contents;  ///< empty loads with the liquids of a GHS file's tanks, for a first condition
};

/// A GHS file brings its tanks and critical points. Of a file with named parts, those that lie inside the hull become
/// its compartments. Throws InputError if the file cannot be read.
NewProject projectFromGeometry(const MeshSource& source, const Progress& progress = {});

/// The ends of the waterline at a draft. Without one: at z = 0 if that lies well above the keel, and otherwise at
/// 60 % of the depth amidships. The aft one is x = 0 if that is near the stern.
Perpendiculars suggestPerpendiculars(const Mesh& hull, std::optional<double> draft = std::nullopt);

}  // namespace floodline
