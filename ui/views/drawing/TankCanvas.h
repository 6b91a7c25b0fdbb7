#pragma once

#include <QWidget>
#include <functional>

#include "ui/paint/drawing/Sheet.h"

namespace floodline {

class Selection;

/// Shows the tiers of a tank plan, and turns the pointer and the keys into a selection of tanks and wishes for their
/// filling.
class TankCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TankCanvas(Selection& selection, QWidget* parent = nullptr);

    const std::vector<Figure>& tiers() const { return m_tiers; }
    /// `note` is shown if there are no tiers.
    void setTiers(std::vector<Figure> tiers, const QString& note = {});
    /// The selected compartments that are in the plan, the last one chosen at the end.
    std::vector<CompartmentId> selectedTanks() const;
    /// The next tank, or else the one before. False if there is none.
    bool selectNext(bool next);
    /// A point of the widget that lies in the tank; nothing if it is not in the plan.
    std::optional<QPointF> positionOf(const CompartmentId& tank) const;
    /// Ends a drag without a signal.
    void forgetDrag() { m_press.reset(); }

    QSize sizeHint() const override { return {650, 220}; }
    QSize minimumSizeHint() const override { return {240, 110}; }

    /// For the tool tip of a tank.
    std::function<QString(const CompartmentId&)> describe;

signals:
    /// By this share of a tank's capacity since the drag began.
    void dragged(double change);
    void dragEnded(bool isKept);
    /// Up for 1, and down for −1.
    void stepped(int direction);
    void emptied();
    /// The user has begun to type a filling with this text.
    void typed(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF start;
        CompartmentId tank;
        bool hasMoved = false;
    };

    void arrange();
    QRectF keyRect() const;
    std::vector<CompartmentId> allTanks() const;
    std::optional<CompartmentId> tankAt(QPointF position) const;
    void selectTowards(QPointF direction);
    void endPress(bool isKept);

    Selection& m_selection;
    std::vector<Figure> m_tiers;
    std::vector<Viewport> m_viewports;
    QString m_note;
    std::optional<Press> m_press;
};

}  // namespace floodline
