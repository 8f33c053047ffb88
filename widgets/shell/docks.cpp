#include "shell/docks.h"

#include "shell/actions.h"
#include "shell/manual_topic.h"

#include <QCryptographicHash>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QTabBar>

#include <tuple>

namespace sokoscope {

namespace {

constexpr int workspaceCount = static_cast<int>(Workspace::Puzzles) + 1;

/// By workspace, then by slot, then as the tabs stand.
int menuOrderOf(const DockSpec& spec) {
    const int workspace =
        spec.workspaces.isEmpty() ? workspaceCount : static_cast<int>(spec.workspaces.first());
    return 10'000 * workspace + 1000 * static_cast<int>(spec.slot) + spec.order;
}

QString layoutKey(int workspace, const char* part) {
    return QStringLiteral("layout/%1/%2").arg(workspace).arg(QLatin1String(part));
}

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions) : m_window(window), m_actions(actions) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const DockSpec& spec, QWidget* panel) {
    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName(QStringLiteral("dock.") + spec.id);
    dock->setWidget(panel);
    dock->hide();
    setManualTopic(*dock, spec.manualTopic);
    // Qt only moves a back tab off the screen, where it would go on working and taking the focus.
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    connect(dock, &QDockWidget::visibilityChanged, panel,
            [dock, panel](bool inFront) { panel->setVisible(inFront || dock->isFloating()); });
    if (panel->accessibleName().isEmpty())
        panel->setAccessibleName(spec.title);
    QAction* toggle = dock->toggleViewAction();
    toggle->setToolTip(tr("Show or hide the %1 panel").arg(spec.title));
    connect(toggle, &QAction::triggered, this, [this, panel](bool shown) {
        if (shown)
            raise(panel);
    });
    m_actions.insert({MenuPlace::ViewPanels, menuOrderOf(spec)}, toggle);

    const auto later = std::ranges::find_if(m_entries, [&spec](const Entry& entry) {
        return std::tie(entry.spec.order, entry.spec.id) > std::tie(spec.order, spec.id);
    });
    m_entries.insert(later, {spec, dock});
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::updateTitleBars, Qt::QueuedConnection);
    if (m_started)
        reset();
    return dock;
}

void Docks::raise(const QWidget* panel) {
    const auto entry =
        std::ranges::find(m_entries, panel, [](const Entry& each) { return each.dock->widget(); });
    Q_ASSERT(entry != m_entries.end());
    const QList<Workspace>& homes = entry->spec.workspaces;
    if (entry->dock->isHidden() && !homes.isEmpty() && !homes.contains(m_workspace))
        setWorkspace(homes.first());
    entry->dock->show();
    m_window.layout()->activate();
    entry->dock->raise();
}

void Docks::setWorkspace(Workspace workspace) {
    if (workspace == m_workspace)
        return;
    if (m_started)
        m_states[m_workspace] = m_window.saveState();
    m_workspace = workspace;
    if (workspace != Workspace::Puzzles)
        m_mapWorkspace = workspace;
    if (m_started)
        arrange();
    emit workspaceChanged(workspace);
}

void Docks::setLocked(bool locked) {
    m_locked = locked;
    updateTitleBars();
}

void Docks::reset() {
    m_states.erase(m_workspace);
    arrange();
}

void Docks::arrange() {
    const auto state = m_states.find(m_workspace);
    if (state == m_states.end() || !m_window.restoreState(state->second))
        arrangeByDefault();
    updateTitleBars();
}

void Docks::arrangeByDefault() {
    for (const Entry& entry : m_entries) {
        entry.dock->setFloating(false);
        m_window.removeDockWidget(entry.dock);
    }
    // Docks of other workspaces wait unseen in their slots, for whoever opens them from the menu.
    std::map<DockSlot, QDockWidget*> lastOf;
    std::map<DockSlot, QDockWidget*> frontOf;
    for (const DockSlot slot : {DockSlot::SideTop, DockSlot::SideBottom}) {
        for (const auto& [spec, dock] : m_entries) {
            if (spec.slot != slot)
                continue;
            if (QDockWidget* last = std::exchange(lastOf[slot], dock))
                m_window.tabifyDockWidget(last, dock);
            else
                m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
            dock->setVisible(spec.workspaces.contains(m_workspace));
            if (!dock->isHidden())
                frontOf.emplace(slot, dock);
        }
    }
    m_window.layout()->activate();
    QList<QDockWidget*> side;
    for (const auto& [slot, dock] : frontOf) {
        dock->raise();
        side << dock;
    }
    // The tables of the Test workspace have more columns and more rows than any other.
    const bool tests = m_workspace == Workspace::Test;
    const int width = tests ? std::clamp(m_window.width() * 38 / 100, 340, 760)
                            : std::clamp(m_window.width() * 28 / 100, 340, 500);
    const int topShare = m_workspace == Workspace::Design ? 55 : m_workspace == Workspace::Debug ? 48 : 38;
    m_window.resizeDocks(side, QList<int>(side.size(), width), Qt::Horizontal);
    if (side.size() == 2)
        m_window.resizeDocks(side,
                             {m_window.height() * topShare / 100, m_window.height() * (100 - topShare) / 100},
                             Qt::Vertical);
}

void Docks::updateTitleBars() {
    for (const auto& [spec, dock] : m_entries) {
        const bool tabbed =
            !dock->isFloating() && std::ranges::any_of(m_window.tabifiedDockWidgets(dock),
                                                       [](auto* other) { return !other->isHidden(); });
        QWidget* blank = dock->titleBarWidget();
        if (dock->isHidden() || (m_locked && tabbed) == (blank != nullptr))
            continue;
        dock->setTitleBarWidget(blank ? nullptr : new QWidget(dock));
        delete blank;
    }
    // Qt makes these tab bars itself, and offers no other way to style them.
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setExpanding(false);
        bar->setElideMode(Qt::ElideNone);
        bar->setUsesScrollButtons(true);
        bar->setAccessibleName(tr("Panels"));
    }
}

QByteArray Docks::checksumOf(const QByteArray& state) const {
    // Qt trusts a state's bytes, and a state from a release with other docks would hide the new ones.
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(state);
    for (const Entry& entry : m_entries)
        hash.addData(entry.spec.id.toUtf8());
    return hash.result().toHex();
}

void Docks::restore() {
    const QSettings settings;
    for (int index = 0; index < workspaceCount; ++index) {
        const QByteArray state = settings.value(layoutKey(index, "state")).toByteArray();
        if (settings.value(layoutKey(index, "checksum")).toByteArray() == checksumOf(state))
            m_states[static_cast<Workspace>(index)] = state;
    }
    const int last = settings.value("layout/workspace").toInt();
    setWorkspace(last >= 0 && last < workspaceCount - 1 ? static_cast<Workspace>(last) : Workspace::Design);
    m_started = true;
    // A saved state can only place docks that are in the window already.
    arrangeByDefault();
    arrange();
}

void Docks::save() {
    m_states[m_workspace] = m_window.saveState();
    QSettings settings;
    for (const auto& [workspace, state] : m_states) {
        settings.setValue(layoutKey(static_cast<int>(workspace), "state"), state);
        settings.setValue(layoutKey(static_cast<int>(workspace), "checksum"), checksumOf(state));
    }
    settings.setValue("layout/workspace", static_cast<int>(m_mapWorkspace));
}

void Docks::clear() {
    for (const Entry& entry : std::exchange(m_entries, {}))
        delete entry.dock;
}

} // namespace sokoscope
