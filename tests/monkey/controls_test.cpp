#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QSet>
#include <QTest>

#include <algorithm>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QList<QAction*> entriesOf(const QWidget& menu) {
    QList<QAction*> entries;
    for (QAction* action : menu.actions()) {
        if (action->menu())
            entries << entriesOf(*action->menu());
        else if (!action->isSeparator())
            entries << action;
    }
    return entries;
}

/// Such as a spin box's field or a table's header, which Qt names itself.
bool isPartOfAControl(const QWidget& widget) {
    for (const QWidget* whole = widget.parentWidget(); whole; whole = whole->parentWidget())
        for (const char* kind :
             {"QAbstractSpinBox", "QComboBox", "QAbstractItemView", "QLineEdit", "QTabBar"})
            if (whole->inherits(kind))
                return true;
    return widget.objectName().startsWith("qt_");
}

bool isControl(const QWidget& widget) {
    const bool onlyHolds =
        widget.inherits("QScrollArea") || widget.inherits("QTabBar") || widget.focusProxy();
    return (widget.inherits("QAbstractButton") ||
            ((widget.focusPolicy() & Qt::TabFocus) != 0 && !onlyHolds)) &&
           !isPartOfAControl(widget);
}

bool hasName(const QWidget& widget) {
    return !widget.accessibleName().isEmpty() ||
           ((widget.inherits("QAbstractButton") || widget.inherits("QLabel")) &&
            (!widget.property("text").toString().isEmpty() || widget.isHidden())) ||
           std::ranges::any_of(widget.window()->findChildren<QLabel*>(),
                               [&widget](const QLabel* label) { return label->buddy() == &widget; });
}

QString placeOf(const QObject* object) {
    return object
               ? QString("%1/%2 %3")
                     .arg(placeOf(object->parent()), object->metaObject()->className(), object->objectName())
               : QString();
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data() {
        QTest::addColumn<QString>("actionId");
        for (const char* id : {"mode.edit", "mode.replay", "mode.drive", "compare", "close", "newFifteen",
                               "newKlotski", "newRotation", "newSet", "addToSet"})
            QTest::newRow(id) << id;
    }

    /// A solved map with two kept plans, and then the row's action.
    void init() {
        QFETCH_GLOBAL(const QString, actionId);
        m_app = std::make_unique<WindowFixture>();
        m_app->openMap("#######/#-----#/#@$-.-#/#-----#/#######");
        QVERIFY(m_app->solve());
        if (actionId == "compare")
            m_app->session().document().editPlans("Keep", {{"One", "rr"}, {"Two", "UDrr"}});
        QVERIFY(m_app->trigger(actionId));
        QCoreApplication::processEvents();
    }

    void cleanup() { m_app.reset(); }

    void everyActionHasAMenuEntryAndAToolTip() {
        const QList<QAction*> entries = entriesOf(*m_app->window().menuBar());
        QVERIFY(entries.size() > 100);
        QStringList faults;
        for (QAction* action : m_app->shell().actions().all())
            if (!entries.contains(action))
                faults << action->objectName() + " is in no menu";
        // Without one, Qt answers with the text.
        for (const QAction* action : entries)
            if (action->isEnabled() && (action->toolTip() == QAction(action->text()).toolTip() ||
                                        action->toolTip().startsWith(" (")))
                faults << action->text() + " has no tooltip";
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void enabledActionsShareNoShortcut() {
        QHash<QKeySequence, QString> owners;
        const QList<QAction*> all =
            entriesOf(*m_app->window().menuBar()) + m_app->window().findChildren<QAction*>();
        for (const QAction* action : QSet<QAction*>(all.begin(), all.end())) {
            for (const QKeySequence& keys :
                 action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!owners.contains(keys), qPrintable(action->text() + " and " + owners.value(keys)));
                owners[keys] = action->text();
            }
        }
        QFETCH_GLOBAL(const QString, actionId);
        const bool showsMap = actionId.startsWith("mode.");
        QVERIFY(owners.size() > (showsMap ? 30 : 5));
    }

    void everyControlHasAName() {
        QList<QWidget*> controls = m_app->window().findChildren<QWidget*>();
        controls.removeIf([](const QWidget* each) { return !isControl(*each); });
        QVERIFY(controls.size() > 50);
        QStringList nameless;
        for (const QWidget* control : std::as_const(controls))
            if (!hasName(*control))
                nameless << placeOf(control);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

private:
    std::unique_ptr<WindowFixture> m_app;
};

SOKOSCOPE_TEST(ControlsTest)
#include "controls_test.moc"
