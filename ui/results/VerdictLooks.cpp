#include "ui/results/Wording.h"

#include <QPalette>

#include "model/project/Names.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"
#include "ui/widgets/Theme.h"

namespace floodline {

QString verdictHeadline(RuleVerdict verdict) {
    if (verdict == RuleVerdict::NotApplicable) return QObject::tr("Not judged");
    if (verdict == RuleVerdict::NotAssessed) return QObject::tr("Not assessed");
    return verdict == RuleVerdict::Pass ? QObject::tr("Passes") : QObject::tr("Fails");
}

QIcon iconOf(RuleVerdict verdict) {
    if (verdict == RuleVerdict::NotApplicable) return {};
    if (verdict == RuleVerdict::Pass) return icon("ok");
    return iconOf(verdict == RuleVerdict::Fail ? Severity::Error : Severity::Warning);
}

QColor textColourOf(RuleVerdict verdict, const QPalette& palette) {
    if (verdict == RuleVerdict::NotApplicable) return palette.color(QPalette::PlaceholderText);
    if (verdict == RuleVerdict::Pass) return isDark(palette) ? QColor(0x4c, 0xd0, 0xa5) : QColor(0x00, 0x70, 0x50);
    return textColourOf(verdict == RuleVerdict::Fail ? Severity::Error : Severity::Warning, palette);
}

QVariant verdictStyle(const Table& table, std::size_t row, std::size_t column, int role, const QPalette& palette) {
    if (role == Qt::DisplayRole) {
        const auto shown = verdictCellForPeople(table, row, column);
        return shown ? qString(displayText(shown->first, shown->second)) : QVariant();
    }
    if (role != Qt::DecorationRole && role != Qt::ForegroundRole) return {};
    const auto* text = std::get_if<std::string>(&table.rows[row][column]);
    if (!text || !table.columns[column].key.ends_with("verdict")) return {};
    for (const RuleVerdict verdict :
         {RuleVerdict::Pass, RuleVerdict::Fail, RuleVerdict::NotAssessed, RuleVerdict::NotApplicable}) {
        if (!sameWords(*text, ruleVerdictName(verdict))) continue;
        if (role == Qt::ForegroundRole) return textColourOf(verdict, palette);
        return verdict == RuleVerdict::NotApplicable ? QVariant() : QVariant(iconOf(verdict));
    }
    return {};
}

}  // namespace floodline
