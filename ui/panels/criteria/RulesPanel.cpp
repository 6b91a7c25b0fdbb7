#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTimer>
#include <QToolBar>
#include <QTreeWidget>
#include <QUrl>

#include "compute/criteria/Assess.h"
#include "model/core/Files.h"
#include "ui/document/Workspace.h"
#include "ui/editors/PanelParts.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/criteria/RuleChoices.h"
#include "ui/sheet/Notice.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kMostStagesOffered = 50;

QString ruleFileFilters() {
    return QObject::tr("Rule files (*.json);;All files (*)");
}

QString descriptionOf(const RuleSet& set) {
    QStringList lines{qString(set.title), qString(set.description)};
    for (const std::string& sentence : ruleMethodText(set)) lines << qString(sentence);
    if (!set.notCovered.empty()) lines << QObject::tr("Not covered:");
    for (const std::string& part : set.notCovered) lines << "• " + qString(part);
    return lines.join('\n');
}

class RulesPanel final : public EditorPanel {
public:
    RulesPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Rule sets"));
        m_tree->setObjectName("ruleSets");
        m_tree->setAccessibleName(tr("Rule sets"));
        m_tree->setColumnCount(2);
        m_tree->setHeaderHidden(true);
        m_tree->setRootIsDecorated(false);
        m_tree->setItemsExpandable(false);
        m_tree->setIndentation(0);
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        m_intact->setObjectName("addIntactCase");
        m_intact->setToolTip(toolTipText(tr("Every case has damage, so the criteria for the intact ship judge none.")));
        stackIn(*this, {m_tree, m_intact, makeFoot()})->insertWidget(0, makeCommands());

        // The item that sends the signal must outlive it, so the list is made anew only afterwards.
        m_relist.setSingleShot(true);
        connect(&m_relist, &QTimer::timeout, this, &RulesPanel::list);
        connect(m_tree, &QTreeWidget::itemChanged, this, &RulesPanel::followTick);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, &RulesPanel::enableCommands);
        connect(m_intact, &QPushButton::clicked, this, [this] { change(tr("Add case"), addIntactCase); });
        connect(&workspace.document, &Document::changed, this, &RulesPanel::followProject);
        connect(&workspace.verdicts, &VerdictController::ruleFilesChanged, this, [this] { m_relist.start(0); });
        list();
    }

    bool reveal(const std::string& pointer) override {
        if (pointer == "/criteria/stages") m_stages->setFocus();
        if (!pointer.starts_with("/criteria/rules")) return pointer == "/criteria/stages";
        for (const Entry& entry : m_entries)
            if (entry.chosen && !entry.chosen->set) m_tree->setCurrentItem(entry.item);
        m_tree->setFocus();
        return true;
    }

