#include "shell/actions.h"

#include "common/icons.h"
#include "shell/documents.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace sokoscope {

Actions::Actions(QMenuBar& menuBar, Documents& documents)
    : m_menuBar(menuBar), m_documents(documents), m_menus(menuBar) {
    using enum SharedAction;
    m_shared = {{NewMap, create("new")},
                {Open, create("open")},
                {Save, create("save")},
                {Undo, create("undo")},
                {Redo, create("redo")},
                {Solve, create("solve")},
                {Cancel, create("cancel")},
                {PickReturnCell, create("tool.home")},
                {KeepPlan, create("keepPlan")},
                {Repair, create("repair")},
                {EditPath, create("editPath")},
                {CompareWithPlanner, create("compareWithPlanner")},
                {ContestSwitch, create("contestRules")},
                {ShowLibrary, create("showLibrary")},
                {GenerateMaps, create("generateMaps")},
                {Manual, create("manual")}};
    m_sharedMenus = {{SharedMenu::Robot, new QMenu(menuBar.window())}};

    documents.followMap(this, [this](MapSession* session, QObject* scope) {
        updateEnabled();
        if (!session)
            return;
        connect(&session->document(), &MapDocument::puzzleChanged, scope, [this] { updateEnabled(); });
        connect(&session->view(), &ViewState::playedPathChanged, scope, [this] { updateEnabled(); });
    });
}

QAction* Actions::add(MenuSpot spot, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = add(nullptr, spec, std::move(run));
    insert(spot, action);
    return action;
}

QAction* Actions::add(QMenu* menu, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = spec.id.shared ? shared(*spec.id.shared) : create(spec.id.name);
    Q_ASSERT_X(action->text().isEmpty(), "Actions::add", "two features add the same shared action");
    action->setText(spec.text);
    action->setIcon(icon(spec.icon));
    // Chinese puts the accelerator after the text, as "(&S)", and Qt would leave "(S)" on buttons.
    static const QRegularExpression appendedAccelerator(QStringLiteral(R"(\(&\w\))"));
    if (spec.text.contains(appendedAccelerator))
        action->setIconText(QString(spec.text).remove(appendedAccelerator));
    action->setShortcut(spec.shortcut);
    const QString keys = spec.shortcut.toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? spec.toolTip : tr("%1 (%2)").arg(spec.toolTip, keys));

    if (run)
        connect(action, &QAction::triggered, this, std::move(run));
    if (menu)
        menu->addAction(action);
    if (spec.needs != Needs::Nothing) {
        m_needs.emplace_back(action, spec.needs);
        action->setEnabled(isMet(spec.needs));
    }
    return action;
}

QMenu* Actions::addMenu(MenuSpot spot, const QString& title) {
    auto* menu = new QMenu(title, m_menuBar.window());
    menu->setToolTipsVisible(true);
    insert(spot, menu->menuAction());
    return menu;
}

void Actions::insert(MenuSpot spot, QAction* action) {
    m_menus.insert(spot, action);
}

QAction* Actions::create(const QString& name) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    m_all << action;
    return action;
}

bool Actions::isMet(Needs needs) const {
    const Tab* tab = m_documents.currentTab();
    const MapSession* map = m_documents.currentMap();
    switch (needs) {
    case Needs::Nothing: break;
    case Needs::Tab: return tab != nullptr;
    case Needs::Map: return map != nullptr;
    case Needs::PlayableMap: return map && map->document().board();
    case Needs::Path: return map && map->view().playedPath();
    case Needs::Puzzle: return tab && tab->kind() == TabKind::Puzzle;
    case Needs::Set: return tab && (tab->whole() ? tab->whole() : tab)->kind() == TabKind::Set;
    }
    return true;
}

void Actions::updateEnabled() {
    for (const auto& [action, needs] : m_needs)
        action->setEnabled(isMet(needs));
}

} // namespace sokoscope
