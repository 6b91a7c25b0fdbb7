#pragma once

#include <QTimer>
#include <QWidget>

#include "compute/subdivision/IndexLosses.h"
#include "ui/document/ShipFollower.h"
#include "ui/results/TablePart.h"

class QComboBox;
class QListWidget;
class QTabWidget;
class QToolButton;

namespace floodline {

class IndexHeadline;
class TriangleWidget;
struct Workspace;

struct IndexAnswer {
    std::shared_ptr<const Ship> ship;
    std::shared_ptr<const SubdivisionIndex> index;  ///< null if there is none
};

/// A against R, the triangle diagram, and the damages that lose most. Figures that an edit has outdated are greyed.
class IndexPanel : public QWidget {
    Q_OBJECT

public:
    explicit IndexPanel(Workspace& workspace);
    ~IndexPanel() override;

    const Live<IndexAnswer>& index() const { return m_index; }
    Live<IndexAnswer>& index() { return m_index; }
    /// Whether it shows the index of the document as it stands.
    bool isSettled() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shown;

    QLayout* makeControls();
    TablePage addPage(const QString& name, const QString& title);
    IndexFilter filter() const;
    Live<IndexAnswer>::Work indexWork();
    void follow();
    void present(std::shared_ptr<const Shown> shown);
    bool showsCurrentIndex() const;
    void showStatus();
    QString whyNotCurrent() const;
    void showNotes();
    void chooseZones(std::optional<ZoneGroup> zones);
    std::optional<DamageAtDraft> chosenDamage() const;
    void selectCompartments();
    void addAsCase();

    Workspace& m_workspace;
    IndexHeadline* m_headline;
    QComboBox *m_draft, *m_side, *m_colouring;
    QToolButton *m_allZones, *m_addCase;
    TriangleWidget* m_triangles;
    QTabWidget* m_tabs;
    TablePage m_losses, m_damages, m_drafts, m_checks;
    QListWidget* m_notes;

    std::optional<ZoneGroup> m_zones;
    bool m_selectsWorst = false;  ///< once the chosen zones' damages are shown
    double m_progress = 0.0;
    std::shared_ptr<const SubdivisionIndex> m_askedIndex;  ///< with the filter, what the newest tables are made of
    IndexFilter m_askedFilter;
    std::shared_ptr<const Shown> m_shown;
    QTimer m_patience;
    Background m_tabling;
    IndexAnswer m_newest;  ///< which may be some edits behind
    Live<IndexAnswer> m_index{[this] { return indexWork(); }};
    ShipFollower m_follower;
};

}  // namespace floodline
