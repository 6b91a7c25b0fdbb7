#include "compute/solver/opencl/DeviceForest.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/solver/LevelRows.h"
#include "compute/solver/MomentTree.h"

namespace floodline {
namespace {

/// A write costs as much as copying some hundred kilobytes.
constexpr std::size_t kSmallBytes = std::size_t{1} << 16;

/// One array of the trees: where it is on the host and on the device.
template <typename Real, typename Item>
struct TreeArray {
    std::span<const Item> TreeView<Real>::*items;
    cl::Buffer DeviceForest::*buffer;
    cl_uint TreePlace::*first;
};

/// Lays the array of every tree end to end. Small ones are gathered and go together.
template <typename Real, typename Item>
void fill(const Device& device, DeviceForest& forest, const DeviceForest* earlier, std::size_t count,
          TreeArray<Real, Item> array) {
    const cl::Buffer& buffer = forest.*array.buffer = device.allocate(count * sizeof(Item));
    std::vector<Item> gathered;
    std::size_t written = 0;
    const auto flush = [&] {
        device.write(buffer, std::span<const Item>(gathered), written);
        written += gathered.size();
        gathered.clear();
    };
    for (const Solid& solid : forest.solids) {
        const std::span<const Item> items = solid.tree().template view<Real>().*array.items;
        const bool isSmall = items.size_bytes() <= kSmallBytes;
        if (!isSmall || gathered.size() * sizeof(Item) > 64 * kSmallBytes) flush();
        if (isSmall) {
            gathered.insert(gathered.end(), items.begin(), items.end());
            continue;
        }
        const std::span<const Solid> known = earlier != nullptr ? earlier->solids : std::span<const Solid>();
        if (const auto found = std::ranges::find(known, solid); found != known.end())
            device.queue().enqueueCopyBuffer(earlier->*array.buffer, buffer,
                                             earlier->placeOfSolid[found - known.begin()].*array.first * sizeof(Item),
                                             written * sizeof(Item), items.size_bytes());
        else
            device.write(buffer, items, written);
        written += items.size();
    }
    flush();
}

}  // namespace

template <typename Real>
DeviceForest uploadForest(const Device& device, std::span<const Solid> solids,
                          std::shared_ptr<const DeviceForest> earlier) {
    DeviceForest forest{.solids = {solids.begin(), solids.end()}};
    std::vector<typename Kernels<Real>::SolidSize> sizes;
    cl_uint branches = 0, leaves = 0;
    for (const Solid& solid : solids) {
        const TreeView<Real> tree = solid.tree().template view<Real>();
        forest.placeOfSolid.push_back({branches, static_cast<cl_uint>(tree.boxes.size()), leaves, tree.margin});
        sizes.push_back(LevelRows<Real>::sizeOf(solid));
        branches += static_cast<cl_uint>(tree.boxes.size());
        leaves += static_cast<cl_uint>(tree.leaves.size());
        forest.bytes += solid.tree().template bytes<Real>();
        forest.mostTriangles = std::max(forest.mostTriangles, solid.triangleCount());
    }
    if (forest.bytes > device.info().memoryBytes / 8 * 7)
        throw DeviceError(
            fmt::format("{} has too little memory for {} MiB of geometry. Use single precision, or the CPU.",
                        device.info().label(), (forest.bytes >> 20) + 1));
    if (earlier && earlier->bytes + forest.bytes > device.info().memoryBytes / 2) earlier.reset();

    forest.places = device.upload<TreePlace>(forest.placeOfSolid);
    forest.sizes = device.upload<typename Kernels<Real>::SolidSize>(sizes);
    fill<Real, ChildBoxes>(device, forest, earlier.get(), branches,
                           {&TreeView<Real>::boxes, &DeviceForest::boxes, &TreePlace::firstBranch});
    fill<Real, ChildSums<Real>>(device, forest, earlier.get(), branches,
                                {&TreeView<Real>::sums, &DeviceForest::sums, &TreePlace::firstBranch});
    fill<Real, Leaf<Real>>(device, forest, earlier.get(), leaves,
                           {&TreeView<Real>::leaves, &DeviceForest::leaves, &TreePlace::firstLeaf});
    device.queue().finish();
    return forest;
}

template DeviceForest uploadForest<float>(const Device&, std::span<const Solid>, std::shared_ptr<const DeviceForest>);
template DeviceForest uploadForest<double>(const Device&, std::span<const Solid>, std::shared_ptr<const DeviceForest>);

}  // namespace floodline
