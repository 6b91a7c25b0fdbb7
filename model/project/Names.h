// What the project's enumerations are called, in files and for people.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <vector>
#include "model/project/Project.h"
#include "model/text/Spelling.h"

namespace floodline {

template <typename Enum>
struct EnumName {
    Enum value;
    std::string_view key;    ///< in files, such as "dry_cargo"
    std::string_view label;  ///< for people, such as "Dry cargo"
};

/// Every value of the argument's type, in the order of its declaration: `namesOf(Purpose{})`.
std::span<const EnumName<Axis>> namesOf(Axis);
std::span<const EnumName<Bilge>> namesOf(Bilge);
std::span<const EnumName<DamageState>> namesOf(DamageState);
std::span<const EnumName<DoorClass>> namesOf(DoorClass);
std::span<const EnumName<FileDirection>> namesOf(FileDirection);
std::span<const EnumName<FreeSurfaceMethod>> namesOf(FreeSurfaceMethod);
std::span<const EnumName<LengthUnit>> namesOf(LengthUnit);
std::span<const EnumName<Measure>> namesOf(Measure);
std::span<const EnumName<MomentKind>> namesOf(MomentKind);
std::span<const EnumName<OpeningRole>> namesOf(OpeningRole);
std::span<const EnumName<OpeningState>> namesOf(OpeningState);
std::span<const EnumName<OpeningType>> namesOf(OpeningType);
std::span<const EnumName<Outside>> namesOf(Outside);
std::span<const EnumName<Propulsion>> namesOf(Propulsion);
std::span<const EnumName<Purpose>> namesOf(Purpose);
std::span<const EnumName<RepairChoice>> namesOf(RepairChoice);
std::span<const EnumName<Service>> namesOf(Service);
std::span<const EnumName<ShipType>> namesOf(ShipType);
std::span<const EnumName<Tightness>> namesOf(Tightness);
std::span<const EnumName<TowingEnd>> namesOf(TowingEnd);

template <typename Enum>
std::string_view keyOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)].key;
}

template <typename Enum>
std::string_view labelOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)].label;
}

template <typename Enum>
std::vector<std::string_view> allKeys() {
    std::vector<std::string_view> keys;
    for (const EnumName<Enum>& name : namesOf(Enum{})) keys.push_back(name.key);
    return keys;
}

/// The value whose key or label this is, however it is capitalised or spaced.
template <typename Enum>
std::optional<Enum> enumNamed(std::string_view text) {
    for (const EnumName<Enum>& name : namesOf(Enum{}))
        if (sameWords(name.key, text) || sameWords(name.label, text)) return name.value;
    return std::nullopt;
}

}  // namespace floodline
