#pragma once

#include "features/sets/set_tab.h"
#include "formats/sets/set_file.h"
#include "support/set_levels.h"
#include "window/disk.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QMenu>
#include <QTest>

namespace sokoscope::test {

/// The window with a set open from the file `spring.sokoset`.
class SetFixture : public WindowFixture {
public:
    explicit SetFixture(const ContestSet& set = smallSet()) {
        if (putFile(file(), setText(set).toUtf8()))
            m_tab = qobject_cast<SetTab*>(documents().openFile(file()));
        QCoreApplication::processEvents();
    }

    QString file() const { return path("spring.sokoset"); }

    SetTab& setTab() { return *m_tab; }

    const ContestSet& set() { return m_tab->document().set(); }

    /// A control of the level with that number, or of the whole tab for 0.
    template <class Widget = QWidget>
    Widget* control(const QString& name, int level = 0) {
        return (level == 0 ? m_tab : m_tab->findChild<QWidget*>(QString("level.%1").arg(level)))
            ->template findChild<Widget*>(name);
    }

    void clickControl(const QString& name, int level = 0) {
        QTest::mouseClick(control(name, level), Qt::LeftButton);
    }

    /// Runs `act` once, as soon as such a dialog or menu is open.
    template <class Popup>
    void when(std::function<void(Popup&)> act) {
        auto* poll = new QTimer(&window());
        poll->callOnTimeout([poll, act = std::move(act)] {
            QWidget* menu = QApplication::activePopupWidget();
            if (auto* popup = qobject_cast<Popup*>(menu ? menu : QApplication::activeModalWidget())) {
                poll->stop();
                act(*popup);
            }
        });
        poll->start(5);
    }

    /// Clicks the button, and then the entry of its menu that has those words.
    void choose(const QString& button, int level, const QString& words) {
        when<QMenu>([words](QMenu& menu) {
            for (QAction* entry : menu.actions())
                if (entry->text().contains(words))
                    return clickEntry(menu, entry);
            menu.close();
        });
        clickControl(button, level);
        // With Qt 6.4 the click returns when the menu has closed, and with later ones at once.
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

private:
    SetTab* m_tab = nullptr;
};

} // namespace sokoscope::test
