#pragma once

#include <QStyledItemDelegate>

namespace floodline {

class EditableModel;

/// Draws cells with their marks, and edits every kind of cell as a line of text.
class CellDelegate : public QStyledItemDelegate {
public:
    /// The model is null for a table of results.
    CellDelegate(const EditableModel* model, QObject* parent);

    /// Where a click in a cell of choices opens their list.
    static QRect arrowOf(const QRect& cell);
    /// Of the place beside a number in which its side is named; 0 in a column that has none.
    static int sideWidth(const QFontMetrics& metrics, const QModelIndex& index);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    void paintSide(QPainter& painter, QStyleOptionViewItem option, const QModelIndex& index, int width) const;

    const EditableModel* m_model;
};

}  // namespace floodline
