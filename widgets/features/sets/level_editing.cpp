#include "features/sets/level_editing.h"

#include "features/sets/set_tab.h"
#include "shell/documents.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

/// Keeps a level and the map in its tab the same, whichever of them is changed.
class LevelLink : public QObject {
    Q_OBJECT

public:
    LevelLink(Documents& documents, SetTab& set, int place, MapTab& tab)
        : QObject(&tab), m_documents(documents), m_set(set), m_id(set.document().idAt(place)), m_tab(tab) {
        tab.setWhole(set);
        connect(&tab.document(), &Document::changed, this, &LevelLink::copyToSet);
        connect(&set.document(), &Document::changed, this, &LevelLink::copyFromSet);
        connect(&set.document(), &Document::titleChanged, this, &LevelLink::showName);
        showName();
    }

    bool isOf(const SetTab& set, SetDocument::LevelId id) const { return &set == &m_set && id == m_id; }

    void bringToFront() {
        m_documents.setCurrentTab(&m_tab);
        m_tab.banners().post({"level",
                              Tone::Info,
                              tr("This map is a level of a set. Your edits go into the set at once."),
                              {{tr("Back to the set"), [this] { m_documents.setCurrentTab(&m_set); }}}});
    }

private:
    std::optional<int> place() const { return m_set.document().placeOf(m_id); }

    void copyToSet() {
        if (const std::optional<int> at = place())
            m_set.document().setMap(*at, m_tab.document().map());
    }

    void copyFromSet() {
        const std::optional<int> at = place();
        if (!at)
            return m_documents.removeTab(&m_tab);
        m_tab.document().edit(tr("Change in the set"), m_set.document().level(*at).map);
        showName();
    }

    void showName() {
        if (const std::optional<int> at = place())
            m_tab.document().setName(tr("Level %1 · %2").arg(QString::number(*at + 1), m_set.displayTitle()));
    }

    Documents& m_documents;
    SetTab& m_set;
    SetDocument::LevelId m_id;
    MapTab& m_tab;
};

} // namespace

void editLevel(Documents& documents, SetTab& set, int place) {
    for (const Tab* open : documents.tabs())
        if (auto* link = open->findChild<LevelLink*>({}, Qt::FindDirectChildrenOnly);
            link && link->isOf(set, set.document().idAt(place)))
            return link->bringToFront();
    auto* tab = new MapTab(set.document().level(place).map);
    // So that its seconds are those of the set's car.
    SolveController& solver = tab->session().solver();
    solver.setOptions(solver.options().underContestRules());
    auto* link = new LevelLink(documents, set, place, *tab);
    documents.addTab(tab);
    link->bringToFront();
}

} // namespace sokoscope

#include "level_editing.moc"
