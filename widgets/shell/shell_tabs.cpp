#include "common/empty_state.h"
#include "common/icons.h"
#include "shell/docks.h"
#include "shell/shell.h"

#include <QDir>
#include <QMainWindow>
#include <QTabWidget>

namespace sokoscope {

Tab* Shell::currentTab() const {
    return m_current;
}

MapTab* Shell::currentMapTab() const {
    return qobject_cast<MapTab*>(currentTab());
}

MapSession* Shell::currentMap() const {
    MapTab* tab = currentMapTab();
    return tab ? &tab->session() : nullptr;
}

QList<Tab*> Shell::tabs() const {
    QList<Tab*> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all << static_cast<Tab*>(m_tabs->widget(index));
    return all;
}

void Shell::setCurrentTab(Tab* tab) {
    m_tabs->setCurrentWidget(tab);
    tab->setFocus();
}

void Shell::followTab(QObject* owner, std::function<void(Tab*, QObject*)> bind) {
    const auto rebind = [owner, bind = std::move(bind),
                         scope = std::make_shared<QPointer<QObject>>()](Tab* tab) {
        delete scope->data();
        *scope = new QObject(owner);
        bind(tab, *scope);
    };
    connect(this, &Shell::currentTabChanged, owner, rebind);
    rebind(currentTab());
}

void Shell::followMap(QObject* owner, std::function<void(MapSession*, QObject*)> bind) {
    followTab(owner,
              [this, bind = std::move(bind)](Tab* /*tab*/, QObject* scope) { bind(currentMap(), scope); });
}

void Shell::addTab(Tab* tab) {
    connect(&tab->document(), &Document::titleChanged, this, &Shell::updateTitles);
    connect(tab, &Tab::statusChanged, this, [this, tab](const QString& text) {
        if (tab == currentTab())
            showStatus(text);
    });
    if (auto* mapTab = qobject_cast<MapTab*>(tab)) {
        connect(&mapTab->document(), &MapDocument::puzzleChanged, this, &Shell::updateActions);
        connect(&mapTab->session().view(), &ViewState::playedPathChanged, this, &Shell::updateActions);
        emit mapTabAdded(mapTab);
    }
    emit tabAdded(tab);
    m_tabs->addTab(tab, icon(tab->kind() == TabKind::Map ? "map" : "puzzle"), {});
    setCurrentTab(tab);
}

void Shell::removeTab(Tab* tab) {
    tab->solveJob().discard();
    tab->playhead().pause();
    m_tabs->removeTab(m_tabs->indexOf(tab));
    emit tabRemoved(tab);
    tab->deleteLater();
}

void Shell::showCurrentTab() {
    auto* tab = static_cast<Tab*>(m_tabs->currentWidget());
    if (tab == m_current)
        return;
    if (m_current)
        m_current->playhead().pause();
    m_current = tab;
    m_noTabs->setAction(action("open"));
    m_noTabs->setEmpty(!tab);
    if (tab && tab->kind() == TabKind::Puzzle)
        setWorkspace(Workspace::Puzzles);
    else
        setWorkspace(m_docks->mapWorkspace());
    showStatus({});
    updateActions();
    updateTitles();
    emit currentTabChanged(tab);
    if (tab)
        tab->setFocus();
}

void Shell::updateTitles() {
    constexpr int widestTitle = 220;
    for (Tab* tab : tabs()) {
        const Document& document = tab->document();
        QString text = m_tabs->fontMetrics().elidedText(document.title(), Qt::ElideMiddle, widestTitle);
        text.replace(u'&', QStringLiteral("&&"));
        const int index = m_tabs->indexOf(tab);
        m_tabs->setTabText(index, document.isModified() ? text + QStringLiteral(" •") : text);
        m_tabs->setTabToolTip(index, plainToolTip(document.filePath().isEmpty()
                                                      ? document.title()
                                                      : QDir::toNativeSeparators(document.filePath())));
    }
    const Document* document = m_current ? &m_current->document() : nullptr;
    // Qt reads [*] as the place for the mark of a modified document, and a doubled one as itself.
    m_window.setWindowTitle(document ? document->title().replace("[*]", "[*][*]") +
                                           QStringLiteral("[*] — Sokoscope")
                                     : QStringLiteral("Sokoscope"));
    m_window.setWindowModified(document && document->isModified());
}

} // namespace sokoscope
