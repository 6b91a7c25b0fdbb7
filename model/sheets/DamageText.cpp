#include "model/sheets/DamageText.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/text/Words.h"

namespace floodline {
namespace {

std::string plainLowerCase(std::string_view text) {
    std::string plain = caseFolded(withoutPadding(text));
    for (std::size_t at = 0; (at = plain.find(kNoBreakSpace, at)) != std::string::npos;)
        plain.replace(at, kNoBreakSpace.size(), " ");
    return plain;
}

/// Removes the first of the phrases that the text holds, and says whether there was one.
bool takePhrase(std::string& text, std::initializer_list<std::string_view> phrases) {
    for (const std::string_view phrase : phrases) {
        const std::size_t at = text.find(phrase);
        if (at == std::string::npos) continue;
        text.erase(at, phrase.size());
        const std::size_t first = text.find_first_not_of(" :,");
        text = first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" :,") + 1 - first);
        return true;
    }
    return false;
}

Parsed<Amount> amountIn(Measure measure, Quantity quantity, std::string_view text, DecimalMark mark) {
    Parsed<double> parsed = parseQuantity(text, quantity, mark);
    if (!parsed.value) return {{}, std::move(parsed.error)};
    if (*parsed.value < 0.0) return {{}, fmt::format("{} is negative. An amount is 0 or more.", quotedExcerpt(text))};
    if (measure == Measure::Fraction && *parsed.value > 1.0)
        return {{},
                fmt::format("{} is more than a full compartment. Use up to 100%, or add a unit: %, m³ or t.",
                            quotedExcerpt(text))};
    return {Amount{measure, *parsed.value}};
}

}  // namespace

std::string amountText(const Amount& amount) {
    if (amount.measure == Measure::Fraction) return fmt::format("{}%", converted(amount.value, 100.0));
    const std::string number = unambiguousText(amount.value);
    if (amount.measure == Measure::Volume) return number + " m³";
    if (amount.measure == Measure::Mass) return number + " t";
    return number + (amount.measure == Measure::Sounding ? " m sounding" : " m ullage");
}

Parsed<Amount> parseAmount(std::string_view text, DecimalMark mark) {
    std::string rest = plainLowerCase(text);
    if (rest == "full" || rest == "empty") return {Amount{Measure::Fraction, rest == "full" ? 1.0 : 0.0}};
    if (takePhrase(rest, {"ullage"})) return amountIn(Measure::Ullage, Quantity::Length, rest, mark);
    if (takePhrase(rest, {"sounding"})) return amountIn(Measure::Sounding, Quantity::Length, rest, mark);

    const NumberAndUnit split = splitNumber(rest);
    const auto is = [&](Quantity quantity) { return unitFactor(split.unit, quantity).has_value(); };
    if (is(Quantity::Volume)) return amountIn(Measure::Volume, Quantity::Volume, rest, mark);
    if (is(Quantity::Mass)) return amountIn(Measure::Mass, Quantity::Mass, rest, mark);
    if (is(Quantity::Length)) return amountIn(Measure::Sounding, Quantity::Length, rest, mark);
    if (!split.number.empty() && (split.unit.empty() || is(Quantity::Fraction)))
        return amountIn(Measure::Fraction, Quantity::Fraction, rest, mark);
    return {{},
            fmt::format("{} is not an amount. Type one such as 40%, 12 m³, 12 t, 1.2 m sounding or 0.3 m ullage.",
                        quotedExcerpt(text))};
}

std::string damageText(const Damage& damage) {
    if (damage.state == DamageState::Open) return "open";
    return amountText(damage.amount) + (damage.state == DamageState::OnTop ? " on top" : "");
}

ParsedDamage parseDamage(std::string_view text, DecimalMark mark) {
    if (const std::string_view reason = reasonForNoValue(text); !reason.empty()) return {{}, std::string(reason)};
    std::string rest = plainLowerCase(text);
    if (rest.empty() || isAmong(rest, "- – — − . 0 no n false intact dry")) return {};
    if (isAmong(rest, "× ✓ ● *") ||
        (rest.find_first_of("-.,") == std::string::npos &&
         isAmong(bareWords(rest), "open opentosea opentothesea o x 1 yes y true damaged damage holed bilged")))
        return {Damage{}};

    const bool onTop = takePhrase(rest, {"on top", "on_top", "on-top", "ontop"});
    const bool flooded = takePhrase(rest, {"flooded"});
    if (flooded && !onTop && rest.empty()) rest = "full";
    Parsed<Amount> amount = parseAmount(rest, mark);
    if (amount.value)
        return {Damage{.state = onTop ? DamageState::OnTop : DamageState::Flooded, .amount = *amount.value}};
    if (!splitNumber(rest).number.empty()) return {{}, std::move(amount.error)};
    return {{},
            fmt::format("{} is not a damage state. Type open, an amount such as 40% or 12 m³, or 5 t on top.",
                        quotedExcerpt(text))};
}

}  // namespace floodline
