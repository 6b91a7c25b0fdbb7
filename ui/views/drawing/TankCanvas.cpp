#include "ui/views/drawing/TankCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "ui/document/Selection.h"
#include "ui/paint/drawing/PaintFigure.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

/// In pixels.
constexpr double kPlanMargin = 6, kDragToFill = 150;

}  // namespace

TankCanvas::TankCanvas(Selection& selection, QWidget* parent) : QWidget(parent), m_selection(selection) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Tank plan"));
    connect(&selection, &Selection::compartmentsChanged, this, qOverload<>(&QWidget::update));
}

void TankCanvas::setTiers(std::vector<Figure> tiers, const QString& note) {
    m_tiers = std::move(tiers);
    m_note = note;
    arrange();
}

std::vector<CompartmentId> TankCanvas::allTanks() const {
    std::vector<CompartmentId> tanks;
    for (const Figure& tier : m_tiers)
        for (const auto& tank : tier.compartments) tanks.push_back(tank->id);
    return tanks;
}

std::vector<CompartmentId> TankCanvas::selectedTanks() const {
    const std::vector<CompartmentId> all = allTanks();
    std::vector<CompartmentId> selected = m_selection.compartments();
    std::erase_if(selected, [&](const CompartmentId& id) { return std::ranges::find(all, id) == all.end(); });
    return selected;
}

std::optional<QPointF> TankCanvas::positionOf(const CompartmentId& tank) const {
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        for (const auto& one : m_tiers[i].compartments)
            if (one->id == tank) return m_viewports[i].toPainter.map(one->labelBox.center());
    return std::nullopt;
}

/// Or else one within a few pixels, since a small tank may be narrower than the hand is steady.
std::optional<CompartmentId> TankCanvas::tankAt(QPointF position) const {
    for (const QPointF aside : {QPointF(), QPointF(0, 3), QPointF(0, -3), QPointF(3, 0), QPointF(-3, 0)})
        for (std::size_t i = 0; i < m_tiers.size(); ++i) {
            const QPointF point = m_viewports[i].toPainter.inverted().map(position + aside);
            for (const auto& tank : m_tiers[i].compartments)
                if (contains(tank->outline, point)) return tank->id;
        }
    return std::nullopt;
}

QRectF TankCanvas::keyRect() const {
    const double across = width() - 2 * kPlanMargin;
    const double rows = keyHeight(m_tiers, across, screenInk(palette(), font())) + kPlanMargin;
    return {kPlanMargin, height() - rows, across, rows};
}

void TankCanvas::arrange() {
    const QRectF sheet(QPointF(kPlanMargin, kPlanMargin / 2), keyRect().topRight());
    m_viewports = layOutSheet(m_tiers, sheet, screenInk(palette(), font()));
    update();
}

void TankCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Ink ink = screenInk(palette(), font());
    QPainter painter(this);
    painter.fillRect(rect(), ink.paper);
    for (std::size_t i = 0; i < m_tiers.size(); ++i)
        paintFigure(painter, m_tiers[i], m_viewports[i], ink, {.selected = m_selection.compartments()});
    paintKey(painter, m_tiers, keyRect(), ink);
    if (!m_tiers.empty()) return;
    painter.setPen(ink.grey(0.65));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_note);
}

bool TankCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<CompartmentId> tank = tankAt(help->pos());
        QToolTip::showText(help->globalPos(), tank && describe ? toolTipText(describe(*tank)) : QString(), this);
        return true;
    }
    // No shortcut, such as Undo, may change the document in the middle of a drag.
    if (type == QEvent::ShortcutOverride && m_press) {
        event->accept();
        return true;
    }
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) arrange();
    if (type == QEvent::Hide || type == QEvent::WindowDeactivate) endPress(false);
    return QWidget::event(event);
}

void TankCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_press) return endPress(false);
    if (event->button() != Qt::LeftButton) return;
    const std::optional<CompartmentId> tank = tankAt(event->position());
    const bool toggles = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    std::vector<CompartmentId> selected = m_selection.compartments();
    const bool wasSelected = tank && std::erase(selected, *tank) > 0;
    if (!toggles && !wasSelected) selected.clear();
    if (tank && !(toggles && wasSelected)) selected.push_back(*tank);
    m_selection.setCompartments(std::move(selected));
    if (tank && !toggles) m_press = Press{event->position(), *tank};
}

void TankCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press) return setCursor(tankAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const QPointF moved = event->position() - m_press->start;
    m_press->hasMoved = m_press->hasMoved || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_press->hasMoved) emit dragged((moved.x() - moved.y()) / kDragToFill);
}

void TankCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_press && !m_press->hasMoved) m_selection.setCompartments({m_press->tank});
    endPress(true);
}

void TankCanvas::endPress(bool isKept) {
    if (const std::optional<Press> press = std::exchange(m_press, std::nullopt); press && press->hasMoved)
        emit dragEnded(isKept);
}

/// Tab visits every tank, and leaves the plan after the last.
bool TankCanvas::focusNextPrevChild(bool next) {
    return m_press || selectNext(next) || QWidget::focusNextPrevChild(next);
}

bool TankCanvas::selectNext(bool next) {
    const std::vector<CompartmentId> all = allTanks(), selected = selectedTanks();
    const std::ptrdiff_t now = selected.empty() ? -1 : std::ranges::find(all, selected.back()) - all.begin();
    const std::ptrdiff_t wanted = now + (next ? 1 : -1);
    if (wanted < 0 || wanted >= std::ssize(all)) return false;
    m_selection.setCompartments({all[static_cast<std::size_t>(wanted)]});
    return true;
}

/// The nearest tank that way, with a step aside counting more than one ahead.
void TankCanvas::selectTowards(QPointF direction) {
    const std::vector<CompartmentId> all = allTanks(), selected = selectedTanks();
    if (all.empty()) return;
    if (selected.empty()) return m_selection.setCompartments({all.front()});
    const QPointF from = positionOf(selected.back()).value_or(QPointF());
    const auto cost = [&](const CompartmentId& tank) {
        const QPointF step = positionOf(tank).value_or(from) - from;
        const double ahead = QPointF::dotProduct(step, direction);
        return ahead < 1 ? Bounds::kFar : ahead + 4 * (step - ahead * direction).manhattanLength();
    };
    const CompartmentId nearest = std::ranges::min(all, {}, cost);
    if (cost(nearest) < Bounds::kFar) m_selection.setCompartments({nearest});
}

void TankCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_press) {
        if (key == Qt::Key_Escape) endPress(false);
        return;
    }
    if (key == Qt::Key_Escape) return m_selection.setCompartments({});
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (!direction.isNull()) return selectTowards(direction);
    if (selectedTanks().empty() || event->modifiers().testFlag(Qt::ControlModifier))
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        emit stepped(1);
    else if (key == Qt::Key_Minus)
        emit stepped(-1);
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        emit emptied();
    else if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Period || key == Qt::Key_Comma)
        emit typed(event->text());
    else
        QWidget::keyPressEvent(event);
}

}  // namespace floodline
