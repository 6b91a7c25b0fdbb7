#include "ui/views/drawing/DrawingCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

#include "model/project/Boundaries.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/paint/Ticks.h"
#include "ui/paint/drawing/PaintFigure.h"
#include "ui/paint/drawing/Pens.h"
#include "ui/views/drawing/BulkheadDrag.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

constexpr double kCanvasMargin = 8;
constexpr double kGrabDistance = 4;
constexpr double kMostZoom = 60;

QString placeText(const Figure& figure, Vec3 point) {
    QStringList parts;
    if (figure.view != FigureView::Section) {
        const double x = std::round(point.x * 100) / 100;
        parts << "x " + fixedText(x, 2) + " m";
        if (hasFrames(figure.frames)) parts << qString(frameText(figure.frames, x));
    }
    if (figure.view != FigureView::Profile) {
        parts << (point.y > 0 ? DrawingCanvas::tr("%1 m to port") : DrawingCanvas::tr("%1 m to starboard"))
                     .arg(fixedText(std::abs(point.y), 2));
    }
    if (figure.view != FigureView::Plan) parts << "z " + fixedText(point.z, 2) + " m";
    return parts.join(", ");
}

}  // namespace

DrawingCanvas::DrawingCanvas(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Drawing of the ship"));
    connect(&workspace.selection, &Selection::compartmentsChanged, this, &DrawingCanvas::redraw);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_drag.reset();
        m_press.reset();
        zoomToFit();
    });
}

DrawingCanvas::~DrawingCanvas() = default;

void DrawingCanvas::setFigures(std::vector<Figure> figures, const QString& note) {
    const bool sameViews = std::ranges::equal(figures, m_figures, {}, &Figure::view, &Figure::view);
    m_figures = std::move(figures);
    m_note = note;
    if (!sameViews) endPress(true);
    // The picture must not shift under a bulkhead that is being dragged.
    if (m_drag) return redraw();
    arrange();
}

std::optional<QPointF> DrawingCanvas::positionOf(Vec3 point, FigureView view) const {
    const auto figure = std::ranges::find(m_figures, view, &Figure::view);
    if (figure == m_figures.end()) return std::nullopt;
    return m_viewports[figure - m_figures.begin()].toPainter.map(projected(point, view));
}

void DrawingCanvas::zoomBy(double factor) {
    for (std::size_t i = 0; i < m_figures.size(); ++i) {
        const bool followsProfile = i > 0 && m_figures[i].view == FigureView::Plan;
        if (!followsProfile) changeZoom(i, m_viewports[i].field.center(), factor, {});
    }
}

void DrawingCanvas::zoomToFit() {
    m_zooms = {};
    arrange();
}

QRectF DrawingCanvas::keyRect() const {
    const double across = width() - 2 * kCanvasMargin;
    const double rows = keyHeight(m_figures, across, screenInk(palette(), font())) + 0.6 * fontMetrics().height();
    return {kCanvasMargin, height() - rows, across, rows};
}

void DrawingCanvas::arrange() {
    const QRectF sheet(QPointF(kCanvasMargin, kCanvasMargin / 2), keyRect().topRight());
    m_viewports = layOutSheet(m_figures, sheet, screenInk(palette(), font()));
    for (std::size_t i = 0; i < m_figures.size(); ++i) {
        const Zoom& zoom = m_zooms[static_cast<std::size_t>(m_figures[i].view)];
        const QPointF offset = m_viewports[i].field.center() * (1 - zoom.factor) + zoom.shift;
        m_viewports[i].toPainter *= QTransform(zoom.factor, 0, 0, zoom.factor, offset.x(), offset.y());
    }
    redraw();
}

void DrawingCanvas::redraw() {
    m_sheet = {};
    update();
}

void DrawingCanvas::changeZoom(std::size_t figure, QPointF about, double factor, QPointF shift) {
    const FigureView view = m_figures[figure].view;
    const QRectF field = m_viewports[figure].field;
    Zoom& zoom = m_zooms[static_cast<std::size_t>(view)];
    factor = std::clamp(zoom.factor * factor, 1.0, kMostZoom) / zoom.factor;
    zoom.factor *= factor;
    zoom.shift = (about - field.center()) * (1 - factor) + zoom.shift * factor + shift;
    const QSizeF reach = (field.size() * (std::max(zoom.factor, 1.0) - 1) / 2).expandedTo({0, 0});
    zoom.shift = {std::clamp(zoom.shift.x(), -reach.width(), reach.width()),
                  std::clamp(zoom.shift.y(), -reach.height(), reach.height())};
    if (view != FigureView::Section) {
        // Profile and plan keep their frames in line.
        Zoom& other =
            m_zooms[static_cast<std::size_t>(view == FigureView::Plan ? FigureView::Profile : FigureView::Plan)];
        const double share = other.factor > 1 ? (zoom.factor - 1) / (other.factor - 1) : 0.0;
        other = {zoom.factor, {zoom.shift.x(), other.shift.y() * share}};
    }
    arrange();
}

