#pragma once

#include <QStringList>

class QFontMetricsF;

namespace floodline {

/// Plain text in lines of at most this width. It breaks between phrases before it breaks within one, drops the " · "
/// at a break, and never parts a number from its unit. Only what exceeds `mostLines` is elided.
QStringList wrappedLines(const QString& text, const QFontMetricsF& metrics, double width, qsizetype mostLines = 4);

}  // namespace floodline
