#include "shell/shell.h"

#include "common/empty_state.h"
#include "common/icons.h"
#include "shell/docks.h"
#include "shell/menu_layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace sokoscope {

Shell::Shell(QMainWindow& window)
    : m_window(window), m_banners(new BannerStack), m_tabs(new QTabWidget),
      m_noTabs(new EmptyState(
          m_tabs, "map",
          tr("Open a map, drop one here, or paste one with Ctrl+V.\nCtrl+N starts an empty one."))),
      m_docks(new DockLayout(window, this)), m_menus(new MenuLayout(*window.menuBar(), this)) {
    m_tabs->setObjectName(QStringLiteral("tabs"));
    m_tabs->setAccessibleName(tr("Open documents"));
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideNone);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banners);
    column->addWidget(m_noTabs, 1);
    window.setCentralWidget(centre);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Shell::showCurrentTab);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit tabCloseRequested(tabs().at(index)); });
    connect(m_docks, &DockLayout::workspaceChanged, this, &Shell::workspaceChanged);
    connect(&JobFailures::instance(), &JobFailures::reported, this, [this](const QString& message) {
        m_banners->post({"job", Tone::Danger, message});
    });
    updateTitles();
}

Shell::~Shell() {
    // Panels let go of the current tab, then tabs and panels die while the shell is still whole.
    m_tabs->disconnect(this);
    m_current = nullptr;
    emit currentTabChanged(nullptr);
    for (Tab* tab : m_tabs->findChildren<Tab*>()) {
        tab->disconnect(this);
        delete tab;
    }
    m_docks->clear();
}

void Shell::addFooter(QWidget* widget) {
    m_window.centralWidget()->layout()->addWidget(widget);
}

QDockWidget* Shell::addDock(const DockSpec& spec, QWidget* panel) {
    QDockWidget* dock = m_docks->add(spec, panel);
    QAction* toggle = dock->toggleViewAction();
    toggle->setToolTip(tr("Show or hide the %1 panel").arg(spec.title));
    connect(toggle, &QAction::triggered, this, [this, id = spec.id](bool shown) {
        if (shown)
            raiseDock(id);
    });
    insertAction(MenuPlace::ViewPanels, toggle);
    return dock;
}

void Shell::raiseDock(const QString& id) {
    m_docks->raise(id);
}

Workspace Shell::workspace() const {
    return m_docks->workspace();
}

void Shell::setWorkspace(Workspace workspace) {
    m_docks->setWorkspace(workspace);
}

QAction* Shell::addAction(MenuPlace place, const ActionSpec& spec, std::function<void()> run) {
    QAction* made = addAction(nullptr, spec, std::move(run));
    insertAction(place, made);
    return made;
}

QAction* Shell::addAction(QMenu* menu, const ActionSpec& spec, std::function<void()> run) {
    auto* made = new QAction(icon(spec.icon), spec.text, this);
    made->setObjectName(spec.id);
    // Chinese puts the accelerator after the text, as "(&S)", and Qt would leave "(S)" on buttons.
    static const QRegularExpression appendedAccelerator(QStringLiteral(R"(\(&\w\))"));
    if (spec.text.contains(appendedAccelerator))
        made->setIconText(QString(spec.text).remove(appendedAccelerator));
    made->setShortcut(spec.shortcut);
    const QString keys = spec.shortcut.toString(QKeySequence::NativeText);
    made->setToolTip(keys.isEmpty() ? spec.toolTip : tr("%1 (%2)").arg(spec.toolTip, keys));
    if (run)
        connect(made, &QAction::triggered, this, std::move(run));
    if (menu)
        menu->addAction(made);
    if (spec.needs != Needs::Nothing) {
        m_actions.emplace_back(made, spec.needs);
        updateActions();
    }
    return made;
}

QMenu* Shell::addMenu(MenuPlace place, const QString& title) {
    auto* menu = new QMenu(title, &m_window);
    menu->setToolTipsVisible(true);
    insertAction(place, menu->menuAction());
    return menu;
}

void Shell::insertAction(MenuPlace place, QAction* action) {
    m_menus->insert(place, action);
}

QAction* Shell::action(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void Shell::updateActions() {
    MapSession* map = currentMap();
    for (const auto& [each, needs] : m_actions) {
        switch (needs) {
        case Needs::Nothing: break;
        case Needs::Tab: each->setEnabled(currentTab() != nullptr); break;
        case Needs::Map: each->setEnabled(map != nullptr); break;
        case Needs::PlayableMap: each->setEnabled(map && map->document().board()); break;
        case Needs::Path: each->setEnabled(map && map->view().playedPath()); break;
        case Needs::Puzzle: each->setEnabled(currentTab() && currentTab()->kind() == TabKind::Puzzle); break;
        }
    }
}

void Shell::addOverlay(const OverlayKind& kind) {
    const QString key = QStringLiteral("overlays/") + kind.id;
    QAction* toggle = addAction(MenuPlace::ViewOverlays, {"overlay." + kind.id, kind.name, kind.toolTip}, {});
    toggle->setCheckable(true);
    toggle->setChecked(QSettings().value(key, kind.shownAtFirst).toBool());
    connect(toggle, &QAction::toggled, this, [key](bool shown) { QSettings().setValue(key, shown); });

    const auto addTo = [kind, toggle](MapTab* tab) {
        MapCanvas* canvas = &tab->canvas();
        canvas->addOverlay(kind, toggle->isChecked());
        connect(toggle, &QAction::toggled, canvas,
                [canvas, id = kind.id](bool shown) { canvas->setOverlayShown(id, shown); });
    };
    connect(this, &Shell::mapTabAdded, this, addTo);
    for (Tab* tab : tabs())
        if (auto* mapTab = qobject_cast<MapTab*>(tab))
            addTo(mapTab);
}

void Shell::showStatus(const QString& text) {
    constexpr int shownMs = 8000;
    m_window.statusBar()->showMessage(text, shownMs);
}

} // namespace sokoscope
