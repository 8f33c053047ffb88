#pragma once

#include "shell/shell.h"

#include <map>

class QMenuBar;

namespace sokoscope {

/// The menu bar, as groups of entries that features fill in any order. A menu shows once it has an entry.
class MenuLayout : public QObject {
    Q_OBJECT

public:
    explicit MenuLayout(QMenuBar& bar, QObject* parent = nullptr);

    void insert(MenuPlace place, QAction* action);

private:
    void addGroups(QMenu* menu, std::initializer_list<MenuPlace> places);

    struct Group {
        QMenu* menu = nullptr;
        QAction* end = nullptr; ///< Its closing separator.
    };

    std::map<MenuPlace, Group> m_groups;
};

} // namespace sokoscope
