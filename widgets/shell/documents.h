#pragma once

#include "formats/expected.h"
#include "shell/map_tab.h"

#include <QPointer>
#include <QSet>

#include <functional>
#include <map>
#include <optional>
#include <vector>

class QImage;
class QMimeData;
class QTabWidget;

namespace sokoscope {

class Messages;
struct BannerButton;

/// Another way to open a file, which the banner offers when the usual one has failed.
struct OpeningOffer {
    QString buttonText;
    std::function<Expected<Tab*>()> open;
};

/// Opens files of another kind than maps in text, known by their content.
struct FileOpener {
    std::function<bool(const QByteArray&)> accepts;
    std::function<Expected<Tab*>(const QByteArray&)> open;
    std::function<std::optional<OpeningOffer>(const QByteArray&)> offer; ///< May be null.
};

/// The open documents, a tab each, and which of them is in front.
class Documents : public QObject {
    Q_OBJECT

public:
    explicit Documents(Messages& messages);

    /// The tabs and their bar. The window owns it.
    QWidget* widget() const;

    /// Null if there is none, or it is of another kind.
    Tab* currentTab() const { return m_current; }

    MapTab* currentMapTab() const;
    MapSession* currentMap() const;
    QList<Tab*> tabs() const;
    /// Null if the file is not open.
    Tab* tabOfFile(const QString& path) const;
    void setCurrentTab(Tab* tab);

    /// Calls `bind` now and whenever another tab comes to the front, until `owner` dies. The session is null
    /// if that is no map. Make connections with `scope` as their context: it dies before the tab changes, and
    /// the session outlives the next call.
    void followMap(QObject* owner, std::function<void(MapSession*, QObject* scope)> bind);
    void followTab(QObject* owner, std::function<void(Tab*, QObject* scope)> bind);

    /// Takes it over and brings it to the front.
    void addTab(Tab* tab);

    /// Closes it without a question.
    void removeTab(Tab* tab);
    void removeAllTabs();

    /// A new tab that belongs to no file. Its plans come with the map.
    MapTab* openMap(const MapFile& map, const QString& name);

    /// Opens a file of any kind, or brings its tab to the front. Null, with a banner, if it cannot.
    Tab* openFile(const QString& path) { return openFiles({path}); }

    /// Shows and returns the last one that can be opened. The others do no work until they are shown.
    Tab* openFiles(const QStringList& paths);

    /// Opens the files that it names, or else its text, or else its picture.
    void openMimeData(const QMimeData& data);
    /// Opens text that is in no file.
    Expected<Tab*> openBytes(const QByteArray& bytes, const QString& name);

    /// The tab that `openBytes` would add. The caller owns it.
    Expected<Tab*> makeTab(const QByteArray& bytes, const QString& fileName = {});

    void addFileOpener(FileOpener opener) { m_openers.push_back(std::move(opener)); }

    /// For files that are settings, not documents. It sees each file and pasted text first, with the file's
    /// path if there is one, and says whether it has taken it.
    void setSettingsOpener(std::function<bool(const QByteArray&, const QString& path)> open) {
        m_openSettings = std::move(open);
    }

    /// Takes bytes that the settings opener knows, such as a robot.
    void openSettings(const QByteArray& bytes) { m_openSettings(bytes, {}); }

    /// Each gets what is opened, dropped or pasted and cannot be a tab, with the file's path if there is one,
    /// until one says that it has taken it. The lowest `order` is asked first.
    void addOtherFileOpener(int order, std::function<bool(const QByteArray&, const QString& path)> open) {
        m_otherOpeners.emplace(order, std::move(open));
    }

    /// Panels let go of the current tab, and then every tab is destroyed, with no other signal.
    void clear();

signals:
    /// Every follower is bound to it by now.
    void currentTabChanged(sokoscope::Tab* tab);
    void tabAdded(sokoscope::Tab* tab);
    /// It is about to be shown for the first time. Give it its bars, key handlers and parts.
    void preparingMapTab(sokoscope::MapTab* tab);
    void tabCloseRequested(sokoscope::Tab* tab);
    void tabRemoved(sokoscope::Tab* tab);
    /// They were opened or saved.
    void filesUsed(const QStringList& paths);
    void rebinding(sokoscope::Tab* tab, QPrivateSignal);

private:
    void addTabBehind(Tab* tab);
    /// Null if it is other text, and null with a banner if it cannot be opened.
    Tab* addFileBehind(const QString& path, Tab* openedBefore);
    bool openOtherFile(const QByteArray& bytes, const QString& path);
    void openImage(const QImage& image);

    /// For the banner that refuses those bytes. `path` is empty if they are in no file.
    std::vector<BannerButton> offersFor(const QByteArray& bytes, const QString& path);

    void followTabWidget();
    void switchTo(Tab* tab);
    void showTitle(Tab* tab);

    Messages& m_messages;
    QTabWidget* m_tabs;
    QPointer<Tab> m_current;
    QList<QPointer<QObject>> m_scopes; ///< Of the followers, which own them.
    QSet<Tab*> m_neverShown;
    QList<QPointer<Tab>> m_removed; ///< Qt destroys them when control returns to the event loop.
    std::vector<FileOpener> m_openers;
    std::function<bool(const QByteArray&, const QString&)> m_openSettings;
    std::map<int, std::function<bool(const QByteArray&, const QString&)>> m_otherOpeners;
};

} // namespace sokoscope
