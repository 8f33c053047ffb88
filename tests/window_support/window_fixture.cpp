#include "window_support/window_fixture.h"

#include "features/appearance/appearance.h"
#include "support/boards.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QWindow>

namespace sokoscope::test {

namespace {

QtMessageHandler testLogger = nullptr;

/// The offscreen platform remarks on every change of the window's least size, which would bury real warnings.
void logAllButPlatformNoise(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith(QLatin1String("This plugin does not support")))
        testLogger(type, context, text);
}

} // namespace

WindowFixture::WindowFixture() {
    if (const QtMessageHandler before = qInstallMessageHandler(logAllButPlatformNoise);
        before != logAllButPlatformNoise)
        testLogger = before;
    QCoreApplication::setOrganizationName("Sokoscope");
    QCoreApplication::setApplicationName("Sokoscope");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    restart();
}

WindowFixture::~WindowFixture() = default;

void WindowFixture::restart(const std::vector<InstallFeature>& features) {
    m_window.reset();
    applySavedLook();
    m_window = std::make_unique<MainWindow>(path("recovery"), features);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

MapTab& WindowFixture::openMap(std::string_view rows, std::string_view boxLabels,
                               std::string_view exitLabels) {
    MapTab* opened = documents().openMap({gridOf(rows, boxLabels, exitLabels)}, "test");
    QCoreApplication::processEvents();
    return *opened;
}

std::string WindowFixture::rows() {
    return rowsOf(session().document().grid());
}

bool WindowFixture::solve() {
    constexpr int patienceMs = 60'000;
    press(Qt::Key_F5);
    return QTest::qWaitFor([this] { return !tab().solveJob().isRunning(); }, patienceMs) &&
           session().view().solved();
}

QAction* WindowFixture::action(const QString& name) {
    return shell().actions().findChild<QAction*>(name);
}

bool WindowFixture::trigger(const QString& actionId) {
    QAction* found = action(actionId);
    if (!found || !found->isEnabled())
        return false;
    found->trigger();
    return true;
}

QWidget* WindowFixture::raisedDock(const QString& id) {

    auto* dock = m_window->findChild<QDockWidget*>("dock." + id);
    if (!dock)
        qFatal("There is no dock named %s", qPrintable(id));
    shell().docks().raise(dock->widget());
    QCoreApplication::processEvents();
    return dock;
}

QWidget* WindowFixture::keyboardTarget() {
    // With no window manager, nothing gives the keyboard back after a dialog.
    if (!QApplication::activeWindow()) {
        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(m_window.get()))
            qWarning("The window did not get the keyboard");
    }
    return QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
}

void WindowFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardTarget(), key, modifiers);
}

void WindowFixture::type(const QString& text) {
    for (const QChar character : text)
        QTest::keyClicks(keyboardTarget(), character);
}

void WindowFixture::hover(Cell cell) {
    const QPointF point = canvas().pointOf(cell);
    QMouseEvent move(QEvent::MouseMove, point, canvas().viewport()->mapToGlobal(point), Qt::NoButton,
                     Qt::NoButton, {});
    QApplication::sendEvent(canvas().viewport(), &move);
}

void WindowFixture::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    keyboardTarget();
    QTest::mouseClick(canvas().viewport(), button, modifiers, canvas().pointOf(cell));
}

void WindowFixture::drag(const std::vector<Cell>& cells, Qt::MouseButton button) {
    keyboardTarget();
    QTest::mousePress(canvas().viewport(), button, {}, canvas().pointOf(cells.front()));
    for (const Cell cell : cells)
        hover(cell);
    QTest::mouseRelease(canvas().viewport(), button, {}, canvas().pointOf(cells.back()));
}

bool WindowFixture::drop(const QMimeData& data, const QWidget& on) {
    // Qt 6.12 deprecates the only kind of point that Qt 6.4 takes.
    using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    const Point point = on.mapTo(m_window.get(), on.rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &release);
    return enter.isAccepted();
}

bool WindowFixture::answerBanner(const QString& buttonText) {
    for (const BannerStack* stack : m_window->findChildren<BannerStack*>()) {
        for (QPushButton* button : stack->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == buttonText) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        }
    }
    return false;
}

void WindowFixture::answerFileDialog(const QString& path) {
    auto* poll = new QTimer(m_window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        poll->stop();
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    poll->start(5);
}

void clickEntry(QMenu& menu, QAction* entry) {
    // A menu may ignore a click until the pointer has moved in it a few times.
    const QPoint middle = menu.actionGeometry(entry).center();
    for (int left = 8; left >= 0; --left) {
        const QPointF point = middle - QPoint(left, 0);
        QMouseEvent move(QEvent::MouseMove, point, menu.mapToGlobal(point), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, middle);
}

} // namespace sokoscope::test