void DrawingCanvas::renderSheet() {
    const Ink ink = screenInk(palette(), font());
    m_sheet = QPixmap(size() * devicePixelRatioF());
    m_sheet.setDevicePixelRatio(devicePixelRatioF());
    m_sheet.fill(ink.paper);
    QPainter painter(&m_sheet);
    for (std::size_t i = 0; i < m_figures.size(); ++i) {
        paintFigure(painter, m_figures[i], m_viewports[i], ink,
                    {.selected = m_workspace.selection.compartments(), .companions = m_figures});
    }
    paintKey(painter, m_figures, keyRect(), ink);
    if (!m_figures.empty()) return;
    painter.setPen(ink.grey(0.65));
    painter.setFont(font());
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_note);
}

void DrawingCanvas::paintStatus(QPainter& painter, const Ink& ink) const {
    QString text = m_figures.empty() ? QString() : m_note;
    if (m_drag) {
        text = m_drag->description();
    } else if (const auto figure = m_pointer ? figureAt(*m_pointer) : std::nullopt) {
        text = placeText(m_figures[*figure], pointAt(*figure, m_pointer.value_or(QPointF())));
    }
    if (text.isEmpty()) return;
    painter.setFont(ink.scaledFont(1, m_drag != nullptr));
    QRectF box = keyRect();
    box.setLeft(box.right() - painter.fontMetrics().horizontalAdvance(text) - 2 * kCanvasMargin);
    painter.fillRect(box, ink.paper);
    painter.setPen(ink.text);
    drawLabel(painter, {box.right(), box.center().y()}, Qt::AlignRight | Qt::AlignVCenter, text);
}

void DrawingCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (m_sheet.isNull() || m_sheet.devicePixelRatio() != devicePixelRatioF()) renderSheet();
    const Ink ink = screenInk(palette(), font());
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStatus(painter, ink);

    const auto held = m_drag ? m_drag->line() : m_pointer && !m_press ? bulkheadAt(*m_pointer) : std::nullopt;
    if (!held) return;
    painter.setPen(ink.pen(palette().color(QPalette::Active, QPalette::Highlight), 2.5));
    for (std::size_t i = 0; i < m_figures.size(); ++i) {
        if (held->axis == depthAxis(m_figures[i].view)) continue;
        painter.setClipRect(m_viewports[i].field);
        painter.drawLine(lineAcross(m_figures[i], m_viewports[i], held->axis, held->position));
    }
}

std::optional<std::size_t> DrawingCanvas::figureAt(QPointF position) const {
    for (std::size_t i = 0; i < m_viewports.size(); ++i) {
        if (m_viewports[i].field.isValid() && m_viewports[i].field.contains(position)) return i;
    }
    return std::nullopt;
}

Vec3 DrawingCanvas::pointAt(std::size_t figure, QPointF position) const {
    return unprojected(m_viewports[figure].toPainter.inverted().map(position), m_figures[figure].view,
                       m_figures[figure].depth);
}

const CompartmentFigure* DrawingCanvas::compartmentAt(QPointF position) const {
    const auto index = figureAt(position);
    if (!index) return nullptr;
    const Figure& figure = m_figures[*index];
    const QPointF point = projected(pointAt(*index, position), figure.view);
    const auto compartment =
        std::ranges::find_if(figure.compartments, [&](const auto& one) { return contains(one->outline, point); });
    return compartment == figure.compartments.end() ? nullptr : compartment->get();
}

std::optional<BulkheadLine> DrawingCanvas::bulkheadAt(QPointF position) const {
    const auto figure = figureAt(position);
    if (!figure || m_figures[*figure].view == FigureView::Section) return std::nullopt;
    const Vec3 point = pointAt(*figure, position);
    std::optional<BulkheadLine> nearest;
    double least = kGrabDistance / m_viewports[*figure].scale();
    for (const BulkheadLine& bulkhead : m_figures[*figure].bulkheads) {
        const double distance = std::abs(point[bulkhead.axis] - bulkhead.position);
        if (distance > least) continue;
        least = distance;
        nearest = bulkhead;
    }
    return nearest;
}

QString DrawingCanvas::toolTipAt(QPointF position) const {
    if (const auto bulkhead = bulkheadAt(position)) {
        return qString(bulkhead->name) + '\n' + tr("Drag to move it. Shift moves it finely, and Escape puts it back.");
    }
    const CompartmentFigure* compartment = compartmentAt(position);
    const Compartment* source =
        compartment ? findById(m_workspace.document.project().compartments, compartment->id) : nullptr;
    if (!source) return {};
    const bool isNamed = compartment->contents && !compartment->contents->name.isEmpty();
    const QString name = source->name.empty() ? QString() : ": " + qString(source->name);
    return qString(compartment->id.text) + name + '\n' +
           (isNamed ? compartment->contents->name : stateLabel(compartment->state));
}

