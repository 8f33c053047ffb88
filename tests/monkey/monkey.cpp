#include "monkey/monkey.h"

#include "features/replay/timeline_bar.h"
#include "support/debug_maps.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

#include <array>
#include <functional>

namespace sokoscope::test {

namespace {

constexpr int mostTabs = 4;

/// What ends the program, goes to the disk, starts other programs, takes the keyboard away, or takes seconds.
bool isOffLimits(const QString& name) {
    static const QRegularExpression names("^(dock\\.)?(quit|language|save|export|open$|openPath|addLibrary|"
                                          "batch|duel|carSource|generat|manual|examples|newFifteen)");
    return name.contains(names);
}

} // namespace

Monkey::Monkey(WindowFixture& app, std::uint64_t seed) : m_app(app), m_random(seed) {
    QObject::connect(&app.documents(), &Documents::tabAdded, &m_dialogPoll,
                     [this](Tab* tab) { m_firstContents[tab] = tab->document().contents(); });
    m_dialogPoll.callOnTimeout([this] { answerDialog(); });
    m_dialogPoll.start(1);
}

QString Monkey::act() {
    const qsizetype tabCount = m_app.documents().tabs().size();
    if (tabCount == 0)
        return oneIn(4) ? triggerAny() : openMap();
    if (tabCount > mostTabs)
        return trigger("close");
    if (!m_app.documents().currentMap())
        return oneIn(8) ? trigger("close") : oneIn(2) ? pressKey() : triggerAny();

    const int roll = m_random.below(100);
    // Most edits break the map, and a broken map leaves little else to do.
    if (roll < (m_app.session().document().board() ? 6 : 40))
        return undo();
    const std::array<std::pair<int, std::function<QString()>>, 12> deeds{{
        {14, [this] { return edit(); }},
        {3, [this] { return trigger("redo"); }},
        {9, [this] { return trigger("solve"); }},
        {3, [this] { return trigger("cancel"); }},
        {3, [this] { return trigger("keepPlan"); }},
        {6, [this] { return pastePath(); }},
        {12, [this] { return scrub(); }},
        {12, [this] { return pressKey(); }},
        {14, [this] { return usePanel(); }},
        {2, [this] { return switchTab(); }},
        {2, [this] { return oneIn(2) ? openMap() : trigger("close"); }},
        {20, [this] { return triggerAny(); }},
    }};
    int share = m_random.below(100);
    for (const auto& [percent, deed] : deeds) {
        share -= percent;
        if (share < 0)
            return deed();
    }
    return {};
}

bool Monkey::undoesToTheStart() {
    Tab& tab = *m_app.documents().currentTab();
    trigger(tab.kind() == TabKind::Map ? "mode.edit" : "puzzleEdit");
    for (int left = tab.document().undoStack().index(); left > 0; --left)
        trigger("undo");
    return tab.document().contents() == m_firstContents.value(&tab);
}

Cell Monkey::anyCell() {
    const Grid& grid = m_app.session().document().grid();
    return {m_random.below(grid.width()), m_random.below(grid.height())};
}

QString Monkey::trigger(const QString& actionId) {
    if (!m_app.action(actionId))
        qFatal("There is no action named %s", qPrintable(actionId));
    return m_app.trigger(actionId) ? actionId : actionId + " (disabled)";
}

QString Monkey::triggerAny() {
    QList<QAction*> actions = m_app.shell().actions().all();
    actions.removeIf(
        [](const QAction* each) { return !each->isEnabled() || isOffLimits(each->objectName()); });
    return trigger(anyOf(actions)->objectName());
}

QString Monkey::openMap() {
    if (oneIn(3))
        m_app.openMap(anyOf(std::array{lanesMap, ledgeMap}), "12", "21");
    else
        m_app.openMap(anyOf(std::array{roomMap, vaultMap, lanesMap, ledgeMap}));
    return "open a map";
}

QString Monkey::switchTab() {
    m_app.documents().setCurrentTab(anyOf(m_app.documents().tabs()));
    return "switch tabs";
}

QString Monkey::edit() {
    const QString tool = trigger(anyOf(std::array{"piece.wall", "piece.box", "piece.exit", "piece.bomb",
                                                  "piece.car", "tool.select", "tool.line", "tool.rectangle",
                                                  "tool.fill", "tool.eraser", "tool.label", "tool.home"}));
    const Qt::MouseButton button = oneIn(6) ? Qt::RightButton : Qt::LeftButton;
    if (oneIn(2)) {
        m_app.click(anyCell(), button);
        return "click with " + tool;
    }
    if (!oneIn(4)) {
        m_app.drag({anyCell(), anyCell()}, button);
        return "drag with " + tool;
    }
    // Keys still work while a button is held, and may even close the tab.
    const QPointer<QWidget> board = m_app.canvas().viewport();
    const QPoint end = m_app.canvas().pointOf(anyCell());
    QTest::mousePress(board, button, {}, m_app.canvas().pointOf(anyCell()));
    m_app.hover(anyCell());
    const QString interruption = oneIn(2) ? trigger("undo") : triggerAny();
    QTest::mouseRelease(board ? board.data() : &m_app.window(), button, {}, end);
    return QString("drag with %1, and meanwhile %2").arg(tool, interruption);
}

QString Monkey::undo() {
    if (oneIn(2))
        trigger("mode.edit");
    return trigger("undo");
}

QString Monkey::pressKey() {
    const Qt::Key key =
        anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
                         Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace,
                         Qt::Key_Return, Qt::Key_1, Qt::Key_NumberSign, Qt::Key_Dollar, Qt::Key_Period});
    if (!oneIn(4))
        m_app.documents().currentTab()->setFocus();
    m_app.press(key);
    return "press " + QKeySequence(key).toString();
}

