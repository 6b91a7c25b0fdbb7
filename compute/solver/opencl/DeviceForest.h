#pragma once

#include <memory>
#include <span>
#include <vector>

#include "compute/solver/Immersion.h"
#include "compute/solver/opencl/Device.h"

namespace floodline {

/// Where one solid's tree lies in the buffers.
struct TreePlace {
    cl_uint firstBranch, branchCount, firstLeaf;
    cl_float margin;
};

/// The moment trees of a list of solids, in a device's memory: the FOREST_ARGUMENTS of kernels/Sweep.cl.
// NOLINTNEXTLINE(bugprone-exception-escape): opencl.hpp declares its own moves noexcept, though they can throw
struct DeviceForest {
    std::vector<Solid> solids;
    std::vector<TreePlace> placeOfSolid;
    cl::Buffer places, boxes, sums, leaves;
    cl::Buffer sizes;
    std::size_t bytes = 0;
    std::size_t mostTriangles = 0;
};

/// The trees that `earlier` has too are copied within the device. It may be null. Throws DeviceError if the trees leave
/// no room for a batch.
template <typename Real>
DeviceForest uploadForest(const Device& device, std::span<const Solid> solids,
                          std::shared_ptr<const DeviceForest> earlier);

}  // namespace floodline