bool DrawingCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : toolTipText(text), this);
        return true;
    }
    // No shortcut, such as Undo, may change the document in the middle of a drag.
    if (type == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) arrange();
    if (type == QEvent::Hide || type == QEvent::WindowDeactivate) endPress(false);
    if (type == QEvent::Leave) {
        m_pointer.reset();
        update();
    }
    return QWidget::event(event);
}

void DrawingCanvas::hover(QPointF position) {
    const auto bulkhead = bulkheadAt(position);
    setCursor(!bulkhead ? Qt::ArrowCursor : bulkhead->axis == Axis::X ? Qt::SplitHCursor : Qt::SplitVCursor);
    m_pointer = position;
    update();
}

void DrawingCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_press) return endPress(false);
    const QPointF position = event->position();
    const auto figure = figureAt(position);
    if (!figure || event->button() == Qt::RightButton) return;
    m_press =
        Press{position, position, *figure, event->button() == Qt::LeftButton ? bulkheadAt(position) : std::nullopt};
}

void DrawingCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!m_press) return hover(position);
    Press& press = *m_press;
    press.hasMoved = press.hasMoved || (position - press.start).manhattanLength() >= kGrabDistance;
    if (!press.hasMoved) return;
    if (press.bulkhead) return dragBulkhead(press, *press.bulkhead, *event);
    setCursor(Qt::ClosedHandCursor);
    changeZoom(press.figure, position, 1.0, position - std::exchange(press.last, position));
}

void DrawingCanvas::dragBulkhead(const Press& press, const BulkheadLine& bulkhead, const QMouseEvent& event) {
    if (!m_drag) m_drag = std::make_unique<BulkheadDrag>(m_workspace, bulkhead);
    const Figure& figure = m_figures[press.figure];
    const Axis axis = bulkhead.axis;
    const double moved = pointAt(press.figure, event.position())[axis] - pointAt(press.figure, press.start)[axis];
    const double least = unprojected(figure.bounds.topLeft(), figure.view, 0)[axis];
    const double most = unprojected(figure.bounds.bottomRight(), figure.view, 0)[axis];
    const bool fine = event.modifiers().testFlag(Qt::ShiftModifier);
    const double step = std::max(0.001, roundStep((fine ? 0.2 : 1.0) / m_viewports[press.figure].scale()));
    m_drag->moveTo(std::clamp(bulkhead.position + moved, least, most), step, !fine);
    update();
}

void DrawingCanvas::endPress(bool keepsMove) {
    m_press.reset();
    unsetCursor();
    const std::unique_ptr<BulkheadDrag> drag = std::move(m_drag);
    if (!drag) return;
    keepsMove ? drag->finish() : drag->cancel();
    arrange();
}

void DrawingCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_press && !m_press->hasMoved && event->button() == Qt::LeftButton) {
        select(compartmentAt(event->position()),
               event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    }
    endPress(true);
    hover(event->position());
}

void DrawingCanvas::select(const CompartmentFigure* compartment, bool toggles) {
    std::vector<CompartmentId> compartments =
        toggles ? m_workspace.selection.compartments() : std::vector<CompartmentId>();
    if (compartment && std::erase(compartments, compartment->id) == 0) compartments.push_back(compartment->id);
    m_workspace.selection.setCompartments(std::move(compartments));
}

void DrawingCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto figure = figureAt(event->position());
    if (figure && event->button() == Qt::LeftButton) emit pointChosen(pointAt(*figure, event->position()));
}

void DrawingCanvas::wheelEvent(QWheelEvent* event) {
    const auto figure = figureAt(event->position());
    if (!figure || m_drag) return;
    changeZoom(*figure, event->position(), std::pow(1.25, event->angleDelta().y() / 120.0), {});
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && m_press) return endPress(false);
    if (m_drag) return;
    if (key == Qt::Key_Escape) return select(nullptr, false);
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) return zoomBy(1.5);
    if (key == Qt::Key_Minus) return zoomBy(1 / 1.5);
    if (key == Qt::Key_Home) return zoomToFit();
    const QPointF shift((key == Qt::Key_Left) - (key == Qt::Key_Right), (key == Qt::Key_Up) - (key == Qt::Key_Down));
    if (shift.isNull() || m_figures.empty()) return QWidget::keyPressEvent(event);
    changeZoom(0, {}, 1.0, 40 * shift);
}

}  // namespace floodline