private:
    struct Entry {
        QTreeWidgetItem* item = nullptr;
        std::shared_ptr<const RuleSet> builtIn;  ///< null for the user's own file, and for a choice that is wrong
        std::optional<ChosenRules> chosen;
    };

    const Project& project() const { return m_workspace.document.project(); }

    const Entry* entryOf(const QTreeWidgetItem* item) const {
        const auto found = std::ranges::find(m_entries, item, &Entry::item);
        return found == m_entries.end() ? nullptr : &*found;
    }

    const RuleChoice* choiceOf(const Entry* entry) const {
        return entry && entry->chosen ? &m_listed[entry->chosen->choice] : nullptr;
    }

    QWidget* makeCommands() {
        auto* bar = new QToolBar;
        bar->setIconSize({16, 16});
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        const auto add = [&](const char* iconName, const QString& text, const QString& help, auto slot) {
            QAction* action = bar->addAction(icon(iconName), text, this, slot);
            action->setToolTip(toolTipText(help));
            return action;
        };
        add("open", tr("Own File…"), tr("Add a rule file of your own"), &RulesPanel::addOwnFile);
        m_copy = add("duplicate", tr("Copy…"), tr("Save the selected set as a file to edit, and use that in its place"),
                     &RulesPanel::copyToEdit);
        m_edit = add("file", tr("Edit"), tr("Open the selected file. The verdicts follow each time you save it."),
                     &RulesPanel::openOwnFile);
        return bar;
    }

    QWidget* makeFoot() {
        m_stages->setObjectName("stages");
        m_stages->setRange(0, kMostStagesOffered);
        m_stages->setKeyboardTracking(false);
        m_stages->setToolTip(
            toolTipText(tr("How many states between intact and fully flooded are judged, under the "
                           "criteria that ask for them")));
        connect(m_stages, &QSpinBox::valueChanged, this, [this](int stages) {
            change(tr("Edit stages"), [stages](Project& edited) { edited.criteria().stages = stages; });
        });
        auto* label = new QLabel(tr("Intermediate stages"));
        label->setBuddy(m_stages);
        auto* foot = new QWidget;
        auto* row = new QHBoxLayout(foot);
        row->setContentsMargins(4, 4, 4, 4);
        row->addWidget(label);
        row->addWidget(m_stages);
        row->addStretch();
        return foot;
    }

    bool change(const QString& text, const std::function<void(Project&)>& edit) {
        try {
            m_workspace.document.edit(text, edit);
            m_notice->hide();
            return true;
        } catch (const InputError& error) {
            m_notice->present(error.problems());
            m_relist.start(0);
            return false;
        }
    }

    void followProject() {
        if (m_listed != project().criteria().rules) m_relist.start(0);
        const QSignalBlocker blocker(m_stages);
        m_stages->setValue(project().criteria().stages);
        RuleSets sets;
        for (const Entry& entry : m_entries)
            if (entry.chosen && entry.chosen->set) sets.push_back(entry.chosen->set);
        m_intact->setVisible(!m_relist.isActive() && needsIntactCase(project(), sets));
    }

    void list() {
        const QSignalBlocker blocker(m_tree);
        const QString current = m_tree->currentItem() ? m_tree->currentItem()->text(0) : QString();
        const int scrolled = m_tree->verticalScrollBar()->value();
        m_entries.clear();
        m_tree->clear();
        m_listed = project().criteria().rules;
        std::vector<ChosenRules> chosen = chosenRulesOf(project());
        std::vector<Entry> builtIn;
        for (const std::shared_ptr<const RuleSet>& set : builtInRuleSets()) {
            const auto found = std::ranges::find_if(chosen, [&set](const ChosenRules& rules) {
                return rules.set && !rules.isOwnFile && rules.set->name == set->name;
            });
            builtIn.push_back({nullptr, set, found == chosen.end() ? std::nullopt : std::optional(*found)});
            if (found != chosen.end()) chosen.erase(found);
        }
        if (!chosen.empty()) addHeading(tr("Your own"));
        for (ChosenRules& rules : chosen) addEntry({.chosen = std::move(rules)});
        for (const bool forDamage : {true, false}) {
            addHeading(forDamage ? tr("Damaged") : tr("Intact"));
            for (const Entry& entry : builtIn)
                if (entry.builtIn->forDamage == forDamage) addEntry(entry);
        }
        for (const Entry& entry : m_entries)
            if (entry.item->text(0) == current) m_tree->setCurrentItem(entry.item);
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(scrolled);
        enableCommands();
        followProject();
    }

    void addHeading(const QString& text) {
        auto* item = new QTreeWidgetItem(m_tree, {text});
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        item->setFlags(Qt::ItemIsEnabled);
    }

    void addEntry(Entry entry) {
        const RuleSet* set = entry.chosen ? entry.chosen->set.get() : entry.builtIn.get();
        const RuleChoice* choice = choiceOf(&entry);
        QTreeWidgetItem* item = entry.item = new QTreeWidgetItem(m_tree);
        item->setCheckState(0, entry.chosen ? Qt::Checked : Qt::Unchecked);
        if (choice && choice->file) {
            item->setText(0, qPath(choice->file->filename()));
        } else {
            item->setText(0, qString(set ? set->title : choice->name));
        }
        if (set) {
            item->setToolTip(0, toolTipText(descriptionOf(*set)));
        } else {
            item->setIcon(0, iconOf(Severity::Error));
            item->setToolTip(0, toolTipText(qString(entry.chosen->problems.front().text())));
        }
        const bool hasTypes = set && entry.chosen && set->shipTypes.size() > 1;
        item->setFirstColumnSpanned(!hasTypes);
        if (hasTypes) m_tree->setItemWidget(item, 1, makeShipTypes(*entry.chosen));
        m_entries.push_back(std::move(entry));
    }

    QWidget* makeShipTypes(const ChosenRules& rules) {
        auto* types = new QComboBox;
        types->setAccessibleName(tr("Ship type under %1").arg(qString(rules.set->title)));
        types->setToolTip(tr("Ship type"));
        for (const std::string& type : rules.set->shipTypes) types->addItem(qString(type));
        types->setCurrentText(qString(rules.set->shipType));
        connect(types, &QComboBox::activated, this, [this, rules](int row) {
            change(tr("Edit ship type"), [&](Project& edited) {
                const std::size_t place = separateRuleChoice(edited, rules);
                edited.criteria().rules[place].shipType = rules.set->shipTypes[row];
            });
        });
        return types;
    }

    void enableCommands() {
        const Entry* entry = entryOf(m_tree->currentItem());
        m_copy->setEnabled(entry && entry->builtIn);
        m_edit->setEnabled(choiceOf(entry) && choiceOf(entry)->file);
    }

    void followTick(QTreeWidgetItem* item) {
        const Entry* entry = entryOf(item);
        if (!entry || m_relist.isActive() || (item->checkState(0) == Qt::Checked) == entry->chosen.has_value()) return;
        m_tree->setCurrentItem(item);
        change(entry->chosen ? tr("Remove criteria") : tr("Add criteria"), [entry](Project& edited) {
            if (!entry->chosen) return addRuleChoice(edited, {.name = entry->builtIn->name});
            const auto place = static_cast<std::ptrdiff_t>(separateRuleChoice(edited, *entry->chosen));
            edited.criteria().rules.erase(edited.criteria().rules.begin() + place);
        });
    }

    void addOwnFile() {
        const QString file = askFileToOpen(this, tr("Add Rule File"), ruleFileFilters());
        if (file.isEmpty() || std::ranges::count(m_listed, std::optional(stdPath(file)), &RuleChoice::file) > 0) return;
        change(tr("Add criteria"), [&file](Project& edited) { addRuleChoice(edited, {.file = stdPath(file)}); });
    }

    void copyToEdit() {
        const Entry entry = *entryOf(m_tree->currentItem());
        const std::filesystem::path name = pathFromUtf8("my-" + entry.builtIn->name + ".json");
        const QString file = askFileToSave(this, tr("Copy a Rule Set to Edit"), ruleFileFilters(),
                                           qPath(project().file.parent_path() / name));
        if (file.isEmpty()) return;
        const bool isCopied = change(tr("Use a copy of the rule set"), [&](Project& edited) {
            writeFile(stdPath(file), builtInRuleText(entry.builtIn->name));
            if (std::ranges::count(m_listed, std::optional(stdPath(file)), &RuleChoice::file) > 0) return;
            if (!entry.chosen) return addRuleChoice(edited, {.file = stdPath(file)});
            const std::size_t place = separateRuleChoice(edited, *entry.chosen);
            edited.criteria().rules[place].name.clear();
            edited.criteria().rules[place].file = stdPath(file);
        });
        if (!isCopied) return;
        list();
        m_tree->setCurrentItem(m_tree->findItems(qPath(stdPath(file).filename()), Qt::MatchExactly).value(0));
    }

    void openOwnFile() {
        const QString file = qPath(*choiceOf(entryOf(m_tree->currentItem()))->file);
        // A project may name any file, and the desktop would run one that is a program.
        if (file.endsWith(".json", Qt::CaseInsensitive) && QDesktopServices::openUrl(QUrl::fromLocalFile(file))) return;
        m_notice->present({{Severity::Note, file.toStdString(), {}, "Open this file in a text editor."}});
    }

    Workspace& m_workspace;
    QTreeWidget* m_tree = new QTreeWidget;
    QPushButton* m_intact = new QPushButton(iconOf(Severity::Warning), tr("Add the Intact Case"));
    QSpinBox* m_stages = new QSpinBox;
    Notice* m_notice = new Notice(*m_tree);
    QAction* m_copy = nullptr;
    QAction* m_edit = nullptr;
    std::vector<RuleChoice> m_listed;  ///< what the entries were made from
    std::vector<Entry> m_entries;
    QTimer m_relist;
};

}  // namespace

EditorPanel* makeRulesPanel(Workspace& workspace, QWidget* parent) {
    return new RulesPanel(workspace, parent);
}

}  // namespace floodline
