#include "model/project/Names.h"

namespace floodline {
std::span<const EnumName<Axis>> namesOf(Axis) {
    static constexpr EnumName<Axis> kNames[] = {
        {Axis::X, "x", "Transverse"}, {Axis::Y, "y", "Longitudinal"}, {Axis::Z, "z", "Deck"}};
    return kNames;
}

std::span<const EnumName<Bilge>> namesOf(Bilge) {
    static constexpr EnumName<Bilge> kNames[] = {{Bilge::Round, "round", "Round"}, {Bilge::Sharp, "sharp", "Sharp"}};
    return kNames;
}

std::span<const EnumName<DamageState>> namesOf(DamageState) {
    static constexpr EnumName<DamageState> kNames[] = {{DamageState::Open, "open", "Open to the sea"},
                                                       {DamageState::Flooded, "flooded", "Flooded"},
                                                       {DamageState::OnTop, "on_top", "Water on top"}};
    return kNames;
}

std::span<const EnumName<DoorClass>> namesOf(DoorClass) {
    static constexpr EnumName<DoorClass> kNames[] = {
        {DoorClass::Custom, "custom", "Custom"},
        {DoorClass::LightWatertight, "light_watertight", "Light watertight"},
        {DoorClass::ASliding, "a_sliding", "A-class sliding"},
        {DoorClass::AHinged, "a_hinged", "A-class hinged"},
        {DoorClass::ADoubleLeaf, "a_double_leaf", "A-class double leaf"},
        {DoorClass::ColdRoom, "cold_room", "Cold-room sliding"},
        {DoorClass::BJoiner, "b_joiner", "B-class joiner"}};
    return kNames;
}

std::span<const EnumName<FileDirection>> namesOf(FileDirection) {
    static constexpr EnumName<FileDirection> kNames[] = {
        {FileDirection::PlusX, "+x", "+x"},  {FileDirection::MinusX, "-x", "−x"}, {FileDirection::PlusY, "+y", "+y"},
        {FileDirection::MinusY, "-y", "−y"}, {FileDirection::PlusZ, "+z", "+z"},  {FileDirection::MinusZ, "-z", "−z"}};
    return kNames;
}

std::span<const EnumName<Service>> namesOf(Service) {
    static constexpr EnumName<Service> kNames[] = {{Service::Sea, "sea", "At sea"},
                                                   {Service::Harbour, "harbour", "In harbour"},
                                                   {Service::Flooded, "flooded", "Flooded"}};
    return kNames;
}

std::span<const EnumName<FreeSurfaceMethod>> namesOf(FreeSurfaceMethod) {
    static constexpr EnumName<FreeSurfaceMethod> kNames[] = {
        {FreeSurfaceMethod::TrueShift, "true_shift", "True shift"},
        {FreeSurfaceMethod::UprightMoment, "upright_moment", "Upright moment"}};
    return kNames;
}

std::span<const EnumName<LengthUnit>> namesOf(LengthUnit) {
    static constexpr EnumName<LengthUnit> kNames[] = {{LengthUnit::Metre, "m", "Metres"},
                                                      {LengthUnit::Millimetre, "mm", "Millimetres"},
                                                      {LengthUnit::Centimetre, "cm", "Centimetres"},
                                                      {LengthUnit::Foot, "ft", "Feet"},
                                                      {LengthUnit::Inch, "in", "Inches"}};
    return kNames;
}

std::span<const EnumName<Measure>> namesOf(Measure) {
    static constexpr EnumName<Measure> kNames[] = {{Measure::Fraction, "fraction", "Fraction"},
                                                   {Measure::Volume, "volume", "Volume"},
                                                   {Measure::Mass, "mass", "Mass"},
                                                   {Measure::Sounding, "sounding", "Sounding"},
                                                   {Measure::Ullage, "ullage", "Ullage"}};
    return kNames;
}

std::span<const EnumName<MomentKind>> namesOf(MomentKind) {
    static constexpr EnumName<MomentKind> kNames[] = {{MomentKind::Actual, "actual", "Actual"},
                                                      {MomentKind::Greatest, "greatest", "Greatest"}};
    return kNames;
}

std::span<const EnumName<OpeningRole>> namesOf(OpeningRole) {
    static constexpr EnumName<OpeningRole> kNames[] = {{OpeningRole::None, "none", "None"},
                                                       {OpeningRole::EscapeRoute, "escape_route", "Escape route"},
                                                       {OpeningRole::EscapeHatch, "escape_hatch", "Escape hatch"},
                                                       {OpeningRole::Controls, "controls", "Controls"},
                                                       {OpeningRole::Piping, "piping", "Piping"}};
    return kNames;
}

std::span<const EnumName<OpeningState>> namesOf(OpeningState) {
    static constexpr EnumName<OpeningState> kNames[] = {{OpeningState::Open, "open", "Open"},
                                                        {OpeningState::Shut, "shut", "Shut"}};
    return kNames;
}

std::span<const EnumName<OpeningType>> namesOf(OpeningType) {
    static constexpr EnumName<OpeningType> kNames[] = {{OpeningType::Hole, "hole", "Hole"},
                                                       {OpeningType::Door, "door", "Door"},
                                                       {OpeningType::Vent, "vent", "Vent"},
                                                       {OpeningType::Pipe, "pipe", "Pipe"},
                                                       {OpeningType::Duct, "duct", "Duct"}};
    return kNames;
}

std::span<const EnumName<Outside>> namesOf(Outside) {
    static constexpr EnumName<Outside> kNames[] = {{Outside::Sea, "sea", "Sea"}, {Outside::Air, "air", "Air"}};
    return kNames;
}

std::span<const EnumName<Propulsion>> namesOf(Propulsion) {
    static constexpr EnumName<Propulsion> kNames[] = {{Propulsion::Conventional, "conventional", "Conventional"},
                                                      {Propulsion::SternDrive, "stern_drive", "Azimuth stern drive"},
                                                      {Propulsion::Tractor, "tractor", "Tractor"}};
    return kNames;
}

std::span<const EnumName<TowingEnd>> namesOf(TowingEnd) {
    static constexpr EnumName<TowingEnd> kNames[] = {{TowingEnd::Stern, "stern", "Stern"},
                                                     {TowingEnd::Bow, "bow", "Bow"}};
    return kNames;
}

std::span<const EnumName<Purpose>> namesOf(Purpose) {
    static constexpr EnumName<Purpose> kNames[] = {{Purpose::Unspecified, "unspecified", "Unspecified"},
                                                   {Purpose::Void, "void", "Void"},
                                                   {Purpose::Tank, "tank", "Tank"},
                                                   {Purpose::Machinery, "machinery", "Machinery"},
                                                   {Purpose::Stores, "stores", "Stores"},
                                                   {Purpose::Accommodation, "accommodation", "Accommodation"},
                                                   {Purpose::DryCargo, "dry_cargo", "Dry cargo"},
                                                   {Purpose::RoRo, "ro_ro", "Ro-ro"},
                                                   {Purpose::LiquidCargo, "liquid_cargo", "Liquid cargo"}};
    return kNames;
}

std::span<const EnumName<RepairChoice>> namesOf(RepairChoice) {
    static constexpr EnumName<RepairChoice> kNames[] = {{RepairChoice::Auto, "auto", "Automatic"},
                                                        {RepairChoice::On, "on", "Always"},
                                                        {RepairChoice::Off, "off", "Never"}};
    return kNames;
}

std::span<const EnumName<ShipType>> namesOf(ShipType) {
    static constexpr EnumName<ShipType> kNames[] = {{ShipType::Cargo, "cargo", "Cargo"},
                                                    {ShipType::Passenger, "passenger", "Passenger"}};
    return kNames;
}

std::span<const EnumName<Tightness>> namesOf(Tightness) {
    static constexpr EnumName<Tightness> kNames[] = {{Tightness::Unprotected, "unprotected", "Unprotected"},
                                                     {Tightness::Weathertight, "weathertight", "Weathertight"},
                                                     {Tightness::Watertight, "watertight", "Watertight"}};
    return kNames;
}

}  // namespace floodline
