#include "features/sets/generate_dialog.h"
#include "features/sets/level_editing.h"
#include "features/sets/organisers_export.h"
#include "features/sets/printing/print_dialog.h"
#include "features/sets/set_tab.h"
#include "formats/sets/set_file.h"
#include "shell/shell.h"

namespace sokoscope {

namespace {

class Sets : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Sets)

public:
    explicit Sets(Shell& shell) : QObject(&shell), m_shell(shell) {
        addActions();
        shell.documents().addFileOpener({looksLikeSet, [this](const QByteArray& bytes) -> Expected<Tab*> {
                                             const Expected<ContestSet> set = readSet(bytes);
                                             return set ? Expected<Tab*>(makeTab(*set)) : set.failure();
                                         }});
        connect(&shell.documents(), &Documents::currentTabChanged, this, [this] {
            if (SetTab* tab = currentSet())
                m_lastSet = tab;
        });
    }

private:
    void addActions() {
        Actions& actions = m_shell.actions();
        actions.add({MenuPlace::FileNew, 10},
                    {"newSet", tr("New Con&test Set"), tr("Start a set of levels, to time, export and print"),
                     "set", Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                    [this] { newSet(); });
        actions.add({MenuPlace::MapDesign, 20},
                    {"addToSet",
                     tr("Add to Contest &Set"),
                     tr("Add a copy of this map to the set that was last shown, or to a new one"),
                     "set",
                     {},
                     Needs::Map},
                    [this] { addCurrentMap(); });
        m_commands.generate = actions.add({MenuPlace::MapDesign, 21},
                                          {"generateSet", tr("Generate Contest Se&t…"),
                                           tr("Make fair levels that take the times that you give"), "dice"},
                                          [this] { generate(currentSet() ? frontSet() : newSet(), {}); });
        m_commands.exportFiles = actions.add(
            {MenuPlace::FileExport, 20},
            {"exportOrganisers",
             tr("The &Organisers' Files…"),
             tr("Write each level of the set as a bare grid with no car"),
             "export",
             {},
             Needs::Set},
            [this] { exportOrganisersFiles(frontSet(), m_shell.documents(), m_shell.dialogs()); });
        m_commands.print = actions.add({MenuPlace::FileSave, 20},
                                       {"printSet",
                                        tr("&Print Set or Save PDF…"),
                                        tr("Put the set on paper, with or without its solutions"),
                                        "print",
                                        {},
                                        Needs::Set},
                                       [this] { print(frontSet()); });
        m_commands.robotMenu = actions.shared(SharedMenu::Robot);
    }

    SetTab* makeTab(const ContestSet& set) {
        auto* tab = new SetTab(set, {m_shell.documents(), m_shell.dialogs(), m_shell.actions()}, m_commands);
        connect(tab, &SetTab::editRequested, this,
                [this, tab](int place) { editLevel(m_shell.documents(), *tab, place); });
        connect(&tab->picker(), &LevelPicker::generationRequested, this,
                [tab](int place) { generate(*tab, place); });
        return tab;
    }

    SetTab& newSet() {
        SetTab* tab = makeTab({});
        tab->document().setName(tr("Contest set"));
        m_shell.documents().addTab(tab);
        return *tab;
    }

    /// The one in front, or the one whose level is. Null if there is neither.
    SetTab* currentSet() const {
        Tab* tab = m_shell.documents().currentTab();
        return qobject_cast<SetTab*>(tab && tab->whole() ? tab->whole() : tab);
    }

    /// The current set, brought to the front so that its banners are seen.
    SetTab& frontSet() {
        SetTab* tab = currentSet();
        m_shell.documents().setCurrentTab(tab);
        return *tab;
    }

    void addCurrentMap() {
        const MapFile map = m_shell.documents().currentMap()->document().map();
        SetTab& tab = m_shell.documents().tabs().contains(m_lastSet) ? *m_lastSet : newSet();
        m_shell.documents().setCurrentTab(&tab);
        tab.picker().take(map, std::nullopt);
    }

    /// The survey waits meanwhile, since the dialog's own work needs the cores.
    static void runDialog(SetTab& tab, QDialog&& dialog) {
        const bool wasSurveying = tab.solveJob().isRunning();
        tab.solveJob().discard();
        dialog.exec();
        if (wasSurveying)
            tab.solve();
    }

    static void generate(SetTab& tab, std::optional<int> place) {
        runDialog(tab, GenerateDialog(tab, place));
    }

    void print(SetTab& tab) {
        if (tab.document().levelCount() == 0)
            tab.banners().post({outcomeBannerId, Tone::Warning, tr("The set has no levels to print.")});
        else
            runDialog(tab, PrintDialog(tab, m_shell.dialogs()));
    }

    Shell& m_shell;
    SetTab::Commands m_commands;
    QPointer<SetTab> m_lastSet;
};

} // namespace

void installSets(Shell& shell) {
    new Sets(shell);
}

} // namespace sokoscope
