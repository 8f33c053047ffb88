#include "shell/documents.h"

#include "common/icons.h"
#include "formats/text_file.h"
#include "shell/messages.h"

#include <QDir>
#include <QTabWidget>

#include <array>
#include <utility>

namespace sokoscope {

Documents::Documents(Messages& messages) : m_messages(messages), m_tabs(new QTabWidget) {
    m_tabs->setObjectName(QStringLiteral("tabs"));
    m_tabs->setAccessibleName(tr("Open documents"));
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideNone);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Documents::followTabWidget);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit tabCloseRequested(tabs().at(index)); });
}

QWidget* Documents::widget() const {
    return m_tabs;
}

MapTab* Documents::currentMapTab() const {
    return qobject_cast<MapTab*>(currentTab());
}

MapSession* Documents::currentMap() const {
    MapTab* tab = currentMapTab();
    return tab ? &tab->session() : nullptr;
}

QList<Tab*> Documents::tabs() const {
    QList<Tab*> all;
    for (int index = 0; index < m_tabs->count(); ++index)
        all << static_cast<Tab*>(m_tabs->widget(index));
    return all;
}

Tab* Documents::tabOfFile(const QString& path) const {
    for (Tab* tab : tabs())
        if (isSameFile(path, tab->document().filePath()))
            return tab;
    return nullptr;
}

void Documents::setCurrentTab(Tab* tab) {
    m_tabs->setCurrentWidget(tab);
    followTabWidget();
    tab->setFocus();
}

void Documents::followTab(QObject* owner, std::function<void(Tab*, QObject*)> bind) {
    const auto rebind = [this, owner, bind = std::move(bind)](Tab* tab) {
        m_scopes << new QObject(owner);
        bind(tab, m_scopes.last());
    };
    connect(this, &Documents::rebinding, owner, rebind);
    rebind(currentTab());
}

void Documents::followMap(QObject* owner, std::function<void(MapSession*, QObject*)> bind) {
    followTab(owner,
              [this, bind = std::move(bind)](Tab* /*tab*/, QObject* scope) { bind(currentMap(), scope); });
}

void Documents::addTab(Tab* tab) {
    addTabBehind(tab);
    setCurrentTab(tab);
}

void Documents::addTabBehind(Tab* tab) {
    connect(&tab->document(), &Document::titleChanged, this, [this, tab] { showTitle(tab); });
    connect(tab, &Tab::statusChanged, this, [this, tab](const QString& text) {
        if (tab == currentTab())
            m_messages.showStatus(text);
    });
    m_neverShown.insert(tab);
    emit tabAdded(tab);

    // Qt makes a first tab the current one, and it may be only the first of many.
    const QSignalBlocker quiet(m_tabs);
    constexpr std::array icons{"map", "puzzle", "set"};
    m_tabs->addTab(tab, icon(icons[static_cast<std::size_t>(tab->kind())]), {});
    showTitle(tab);
}

void Documents::removeTab(Tab* tab) {
    // It may have gone with its whole.
    if (m_tabs->indexOf(tab) < 0)
        return;
    for (Tab* other : tabs())
        if (other->whole() == tab)
            removeTab(other);
    tab->solveJob().discard();
    tab->playhead().pause();
    m_tabs->removeTab(m_tabs->indexOf(tab));
    m_neverShown.remove(tab);
    emit tabRemoved(tab);
    m_removed.removeAll(nullptr);
    m_removed << tab;
    tab->deleteLater();
}

void Documents::removeAllTabs() {
    // The one in front goes last, so that no other is shown on the way.
    for (Tab* tab : tabs())
        if (tab != m_current)
            removeTab(tab);
    if (m_current)
        removeTab(m_current);
}

void Documents::clear() {
    m_tabs->disconnect(this);
    switchTo(nullptr);
    for (Tab* tab : tabs()) {
        tab->disconnect(this);
        delete tab;
    }
    for (const QPointer<Tab>& tab : std::as_const(m_removed))
        delete tab;
}

void Documents::followTabWidget() {
    auto* tab = static_cast<Tab*>(m_tabs->currentWidget());
    if (tab == m_current)
        return;
    if (m_current) {
        m_current->playhead().pause();
        m_current->jobs().setInFront(false);
    }
    if (auto* mapTab = qobject_cast<MapTab*>(tab); m_neverShown.remove(tab) && mapTab)
        emit preparingMapTab(mapTab);

    m_messages.showStatus({});
    switchTo(tab);
    if (tab)
        tab->setFocus();
}

void Documents::switchTo(Tab* tab) {
    // All let go before any binds, so that none hears from the old tab while the new one is current.
    qDeleteAll(std::exchange(m_scopes, {}));
    m_current = tab;
    if (tab)
        tab->jobs().setInFront(true);
    emit rebinding(tab, QPrivateSignal());
    emit currentTabChanged(tab);
}

void Documents::showTitle(Tab* tab) {
    constexpr int widestTitle = 220;
    const Document& document = tab->document();
    QString text = m_tabs->fontMetrics().elidedText(document.title(), Qt::ElideMiddle, widestTitle);
    text.replace(u'&', QStringLiteral("&&"));
    const int index = m_tabs->indexOf(tab);
    m_tabs->setTabText(index, document.isModified() ? text + QStringLiteral(" •") : text);
    m_tabs->setTabToolTip(index, plainToolTip(document.filePath().isEmpty()
                                                  ? document.title()
                                                  : QDir::toNativeSeparators(document.filePath())));
}

} // namespace sokoscope
