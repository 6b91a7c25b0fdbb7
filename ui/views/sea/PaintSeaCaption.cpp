#include <QFontInfo>
#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "ui/paint/Ink.h"
#include "ui/paint/Wrapping.h"
#include "ui/paint/drawing/OpeningMarks.h"
#include "ui/views/sea/SeaCaption.h"
#include "ui/views/sea/SeaRenderer.h"
#include "ui/views/vtk/Legend.h"

namespace floodline {
namespace {

class SeaCaptionPainter {
public:
    SeaCaptionPainter(QPainter& painter, const SeaFrame& frame, const QFont& font)
        : m_painter(painter), m_frame(frame), m_picture({}, frame.size), m_font(font) {
        // A picture that fills the screen is being shown to an audience, so its words grow with it.
        const double growth = std::clamp(std::min(m_picture.width() / 900.0, m_picture.height() / 480.0), 1.0, 2.0);
        m_unit = growth * QFontInfo(font).pixelSize();
        m_margin = 0.75 * m_unit;
    }

    void paintBreaches() {
        const Scene& scene = *m_frame.scene;
        if (!scene.sea || m_frame.camera.post != SeaCamera::Post::Orbit) return;
        const Berth berth(scene);
        const SeaViewpoint viewpoint = m_frame.viewpoint();
        for (const SceneBreach& breach : scene.breaches) {
            const Vec3 at = berth.point(breach.position);
            const Vec3 outward = berth.direction({0.0, breach.position.y - scene.bounds.centre().y, 0.0});
            if (!viewpoint.faces(at) || (!m_frame.isCutAway && dot(outward, viewpoint.eye - at) < 0.0)) continue;
            paintBreachMark(m_painter, viewpoint.toPicture(at), 0.4 * m_unit, Qt::white);
            m_showsBreach = true;
        }
    }

    void paintHeading(const SeaCaption& caption) {
        double width = m_picture.width() - 2.0 * m_margin;
        if (!caption.time.isEmpty()) {
            const QPointF corner(m_picture.right() - m_margin, m_margin);
            m_clock = write(caption.time, corner, Qt::AlignRight, 1.35, true, width);
            m_clock |= write(SeaCaption::tr("since the damage"), {corner.x(), m_clock.bottom()}, Qt::AlignRight, 1.0,
                             false, width);
            width -= m_clock.width() + m_margin;
        }
        m_heading = write(caption.headline, {m_margin, m_margin}, Qt::AlignLeft, 1.35, true, width);
        m_heading |= write(caption.title, {m_margin, m_heading.bottom()}, Qt::AlignLeft, 1.0, false, width);
    }

    /// Beside the heading if it fits there, since below it may cover her. Without a ship it takes her place.
    void paintAlert(const QString& alert) {
        if (alert.isEmpty()) return;
        setFont(1.0, true);
        const QFontMetricsF metrics(m_painter.font());
        const QMarginsF padding = QMarginsF(0.7, 0.3, 0.7, 0.3) * m_unit;
        const double right = (m_clock.isEmpty() ? m_picture.right() : m_clock.left()) - m_margin;
        const double beside = right - m_heading.right() - m_margin - 2.0 * padding.left();
        const bool isBeside = m_frame.scene->sea && 1.6 * beside > metrics.horizontalAdvance(alert);
        const double widest = isBeside ? beside : m_picture.width() - 2.0 * (m_margin + padding.left());
        const QString text = wrappedLines(alert, metrics, widest).join('\n');
        QRectF plate(QPointF(m_margin, (m_heading | m_clock).bottom() + 0.4 * m_unit),
                     metrics.size(0, text).grownBy(padding));
        if (isBeside) plate.moveTopRight({right, m_margin});
        if (!m_frame.scene->sea) plate.moveCenter(m_picture.center());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(0xA3, 0x12, 0x1F, 235));
        m_painter.drawRoundedRect(plate, 0.4 * m_unit, 0.4 * m_unit);
        m_painter.setPen(Qt::white);
        m_painter.drawText(plate - padding, Qt::TextDontClip, text);
    }

