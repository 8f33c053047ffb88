#pragma once

#include "common/text_table.h"
#include "features/diagnosis/diagnoser.h"
#include "features/diagnosis/remark_list.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace sokoscope::test {

/// The real window, with what the debugger's tests do again and again.
class DebugWindow : public WindowFixture {
public:
    /// From the clipboard, by the shortcut. It waits for the whole diagnosis.
    [[nodiscard]] bool pastePath(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        return settles() && session().view().playedPath();
    }

    [[nodiscard]] bool settles() {
        return QTest::qWaitFor([this] { return !session().part<Diagnoser>().isWorking(); }, 120'000);
    }

    const Frames& frames() { return session().view().playedPath()->frames(); }

    int position() { return session().playhead().position(); }

    QStringList legend() {
        QStringList texts;
        for (const LegendEntry& entry : canvas().legendEntries())
            texts << entry.text;
        return texts;
    }

    QString findings() {
        const auto* list = panel<RemarkList>("diagnosis");
        QStringList texts;
        for (int row = 0; row < list->count(); ++row)
            texts << list->item(row)->text();
        return texts.join('\n');
    }

    /// Opens the button's menu, and clicks the entry of that name, in a submenu too.
    void chooseInMenu(const QString& dockId, const QString& button, const QString& entry) {
        QMenu* menu = panel<QToolButton>(dockId, button)->menu();
        menu->popup({});
        auto* action = menu->findChild<QAction*>(entry);
        auto* owner = qobject_cast<QMenu*>(action->parent());
        if (owner != menu)
            owner->popup({});
        clickEntry(*owner, action);
        menu->close();
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void clickButton(const QString& dockId, const QString& objectName) {
        QTest::mouseClick(panel<QAbstractButton>(dockId, objectName), Qt::LeftButton);
    }
};

inline QString textAt(const QAbstractItemView* view, int row, int column) {
    return view->model()->index(row, column).data().toString();
}

inline TextTone toneAt(const QAbstractItemView* view, int row, int column) {
    return static_cast<TextTone>(view->model()->index(row, column).data(ToneRole).toInt());
}

inline void clickItem(QAbstractItemView* view, int row, int column = 0) {
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

} // namespace sokoscope::test
