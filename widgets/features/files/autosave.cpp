#include "features/files/autosave.h"

#include "features/files/file_links.h"
#include "features/files/recovery_store.h"
#include "formats/maps/map_reader.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QLocale>

namespace sokoscope {

namespace {

class Autosave : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    Autosave(Shell& shell, FileLinks& links)
        : QObject(&shell), m_shell(shell), m_links(links), m_store(shell.recoveryFolder()) {
        // It counts from the first edit, not the last, so steady drawing cannot put it off.
        m_timer.setSingleShot(true);
        m_timer.setInterval(1000);
        connect(&m_timer, &QTimer::timeout, this, [this] { keepDrafts(); });
        connect(&shell.documents(), &Documents::tabAdded, this, [this](Tab* tab) {
            m_keys[tab] = ++m_lastKey;
            connect(&tab->document(), &Document::changed, this, [this, tab] { noteChange(tab); });
            connect(&tab->document(), &Document::titleChanged, this, [this, tab] { noteChange(tab); });
            noteChange(tab);
        });
        connect(&shell.documents(), &Documents::tabRemoved, this, [this](Tab* tab) {
            tab->document().disconnect(this);
            m_changed.remove(tab);
            m_store.drop(m_keys.take(tab));
        });
        offerOrphans();
    }

private:
    void noteChange(Tab* tab) {
        m_changed.insert(tab);
        if (!tab->document().isModified())
            m_store.drop(m_keys.value(tab));
        else if (!m_timer.isActive())
            m_timer.start();
    }

    /// Returns whether all are on disk.
    bool keepDrafts() {
        std::optional<Failure> failure;
        for (Tab* tab : QSet(m_changed)) {
            const Document& document = tab->document();
            const Draft draft{tab->kind() == TabKind::Map, document.title(),
                              document.filePath(),         document.mayOverwriteFile(),
                              document.contents(),         m_links.of(*tab).knownDigest()};
            if (const std::optional<Failure> failed =
                    document.isModified() ? m_store.keep(m_keys.value(tab), draft) : std::nullopt)
                failure = failed;
            else
                m_changed.remove(tab);
        }
        const bool wasFailing = std::exchange(m_failing, failure.has_value());
        if (!failure) {
            m_shell.messages().banners().dismiss("autosave");
            return true;
        }
        if (!wasFailing)
            m_shell.messages().banners().post(
                {"autosave", Tone::Warning,
                 tr("Autosave is not working, so save by hand. %1").arg(failure->message)});
        m_timer.start();
        return false;
    }

    void offerOrphans() {
        m_orphans = m_store.claimOrphans();
        if (m_orphans.empty())
            return;
        QStringList names;
        QStringList damage;
        for (const auto& [file, draft] : m_orphans)
            draft ? names << draft->name : damage << draft.error();
        Banner banner{"recovery", Tone::Warning, paragraph(damage)};
        if (!names.isEmpty()) {
            banner.text = tr("Sokoscope did not close properly. Unsaved work on %1 was kept. %2")
                              .arg(QLocale().createSeparatedList(names), banner.text)
                              .trimmed();
            banner.buttons.push_back({tr("Restore"), [this] { restoreOrphans(); }});
        }
        banner.buttons.push_back({tr("Discard"), [this] {
                                      for (const RecoveryStore::Orphan& orphan : m_orphans)
                                          QFile::remove(orphan.file);
                                  }});
        m_shell.messages().banners().post(banner);
    }

    void restoreOrphans() {
        for (const auto& [file, draft] : m_orphans) {
            if (!draft)
                continue;
            if (const std::optional<Failure> failure = restore(*draft))
                m_shell.messages().banners().post(
                    {"recovery", Tone::Danger,
                     tr("%1 cannot be restored from %2. %3")
                         .arg(draft->name, QDir::toNativeSeparators(file), failure->message)});
            else if (keepDrafts())
                QFile::remove(file);
        }
    }

    std::optional<Failure> restore(const Draft& draft) {
        const Expected<Tab*> tab =
            draft.isMap ? exactMapTab(draft.contents) : m_shell.documents().makeTab(draft.contents);
        if (!tab)
            return tab.failure();
        // It takes the place of the same file as it was last saved.
        for (Tab* open : m_shell.documents().tabs())
            if (!draft.filePath.isEmpty() && open->document().filePath() == draft.filePath &&
                !open->document().isModified())
                m_shell.documents().removeTab(open);
        Document& document = (*tab)->document();
        document.setName(draft.name);
        document.setFilePath(draft.filePath);
        document.setFileProtected(!draft.mayOverwriteFile);
        document.undoStack().resetClean();
        m_shell.documents().addTab(*tab);
        m_links.of(**tab).resumeFrom(draft.fileDigest);
        return std::nullopt;
    }

    /// Nothing is guessed, since the map may have been half drawn.
    static Expected<Tab*> exactMapTab(const QByteArray& contents) {
        const Expected<MapReading> reading = readMapBytes(contents, {.literal = true});
        if (!reading)
            return reading.failure();
        return new MapTab(reading->map);
    }

    Shell& m_shell;
    FileLinks& m_links;
    RecoveryStore m_store;
    std::vector<RecoveryStore::Orphan> m_orphans;
    QHash<Tab*, int> m_keys;
    int m_lastKey = 0;
    QSet<Tab*> m_changed;
    QTimer m_timer;
    bool m_failing = false;
};

} // namespace

void installAutosave(Shell& shell, FileLinks& links) {
    new Autosave(shell, links);
}

} // namespace sokoscope