    /// The facts and the key, in rows along the foot of the picture.
    void paintFooting(const QStringList& facts) {
        std::vector<std::pair<QString, QColor>> items;
        const double size = m_picture.height() < 24.0 * m_unit ? 0.88 : 1.0;
        const double pitch = 1.36 * size * m_unit, swatch = 1.15 * m_unit;
        setFont(size, false);
        for (const QString& fact : facts)
            for (const QString& line :
                 wrappedLines(fact, QFontMetricsF(m_painter.font()), m_picture.width() - 2.0 * m_margin))
                items.emplace_back(line, QColor());
        addKey(items);
        std::vector<QPointF> places;
        places.reserve(items.size());
        QPointF next(m_margin, 0.0);
        for (const auto& [text, colour] : items) {
            const double width =
                QFontMetricsF(m_painter.font()).horizontalAdvance(text) + (colour.isValid() ? swatch : 0.0);
            if (next.x() > m_margin && next.x() + width > m_picture.right() - m_margin)
                next = {m_margin, next.y() + pitch};
            places.push_back(next);
            next.rx() += width + 1.6 * m_unit;
        }
        if (items.empty()) return;
        const double top = m_picture.bottom() - next.y() - pitch - 0.6 * m_unit;
        m_painter.fillRect(QRectF(QPointF(0.0, top), m_picture.bottomRight()), QColor(4, 18, 32, 150));
        for (std::size_t i = 0; i < items.size(); ++i) {
            const QPointF at = places[i] + QPointF(0.0, top + 0.3 * m_unit + 0.5 * pitch);
            const QColor& colour = items[i].second;
            if (colour == floodAlarmColour()) {
                paintBreachMark(m_painter, at + QPointF(0.4 * m_unit, 0.0), 0.28 * m_unit, Qt::white);
            } else if (colour.isValid()) {
                m_painter.fillRect(QRectF(at.x(), at.y() - 0.4 * m_unit, 0.8 * m_unit, 0.8 * m_unit), colour);
            }
            m_painter.setPen(Qt::white);
            drawLabel(m_painter, at + QPointF(colour.isValid() ? swatch : 0.0, 0.0), Qt::AlignVCenter, items[i].first);
        }
    }

private:
    void addKey(std::vector<std::pair<QString, QColor>>& items) const {
        const auto holdsSea = [](const SceneCompartment& space) {
            return space.liquid && space.state != CompartmentState::Filled;
        };
        if (m_frame.isCutAway && m_frame.scene->sea) {
            if (std::ranges::any_of(m_frame.scene->compartments, holdsSea))
                items.emplace_back(SeaCaption::tr("Floodwater"), QColor(kFloodwaterColour));
            for (const SceneKey& key : liquidKeysOf(*m_frame.scene, {})) items.emplace_back(key.meaning, key.colour);
        }
        if (m_showsBreach) items.emplace_back(SeaCaption::tr("Breach"), floodAlarmColour());
    }

    void setFont(double size, bool isBold) {
        QFont font = m_font;
        font.setPixelSize(qRound(size * m_unit));
        font.setBold(isBold);
        m_painter.setFont(font);
    }

    /// Returns the area that it took.
    QRectF write(const QString& words, QPointF corner, Qt::Alignment side, double size, bool isBold, double widest) {
        setFont(size, isBold);
        const QFontMetricsF metrics(m_painter.font());
        QSizeF taken(0.0, 0.0);
        for (const QString& line : wrappedLines(words, metrics, widest, 3)) {
            writeLine(line, corner + QPointF(0.0, taken.height()), side, size);
            taken = {std::max(taken.width(), metrics.horizontalAdvance(line)), taken.height() + metrics.height()};
        }
        return {corner - QPointF(side == Qt::AlignRight ? taken.width() : 0.0, 0.0), taken};
    }

    /// Dark on the sky and white on the sea, with a rim for where it crosses the horizon.
    void writeLine(const QString& text, QPointF corner, Qt::Alignment side, double size) {
        const SeaViewpoint view = m_frame.viewpoint();
        const QPointF off =
            (corner + QPointF(0.0, size * m_unit) - m_picture.center()) * (2.0 * view.spread / m_picture.height());
        const bool isOnSky = view.eye.z > 0.0 && off.x() * view.right.z - off.y() * view.up.z > view.back.z;
        const QColor dark(0x0B2038), pale(Qt::white);
        QColor rim = isOnSky ? pale : dark;
        rim.setAlpha(80);
        m_painter.setPen(rim);
        for (int angle = 0; angle < 360; angle += 45) {
            const QPointF shift(std::cos(radians(angle)), std::sin(radians(angle)));
            drawLabel(m_painter, corner + 0.1 * m_unit * shift, side | Qt::AlignTop, text);
        }
        m_painter.setPen(isOnSky ? dark : pale);
        drawLabel(m_painter, corner, side | Qt::AlignTop, text);
    }

    QPainter& m_painter;
    const SeaFrame& m_frame;
    QRectF m_picture;
    QFont m_font;
    double m_unit = 0.0;  ///< the height of ordinary letters
    double m_margin = 0.0;
    QRectF m_heading, m_clock;
    bool m_showsBreach = false;
};

}  // namespace

void paintSeaCaption(QPainter& painter, const SeaCaption& caption, const SeaFrame& frame, const QFont& font) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    SeaCaptionPainter captions(painter, frame, font);
    captions.paintBreaches();
    captions.paintHeading(caption);
    captions.paintFooting(caption.facts);
    captions.paintAlert((caption.alert + ' ' + caption.verdict).trimmed());
}

}  // namespace floodline