QString Monkey::pastePath() {
    QString path = oneIn(2) ? m_app.tab().pathText() : QString();
    for (int count = m_random.below(8); count > 0; --count)
        path += anyOf(std::array{"U", "D", "L", "R", "R", "u", "d", "l", "r", "rr", "3R", "?"});
    QGuiApplication::clipboard()->setText(path);
    return trigger("pastePath") + ' ' + path;
}

QString Monkey::scrub() {
    auto* bar = m_app.window().findChild<TimelineBar*>();
    const QPoint point(m_random.below(bar->width()), m_random.below(bar->height()));
    QTest::mouseClick(bar, Qt::LeftButton, {}, point);
    return "scrub";
}

QString Monkey::usePanel() {
    QList<QDockWidget*> docks = m_app.window().findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* each) { return isOffLimits(each->objectName()); });
    if (!oneIn(4))
        docks.removeIf([](const QDockWidget* each) { return each->visibleRegion().isEmpty(); });
    if (docks.isEmpty())
        return trigger("resetLayout");
    const QString id = anyOf(docks)->objectName().section('.', 1);
    QList<QWidget*> controls = m_app.panel<QWidget>(id)->parentWidget()->findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) {
        return !each->isVisible() ||
               !(each->inherits("QAbstractButton") || each->inherits("QAbstractItemView"));
    });
    if (controls.isEmpty())
        return "raise " + id;
    QWidget* control = anyOf(controls);
    QString deed = QString("click a %1 in %2").arg(control->metaObject()->className(), id);
    if (const auto* view = qobject_cast<QAbstractItemView*>(control))
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          QPoint{m_random.between(1, 60), m_random.between(1, 60)});
    else
        QTest::mouseClick(control, Qt::LeftButton);
    return deed;
}

void Monkey::answerDialog() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog); box && box->button(QMessageBox::Discard)) {
        QTest::mouseClick(box->button(oneIn(5) ? QMessageBox::Cancel : QMessageBox::Discard), Qt::LeftButton);
    } else if (dialog->findChild<QSpinBox*>("columns")) {
        for (QSpinBox* side : dialog->findChildren<QSpinBox*>())
            side->stepBy(m_random.between(-3, 3));
        dialog->accept();
    } else {
        dialog->reject();
    }
}

} // namespace sokoscope::test
