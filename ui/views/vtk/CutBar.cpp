#include "ui/views/vtk/CutBar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>

#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kCutSteps = 500;

}  // namespace

CutBar::CutBar(QWidget* parent)
    : QWidget(parent),
      m_direction(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_position(new QDoubleSpinBox) {
    m_direction->setObjectName("cutDirection");
    m_direction->addItems({tr("Across, at x"), tr("Lengthwise, at y"), tr("Level, at z")});
    m_slider->setRange(0, kCutSteps);
    m_slider->setAccessibleName(tr("Place of the cut"));
    m_position->setObjectName("cutPosition");
    m_position->setSuffix(tr(" m"));
    m_position->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGap, 2, kGap / 2, 2);
    row->addWidget(plainLabel(tr("Cut")));
    row->addWidget(m_direction);
    row->addWidget(m_slider, 1);
    row->addWidget(m_position);

    connect(m_direction, &QComboBox::currentIndexChanged, this, &CutBar::centre);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        m_position->setValue(std::lerp(m_position->minimum(), m_position->maximum(), 1.0 * step / kCutSteps));
    });
    connect(m_position, &QDoubleSpinBox::valueChanged, this, [this](double position) {
        const double span = m_position->maximum() - m_position->minimum();
        const QSignalBlocker quiet(m_slider);
        if (span > 0.0 && !m_slider->isSliderDown())
            m_slider->setValue(qRound(kCutSteps * (position - m_position->minimum()) / span));
        emit changed();
    });
}

void CutBar::setShipBounds(const Bounds& bounds) {
    if (bounds == m_bounds) return;
    m_bounds = bounds;
    centre();
}

std::optional<Plane> CutBar::planeFacing(Vec3 towardsViewer) const {
    if (m_bounds.empty()) return std::nullopt;
    Plane plane{.normal = {}};
    plane.normal[axis()] = towardsViewer[axis()] < -1e-9 ? -1.0 : 1.0;
    plane.offset = plane.normal[axis()] * m_position->value();
    return plane;
}

Axis CutBar::axis() const {
    return static_cast<Axis>(m_direction->currentIndex());
}

void CutBar::centre() {
    if (m_bounds.empty()) return;
    const bool isModel = length(m_bounds.size()) < 10.0;
    m_position->setDecimals(isModel ? 3 : 2);
    m_position->setSingleStep(isModel ? 0.01 : 0.5);
    m_position->setRange(m_bounds.min[axis()], m_bounds.max[axis()]);
    m_position->setValue(m_bounds.centre()[axis()]);
    m_slider->setValue(kCutSteps / 2);
    emit changed();
}

}  // namespace floodline
