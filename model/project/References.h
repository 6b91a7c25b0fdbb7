// Values that are copies of others: the places of anchored openings, and the densities of named liquids.
#pragma once

#include <memory>

#include "model/project/Project.h"

namespace floodline {

/// Brings them all up to date. Reading, importing and each edit end with this.
void followReferences(Project& project);
/// The same pointer if nothing has to change. Every Ship is made through this, so no result rests on a stale copy.
std::shared_ptr<const Project> withReferencesFollowed(std::shared_ptr<const Project> project);

}  // namespace floodline
