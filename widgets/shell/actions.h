#pragma once

#include "shell/menu_layout.h"

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace sokoscope {

class Documents;

/// The actions that one feature adds and others show or trigger.
enum class SharedAction : std::uint8_t {
    NewMap,
    Open,
    Save,
    Undo,
    Redo,
    Solve,
    Cancel,
    PickReturnCell,
    KeepPlan,
    EditPath,
    Repair,
    CompareWithPlanner,
    ContestSwitch,
    ShowLibrary,
    GenerateMaps,
    Manual
};

/// The same for menus.
enum class SharedMenu : std::uint8_t { Robot };

/// A shared action, or the name of a feature's own. Only tests and tools look for an action by its name.
struct ActionId {
    ActionId(SharedAction shared) : shared(shared) {}

    ActionId(QString name) : name(std::move(name)) {}

    ActionId(const char* name) : name(name) {}

    std::optional<SharedAction> shared;
    QString name;
};

/// When an action is enabled. With `Nothing`, that is left to whoever made it.
enum class Needs : std::uint8_t { Nothing, Tab, Map, PlayableMap, Path, Puzzle, Set };

struct ActionSpec {
    ActionId id;
    QString text;
    QString toolTip; ///< The shortcut is added to it.
    QString icon;
    QKeySequence shortcut;
    Needs needs = Needs::Nothing;
};

/// The window's commands, with their menu entries and shortcuts.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMenuBar& menuBar, Documents& documents);

    QAction* add(MenuSpot spot, const ActionSpec& spec, std::function<void()> run);
    QAction* add(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    QMenu* addMenu(MenuSpot spot, const QString& title);
    /// An action made elsewhere, such as a dock's switch.
    void insert(MenuSpot spot, QAction* action);

    /// Never null. It exists from the start, and gets its text and its work when its feature adds it.
    QAction* shared(SharedAction id) const { return m_shared.at(id); }

    QMenu* shared(SharedMenu id) const { return m_sharedMenus.at(id); }

    /// The shared ones, and all that were added.
    const QList<QAction*>& all() const { return m_all; }

private:
    QAction* create(const QString& name);
    bool isMet(Needs needs) const;
    void updateEnabled();

    QMenuBar& m_menuBar;
    const Documents& m_documents;
    MenuLayout m_menus;
    QList<QAction*> m_all;
    std::map<SharedAction, QAction*> m_shared;
    std::map<SharedMenu, QMenu*> m_sharedMenus;
    std::vector<std::pair<QAction*, Needs>> m_needs;
};

} // namespace sokoscope
