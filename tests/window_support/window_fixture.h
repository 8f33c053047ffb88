#pragma once

#include "desktop/main_window.h"
#include "features/editor/editor.h"
#include "shell/shell.h"

#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

namespace sokoscope::test {

/// The real window with every feature, shown at 1366×768 with no tab, and with settings and data of its own.
class WindowFixture {
public:
    WindowFixture();
    ~WindowFixture();

    MainWindow& window() { return *m_window; }

    Shell& shell() { return m_window->shell(); }

    Documents& documents() { return shell().documents(); }

    /// As for `gridOf`.
    MapTab& openMap(std::string_view rows, std::string_view boxLabels = {}, std::string_view exitLabels = {});

    // Of the current tab, which must be a map's.
    MapTab& tab() { return *documents().currentMapTab(); }

    MapSession& session() { return tab().session(); }

    MapCanvas& canvas() { return tab().canvas(); }

    Editor& editor() { return session().part<Editor>(); }

    /// The current map as `rowsOf` gives it.
    std::string rows();

    /// Presses F5, and waits for the result. False if none came.
    [[nodiscard]] bool solve();

    /// Null if there is none of that name.
    QAction* action(const QString& name);

    /// Triggers the action as its menu entry would. False if there is none, or it is disabled.
    [[nodiscard]] bool trigger(const QString& actionId);

    QWidget* raisedDock(const QString& id);

    /// Raises the dock, and gives its panel or the first widget of that type within it.
    template <class Widget>
    Widget* panel(const QString& dockId, const QString& objectName = {}) {
        return raisedDock(dockId)->findChild<Widget*>(objectName);
    }

    // Real events. Keys go to whatever has the keyboard.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void hover(Cell cell);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton);

    /// Drags the data onto the middle of that widget, and drops it. False if it is not wanted there.
    bool drop(const QMimeData& data, const QWidget& on);

    /// Clicks the button with that text in a banner of the window or the current tab.
    [[nodiscard]] bool answerBanner(const QString& buttonText);

    /// Gives the next file dialog that path.
    void answerFileDialog(const QString& path);

    /// A path in a folder that lives as long as the fixture.
    QString path(const QString& fileName) const { return m_folder.filePath(fileName); }

    /// Replaces the window with a new one, on the same settings and data.
    void restart(const std::vector<InstallFeature>& features = allFeatures());

private:
    QWidget* keyboardTarget();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

/// Moves the pointer onto an entry of an open menu, and clicks it.
void clickEntry(QMenu& menu, QAction* entry);

} // namespace sokoscope::test
