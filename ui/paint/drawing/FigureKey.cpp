#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <functional>
#include <map>

#include "ui/paint/drawing/OpeningMarks.h"
#include "ui/paint/drawing/PaintFigure.h"
#include "ui/paint/drawing/Pens.h"

namespace floodline {
namespace {

struct KeyText {
    Q_DECLARE_TR_FUNCTIONS(Drawing)
};

struct KeyEntry {
    QString text;
    std::function<void(QPainter&, const QRectF&)> paint;
};

KeyEntry areaKey(const QString& text, CompartmentState state, const QColor& colour, const Ink& ink) {
    return {text, [&ink, state, colour](QPainter& painter, const QRectF& box) {
                QPainterPath path;
                path.addRect(box);
                painter.fillPath(path, (state == CompartmentState::Dry ? compartmentFill : liquidFill)(colour, ink));
                hatch(painter, path, box, state, ink);
                painter.strokePath(path, ink.pen(ink.grey(0.75), 0.6));
            }};
}

/// By name, so that the key keeps its order while tanks are filled.
void addLiquidKeys(std::span<const Figure> figures, const Ink& ink, std::vector<KeyEntry>& entries) {
    std::map<QString, QColor> liquids;
    for (const Figure& figure : figures)
        for (const auto& compartment : figure.compartments)
            if (const std::optional<LiquidLook>& look = compartment->contents)
                liquids.emplace(look->name, look->colour);
    const QFontMetricsF metrics(letteringFont(ink));
    for (const auto& [name, colour] : liquids) {
        const QString text = name.isEmpty() ? stateLabel(CompartmentState::Filled) : name;
        entries.push_back(areaKey(metrics.elidedText(text, Qt::ElideMiddle, 14 * metrics.height()),
                                  CompartmentState::Filled, colour, ink));
    }
}

void addOpeningKeys(std::span<const Figure> figures, const Ink& ink, std::vector<KeyEntry>& entries) {
    const auto anyOpening = [&](const auto& test) {
        return std::ranges::any_of(figures, [&](const Figure& one) { return std::ranges::any_of(one.openings, test); });
    };
    const double radius = kOpeningRadius * ink.unit;
    for (const Tightness kind : kTightnesses) {
        if (!anyOpening([kind](const OpeningFigure& opening) { return opening.kind == kind; })) continue;
        entries.push_back({tightnessLabel(kind), [&ink, radius, kind](QPainter& painter, const QRectF& box) {
                               paintOpeningMark(painter, box.center(), 1.2 * radius, kind, ink.paper);
                           }});
    }
    const auto mark = [&ink, radius](auto paint) {
        return [&ink, radius, paint](QPainter& painter, const QRectF& box) {
            paint(painter, box.center(), radius, ink.paper);
        };
    };
    if (anyOpening(std::mem_fn(&OpeningFigure::isUnderWater)))
        entries.push_back({KeyText::tr("Under water"), mark(paintUnderWaterMark)});
    if (std::ranges::any_of(figures, [](const Figure& figure) { return !figure.breaches.isEmpty(); }))
        entries.push_back({KeyText::tr("Breach"), mark(paintBreachMark)});
}

std::vector<KeyEntry> keyEntries(std::span<const Figure> figures, const Ink& ink) {
    const auto anyCompartment = [&](const auto& test) {
        return std::ranges::any_of(figures, [&](const Figure& one) {
            return std::ranges::any_of(one.compartments, [&](const auto& compartment) { return test(*compartment); });
        });
    };
    const auto line = [](const QPen& pen) {
        return [pen](QPainter& painter, const QRectF& box) {
            painter.setPen(pen);
            painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        };
    };
    std::vector<KeyEntry> entries;
    addLiquidKeys(figures, ink, entries);
    for (const CompartmentState state : {CompartmentState::Dry, CompartmentState::Open, CompartmentState::Flooded}) {
        if (!anyCompartment([state](const CompartmentFigure& compartment) { return compartment.state == state; }))
            continue;
        const bool isEmptyTank = state == CompartmentState::Dry && !figures.front().tier.isEmpty();
        entries.push_back(areaKey(isEmptyTank ? KeyText::tr("Empty") : stateLabel(state), state, colourOf(state), ink));
    }
    if (anyCompartment([](const CompartmentFigure& compartment) { return !compartment.isCut; })) {
        entries.push_back({KeyText::tr("Off the cut"), line(offCutPen({}, ink))});
    }
    if (std::ranges::any_of(figures, [](const Figure& figure) { return !figure.assumedDeck.isEmpty(); })) {
        entries.push_back({KeyText::tr("Assumed deck"), line(assumedDeckPen(ink))});
    }
    addOpeningKeys(figures, ink, entries);
    if (!figures.empty() && figures.front().gravity)
        entries.push_back({KeyText::tr("Waterline"), line(waterlinePen(ink))});
    return entries;
}

/// The top left corner of each entry, in rows of this width.
std::vector<QPointF> keyPlaces(const std::vector<KeyEntry>& entries, double width, const QFontMetricsF& metrics) {
    std::vector<QPointF> places;
    places.reserve(entries.size());
    QPointF next;
    for (const KeyEntry& entry : entries) {
        const double length = 1.65 * metrics.height() + metrics.horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + length > width) next = {0, next.y() + metrics.height()};
        places.push_back(next);
        next.rx() += length + 0.9 * metrics.height();
    }
    return places;
}

double heightOfRows(const std::vector<KeyEntry>& entries, double width, const QFont& font) {
    const QFontMetricsF metrics(font);
    return metrics.height() + (entries.empty() ? 0.0 : keyPlaces(entries, width, metrics).back().y());
}

}  // namespace

double keyHeight(std::span<const Figure> figures, double width, const Ink& ink) {
    return heightOfRows(keyEntries(figures, ink), width, letteringFont(ink));
}

void paintKey(QPainter& painter, std::span<const Figure> figures, const QRectF& rect, const Ink& ink) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<KeyEntry> entries = keyEntries(figures, ink);
    double height = 0.0;
    for (const QFont& font : {letteringFont(ink), ink.scaledFont(0.78), ink.scaledFont(0.68), ink.scaledFont(0.6)}) {
        painter.setFont(font);
        height = heightOfRows(entries, rect.width(), font);
        if (height <= rect.height()) break;
    }
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    const std::vector<QPointF> places = keyPlaces(entries, rect.width(), metrics);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QPointF start = places[i] + QPointF(rect.left(), rect.center().y() - 0.5 * (height - line));
        entries[i].paint(painter, {start.x(), start.y() - 0.38 * line, 1.3 * line, 0.76 * line});
        painter.setPen(ink.grey(0.85));
        drawLabel(painter, start + QPointF(1.65 * line, 0), Qt::AlignVCenter, entries[i].text);
    }
}

}  // namespace floodline
