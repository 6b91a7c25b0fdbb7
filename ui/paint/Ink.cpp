#include "ui/paint/Ink.h"
#include "model/project/Liquids.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QPainter>
#include <QPalette>
#include <algorithm>
#include <array>
#include <cmath>

namespace floodline {
namespace {

constexpr QRgb kBlue = 0x0072B2;
constexpr QRgb kVermilion = 0xD55E00;
constexpr QRgb kGreen = 0x009E73;
constexpr QRgb kPurple = 0xCC79A7;
constexpr QRgb kOrange = 0xE69F00;
constexpr QRgb kSkyBlue = 0x56B4E9;
constexpr QRgb kYellow = 0xF0E442;
constexpr QRgb kGrey = 0x999999;

}  // namespace

QColor Ink::tint(const QColor& colour, double share) const {
    const auto mix = [share](int from, int to) { return qRound(from + share * (to - from)); };
    return {mix(paper.red(), colour.red()), mix(paper.green(), colour.green()), mix(paper.blue(), colour.blue())};
}

QColor Ink::legible(const QColor& colour) const {
    return isDark() ? colour.lighter(135) : colour;
}

QPen Ink::pen(const QColor& colour, double width, const QList<qreal>& dashes) const {
    QPen result(colour, width * unit, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (!dashes.isEmpty()) result.setDashPattern(dashes);
    return result;
}

QFont Ink::scaledFont(double factor, bool bold) const {
    QFont result = font;
    result.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    result.setBold(bold);
    return result;
}

Ink screenInk(const QPalette& palette, const QFont& font) {
    QFont small = font;
    small.setPixelSize(std::max(9, qRound(QFontInfo(font).pixelSize() * 0.92)));
    return {palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text), small,
            std::max(1.0, small.pixelSize() / 13.0)};
}

QFont fontFor(const QString& text, QFont font) {
    const auto isShaped = [](QChar character) {
        return character.isMark() || character.script() > QChar::Script_Cyrillic;
    };
    if (std::ranges::any_of(text, isShaped)) font.setStyleStrategy(QFont::PreferDefault);
    return font;
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text) {
    const QFont usual = painter.font();
    const QFont font = fontFor(text, usual);
    const QFontMetricsF metrics(font);
    if (alignment.testFlag(Qt::AlignRight)) anchor.rx() -= metrics.horizontalAdvance(text);
    if (alignment.testFlag(Qt::AlignHCenter)) anchor.rx() -= metrics.horizontalAdvance(text) / 2;
    if (alignment.testFlag(Qt::AlignTop)) anchor.ry() += metrics.ascent();
    if (alignment.testFlag(Qt::AlignVCenter)) anchor.ry() += (metrics.ascent() - metrics.descent()) / 2;
    if (alignment.testFlag(Qt::AlignBottom)) anchor.ry() -= metrics.descent();
    if (font.isCopyOf(usual)) return painter.drawText(anchor, text);
    painter.setFont(font);
    painter.drawText(anchor, text);
    painter.setFont(usual);
}

void drawUprightLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text) {
    const QTransform before = painter.transform();
    painter.translate(anchor);
    painter.rotate(-90);
    drawLabel(painter, {}, alignment, text);
    painter.setTransform(before);
}

QString fixedText(double value, int decimals) {
    const bool roundsToZero = std::abs(value) * std::pow(10.0, decimals) <= 0.5;
    return QString::number(roundsToZero ? 0.0 : value, 'f', decimals);
}

QString oneLine(const QString& text) {
    QString result = text.normalized(QString::NormalizationForm_C);
    for (QChar& character : result) {
        const QChar::Category kind = character.category();
        if (kind == QChar::Other_Control || kind == QChar::Separator_Line || kind == QChar::Separator_Paragraph) {
            character = u' ';
        }
    }
    return result;
}

PainterScope::PainterScope(QPainter& painter) : m_painter(painter) {
    m_painter.save();
}

PainterScope::~PainterScope() {
    m_painter.restore();
}

QColor colourOf(CompartmentState state) {
    switch (state) {
        case CompartmentState::Filled:
            return QColor::fromRgb(kUnnamedLiquidColour);
        case CompartmentState::Open:
            return kVermilion;
        case CompartmentState::Flooded:
            return kPurple;
        case CompartmentState::Dry:
            break;
    }
    return kGrey;
}

QColor seaColour() {
    return kSkyBlue;
}

QColor selectionColour() {
    return kYellow;
}

QColor seriesColour(std::size_t index) {
    constexpr std::array kSeries{kBlue, kVermilion, kGreen, kPurple, kOrange, kSkyBlue, kGrey};
    return kSeries[index % kSeries.size()];
}

}  // namespace floodline
