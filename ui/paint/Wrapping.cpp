#include "ui/paint/Wrapping.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <array>
#include <span>

#include "ui/paint/Ink.h"

namespace floodline {
namespace {

/// Where a line may end, from the best place to the worst.
constexpr std::array<QStringView, 3> kLineBreaks{u" · ", u"\n", u" "};

/// With units tied to their numbers, and a newline for the space that follows a clause.
QString withBreaksMarked(const QString& text) {
    static const QRegularExpression unit(QStringLiteral(R"((\d) (?=(m|mm|t|s|min|h|%)(?![a-zA-Z])))"));
    static const QRegularExpression clause(QStringLiteral("([,:;.]) "));
    static const QRegularExpression spaces(QStringLiteral(" +"));
    return oneLine(text).replace(spaces, " ").replace(unit, QStringLiteral("\\1\u00A0")).replace(clause, "\\1\n");
}

void appendLines(QStringList& lines, const QString& text, std::span<const QStringView> breaks,
                 const QFontMetricsF& metrics, double width) {
    const auto plain = [](QString marked) { return marked.replace('\n', ' '); };
    const QString joint = breaks.front().toString();
    bool isLineOpen = false;
    for (const QString& piece : text.split(joint, Qt::SkipEmptyParts)) {
        if (isLineOpen && metrics.horizontalAdvance(plain(lines.back() + joint + piece)) <= width)
            lines.back() += plain(joint + piece);
        else if (metrics.horizontalAdvance(plain(piece)) <= width)
            lines << plain(piece);
        else if (breaks.size() > 1)
            appendLines(lines, piece, breaks.subspan(1), metrics, width);
        else
            lines << metrics.elidedText(piece, Qt::ElideMiddle, width);
        isLineOpen = true;
    }
}

}  // namespace

QStringList wrappedLines(const QString& text, const QFontMetricsF& metrics, double width, qsizetype mostLines) {
    QString marked = withBreaksMarked(text);
    QStringList lines;
    appendLines(lines, marked, kLineBreaks, metrics, width);
    if (lines.size() <= mostLines) return lines;
    // Filling every line may still hold it all.
    lines.clear();
    appendLines(lines, marked.replace('\n', ' '), std::span(kLineBreaks).last(1), metrics, width);
    if (lines.size() <= mostLines) return lines;
    const QString rest = lines.mid(mostLines - 1).join(' ');
    return lines.first(mostLines - 1) << metrics.elidedText(rest, Qt::ElideRight, width);
}

}  // namespace floodline
