#include "ui/views/drawing/BulkheadDrag.h"

#include "model/project/Boundaries.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/paint/drawing/Sheet.h"

namespace floodline {
namespace {

Boundary typedPosition(const Project& project, const std::string& name) {
    const auto bulkhead = std::ranges::find(project.bulkheads, name, &Bulkhead::name);
    return bulkhead == project.bulkheads.end() ? Boundary() : bulkhead->position;
}

}  // namespace

BulkheadDrag::BulkheadDrag(Workspace& workspace, const BulkheadLine& line)
    : m_workspace(workspace),
      m_line(line),
      m_start(line.position),
      m_original(typedPosition(workspace.document.project(), line.name)),
      m_wanted(m_original),
      m_edit(workspace, tr("Move %1").arg(qString(line.name))) {}

QString BulkheadDrag::description() const {
    const QString axis = m_line.axis == Axis::X ? "x" : m_line.axis == Axis::Y ? "y" : "z";
    const std::string* typed = std::get_if<std::string>(&m_wanted);
    const QString frame = typed ? qString(*typed) + ", " : QString();
    return oneLine(qString(m_line.name) + ": " + frame + axis + " = " + fixedText(m_line.position, 3) + " m");
}

void BulkheadDrag::moveTo(double position, double step, bool toFrames) {
    const FrameTable& frames = m_workspace.document.project().frames;
    Boundary wanted;
    if (toFrames && m_line.axis == Axis::X && hasFrames(frames)) {
        const int frame = nearestFrame(frames, position);
        m_line.position = frameX(frames, frame);
        wanted = "#" + std::to_string(frame);
    } else {
        // Through millimetres, so that the file holds 12.3 and not 12.300000000000001.
        m_line.position = std::round(std::round(position / step) * step * 1000) / 1000;
        wanted = (m_line.isImage ? -m_line.position : m_line.position) + 0.0;
    }
    want(std::abs(m_line.position - m_start) < 1e-6 ? m_original : wanted);
}

void BulkheadDrag::finish() {
    m_edit.flush();
}

void BulkheadDrag::cancel() {
    want(m_original);
    m_edit.flush();
}

void BulkheadDrag::want(const Boundary& position) {
    if (position == m_wanted) return;
    m_wanted = position;
    m_edit.want([name = m_line.name, position](Project& project) {
        const auto bulkhead = std::ranges::find(project.bulkheads, name, &Bulkhead::name);
        if (bulkhead != project.bulkheads.end()) bulkhead->position = position;
    });
}

}  // namespace floodline
