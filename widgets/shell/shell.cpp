#include "shell/shell.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QStatusBar>

namespace sokoscope {

Shell::Shell(QMainWindow& window, QString recoveryFolder)
    : m_window(window), m_recoveryFolder(std::move(recoveryFolder)), m_messages(*window.statusBar()),
      m_documents(m_messages), m_actions(*window.menuBar(), m_documents), m_docks(window, m_actions),
      m_overlays(m_documents, m_actions), m_dialogs(window, m_documents, m_messages),
      m_tabsOrStart(new QStackedWidget), m_footers(new QVBoxLayout) {
    m_tabsOrStart->addWidget(m_documents.widget());

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_messages.banners());
    column->addWidget(m_tabsOrStart, 1);
    column->addLayout(m_footers);
    window.setCentralWidget(centre);

    m_documents.followTab(this, [this](Tab* tab, QObject* scope) {
        showTabsOrStart();
        showWindowTitle();
        if (tab)
            connect(&tab->document(), &Document::titleChanged, scope, [this] { showWindowTitle(); });
    });
    const auto showWorkspaceOf = [this](const Tab* tab) {
        m_docks.setWorkspace(tab && tab->kind() == TabKind::Puzzle ? Workspace::Puzzles
                                                                   : m_docks.mapWorkspace());
    };
    connect(&m_documents, &Documents::currentTabChanged, this, showWorkspaceOf);
    connect(&JobFailures::instance(), &JobFailures::reported, this, [this](const QString& message) {
        m_messages.banners().post({"job", Tone::Danger, message});
    });
}

Shell::~Shell() {
    // Tabs and panels die while the shell is still whole.
    m_documents.disconnect(this);
    m_documents.clear();
    m_docks.clear();
}

void Shell::setStartPage(QWidget* page) {
    m_tabsOrStart->addWidget(page);
    showTabsOrStart();
}

void Shell::showTabsOrStart() {
    m_tabsOrStart->setCurrentIndex(m_documents.currentTab() ? 0 : m_tabsOrStart->count() - 1);
    // Or the keyboard would go to whichever panel comes first.
    if (!m_documents.currentTab())
        m_tabsOrStart->currentWidget()->setFocus();
}

void Shell::addFooter(QWidget* widget, int order) {
    m_footers->insertWidget(m_footerOrder.insert(order), widget);
}

void Shell::addStatusWidget(QWidget* widget, int order) {
    m_window.statusBar()->insertPermanentWidget(m_statusOrder.insert(order), widget);
}

void Shell::restart() {
    m_wantsRestart = m_window.close();
}

void Shell::showWindowTitle() {
    const Document* document = m_documents.currentTab() ? &m_documents.currentTab()->document() : nullptr;
    // Qt reads [*] as the place for the mark of a modified document, and a doubled one as itself.
    m_window.setWindowTitle(document ? document->title().replace("[*]", "[*][*]") +
                                           QStringLiteral("[*] — Sokoscope")
                                     : QStringLiteral("Sokoscope"));
    m_window.setWindowModified(document && document->isModified());
}

} // namespace sokoscope
