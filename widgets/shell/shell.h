#pragma once

#include "shell/actions.h"
#include "shell/docks.h"
#include "shell/documents.h"
#include "shell/file_dialogs.h"
#include "shell/messages.h"
#include "shell/overlays.h"

#include <QBoxLayout>
#include <QMainWindow>

class QStackedWidget;

namespace sokoscope {

/// The parts of the window that features plug into. A feature's install function gets the shell, and hands
/// its panels only the parts that they use.
class Shell : public QObject {
    Q_OBJECT

public:
    /// Unsaved work is kept in `recoveryFolder`.
    Shell(QMainWindow& window, QString recoveryFolder);
    ~Shell() override;

    QMainWindow& window() { return m_window; }

    Messages& messages() { return m_messages; }

    Documents& documents() { return m_documents; }

    Actions& actions() { return m_actions; }

    Docks& docks() { return m_docks; }

    Overlays& overlays() { return m_overlays; }

    FileDialogs& dialogs() { return m_dialogs; }

    const QString& recoveryFolder() const { return m_recoveryFolder; }

    /// Shown in place of the tabs while there are none. The window owns it. Call it at most once.
    void setStartPage(QWidget* page);

    /// Below the tabs, at their full width. The lowest `order` is at the top.
    void addFooter(QWidget* widget, int order);
    /// At the right end of the status bar. The lowest `order` is on the left.
    void addStatusWidget(QWidget* widget, int order);

    /// For work that is in no tab. `mayClose` asks the user, if there is something to lose.
    void addCloseQuestion(std::function<bool()> mayClose) { m_closeQuestions.push_back(std::move(mayClose)); }

    const std::vector<std::function<bool()>>& closeQuestions() const { return m_closeQuestions; }

    /// Closes the window, unless the user objects, and asks the program to open a new one.
    void restart();

    bool wantsRestart() const { return m_wantsRestart; }

private:
    void showTabsOrStart();
    void showWindowTitle();

    QMainWindow& m_window;
    QString m_recoveryFolder;
    Messages m_messages;
    Documents m_documents;
    Actions m_actions;
    Docks m_docks;
    Overlays m_overlays;
    FileDialogs m_dialogs;
    QStackedWidget* m_tabsOrStart;
    QBoxLayout* m_footers;
    Ordering m_footerOrder;
    Ordering m_statusOrder;
    std::vector<std::function<bool()>> m_closeQuestions;
    bool m_wantsRestart = false;
};

} // namespace sokoscope
