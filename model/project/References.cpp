#include "model/project/References.h"

#include "model/project/Anchors.h"
#include "model/project/Liquids.h"

namespace floodline {

void followReferences(Project& project) {
    followAnchors(project);
    followLiquids(project);
}

std::shared_ptr<const Project> withReferencesFollowed(std::shared_ptr<const Project> project) {
    if (!hasStaleAnchors(*project) && !hasStaleDensities(*project)) return project;
    auto followed = std::make_shared<Project>(*project);
    followReferences(*followed);
    return followed;
}

}  // namespace floodline
