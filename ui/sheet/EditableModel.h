#pragma once

#include <QColor>
#include <QStringList>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>

#include "model/core/Problem.h"
#include "model/project/Ids.h"
#include "ui/sheet/GridModel.h"
#include "ui/sheet/Input.h"

namespace floodline {

struct Project;
enum class InputTable;
struct Workspace;

enum class FieldKind {
    Text,
    Number,
    Choice,  ///< one of its suggestions
    Check,   ///< "yes" or "no"
    Mark,    ///< short centred text, as in a matrix
};

/// What is known of a column without a row.
struct FieldInfo {
    Column column;
    std::string pointer;  ///< JSON pointer from the row to the value, such as "/centre/0"
    FieldKind kind = FieldKind::Text;
    std::string help;
    /// Columns with the same number, other than 0, say one thing in several ways. A paste takes only one of them.
    int alternatives = 0;
    std::function<std::vector<std::string>(const Project&)> suggestions;
    /// Other people's titles for the column, separated by spaces, as bareWords() leaves them.
    std::string_view aliases;
};

struct CellLook {
    bool isDerived = false;  ///< follows from other cells, until it is typed
    std::string lock;        ///< why it cannot be edited; empty if it can
    std::string tip;
    QColor tint;
    QColor swatch;  ///< before its text
};

/// A list in the project as a table. It owns no data: an edit goes through the document and comes back by its signal,
/// as undo does. Functions that take a Project work on that one alone, may run on any thread, and refuse bad input
/// by throwing InputError. Derive from ListModel.
class EditableModel : public GridModel {
    Q_OBJECT

public:
    enum Role { kSeverityRole = Qt::UserRole + 1, kDerivedRole };

    /// `noun` names one row in the texts of undo: "room".
    EditableModel(Workspace& workspace, QString title, QString noun, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    const Project& project() const;
    const QString& title() const { return m_title; }
    const QString& noun() const { return m_noun; }

    virtual int fieldCount() const = 0;
    virtual const FieldInfo& field(int column) const = 0;
    virtual bool isWritable(int column) const = 0;
    /// The column with this key, or −1.
    int columnOf(std::string_view key) const;

    virtual int count(const Project& project) const = 0;
    /// What tells a row from the others, as far as anything does.
    virtual std::string keyOf(const Project& project, int row) const;
    virtual Cell read(const Project& project, int row, int column) const = 0;
    virtual CellLook look(const Project& project, int row, int column) const = 0;
    void write(Project& project, int row, int column, const Input& input) const;

    virtual bool canChangeRows() const { return true; }
    /// Inserts a new row, or a copy of one, before `row`.
    virtual void insert(Project& project, int row, std::optional<int> copyOf) const = 0;
    /// The rows ascend.
    virtual void remove(Project& project, const std::vector<int>& rows) const = 0;
    /// Tidies the list at the end of an edit.
    virtual void finish(Project& /*project*/) const {}

    /// The table that the command line imports, if this shows one. Any other is imported by its own columns.
    virtual std::optional<InputTable> inputTable() const { return std::nullopt; }
    /// The condition that takes imported rows which name none; empty for a new one.
    virtual ConditionId importCondition() const { return {}; }
    Table exported() const override;

    /// One step of undo. If the change is refused, nothing changes and refused() says why.
    bool edit(const QString& text, const std::function<void(Project&)>& change);

    /// The cell that a Problem's pointer names; invalid if it is not in this table.
    QModelIndex locate(const std::string& pointer) const;
    /// True while the views hear of a change. If their selection moves then, the user has not moved it.
    bool isFollowing() const { return m_following; }
    /// Heads each row with its key in place of its number, while the first column is out of sight.
    void setRowsNamed(bool named);

    Cell cellAt(int row, int column) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void refused(const floodline::Problems& problems);
    /// The views have heard of a change in the document or its results.
    void followed();

protected:
    struct Place {
        int row = 0, column = 0;
        bool operator<(const Place& other) const { return std::pair(row, column) < std::pair(other.row, other.column); }
    };

    virtual void store(Project& project, int row, int column, const Input& input) const = 0;
    /// JSON pointer to the list, such as "/conditions/2/fills"; empty if there is none at present.
    virtual std::string listPointer() const = 0;
    /// The column for what follows the row in a pointer.
    virtual std::optional<int> columnAt(int row, std::string_view rest) const;
    /// Called first in refresh(), for a model that has to follow something itself.
    virtual void prepare() {}
    /// Called when an edit through this model has been made.
    virtual void afterEdit(const Project& /*before*/) {}

    /// Tells the views how the list has changed. A derived class calls it at the end of its constructor.
    void refresh();
    /// After the model has turned to another list, in which the selection and an open editor mean nothing.
    void restart();

private:
    std::optional<Place> placeOf(const std::string& pointer, const std::string& list) const;
    std::vector<std::string> currentKeys() const;
    void followRows();
    void markProblems();
    std::optional<int> sourceRow(int row, int column) const;
    QString displayed(int row, int column) const;
    QString toolTip(int row, int column) const;

    Workspace& m_workspace;
    QString m_title, m_noun;
    std::vector<std::string> m_keys;
    std::map<Place, Problems> m_problems;
    bool m_rowsNamed = false;
    bool m_following = false;
    /// The project changes before the views hear of it. Until they have, this many rows came (or went) at this row.
    int m_unheardRow = 0, m_unheardCount = 0;
};

}  // namespace floodline
